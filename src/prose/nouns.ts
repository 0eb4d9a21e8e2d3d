import { numberWord } from '../text/english.ts';
import { OWN_ARTICLE, pluralOf } from '../text/inflect.ts';
import { memoized } from '../util/lists.ts';
import type { Noun, Room } from '../world/world.ts';

/** Where it begins with the mark for a name, the mark is told to take the capital: see `markFor`. */
export const capitalized = (text: string): string =>
  text.startsWith('\uf8f0') ? `\uf8f0^${text.slice(1)}` : text.charAt(0).toUpperCase() + text.slice(1);

/**
 * A conditional name depends on the state, which not every caller has. So the name is left as a
 * placeholder, in private-use characters, and `withNames` fills it in when the text is shown.
 */
const markFor = (form: keyof typeof FORMS, noun: Noun): string | false =>
  noun.kind === 'thing' && typeof noun.traits.name === 'object' && `\uf8f0${form} ${noun.id}\uf8f1`;

export const a = (noun: Noun): string =>
  markFor('a', noun) || (noun.article ? `${noun.article} ${noun.name}` : noun.name);
export const label = (noun: Noun): string => markFor('label', noun) || noun.name;
/** Its name, less any article that the author began it with. */
export const bare = ({ name }: Noun): string => name.replace(OWN_ARTICLE, '');

export const withoutThe = (name: string): string => name.replace(/^the /i, '');

/** A room's name, to follow "the". */
export const bareRoom = ({ id, name, changingName }: Room): string =>
  changingName ? `\uf8f0room ${id}\uf8f1` : withoutThe(name);

/** "your ticket". */
function isOwned({ name }: Noun): boolean {
  const own = OWN_ARTICLE.exec(name);
  return own !== null && own[1] === undefined;
}

export const the: (noun: Noun) => string = memoized(
  (noun) => markFor('the', noun) || (noun.traits.proper || isOwned(noun) ? noun.name : `the ${bare(noun)}`),
);

/** "a coin", "three coins", "two lots of sand". */
export function some(count: number, noun: Noun): string {
  if (count === 1) return a(noun);
  const isUncountable = noun.plural || noun.article === 'some' || /^some /i.test(noun.name);
  if (isOwned(noun)) return `${numberWord(count)} of ${noun.plural ? noun.name : pluralOf(noun.name)}`;
  return `${numberWord(count)} ${isUncountable ? `lots of ${bare(noun)}` : pluralOf(bare(noun))}`;
}

export const The: (noun: Noun) => string = memoized(
  (noun) => markFor('The', noun) || (noun.id === 'player' ? 'You' : capitalized(the(noun))),
);

export const FORMS = { a, the, The, label };
export const theIs = (noun: Noun): string => `${the(noun)} ${noun.plural ? 'are' : 'is'}`;
