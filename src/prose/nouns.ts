import type { Text, TextPart } from '../schema/common.ts';
import { numberWord } from '../text/english.ts';
import { OWN_ARTICLE, pluralOf } from '../text/inflect.ts';
import { asList } from '../util/lists.ts';
import type { Noun } from '../world/world.ts';

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * A conditional name depends on the state, which a rule may not read while it words a refusal. So the name is left as a
 * placeholder, in private-use characters, and `withNames` fills it in when the text is shown.
 */
const markFor = (form: keyof typeof FORMS, noun: Noun): string | false =>
  noun.kind === 'thing' && typeof noun.traits.name === 'object' && `\uf8f0${form} ${noun.id}\uf8f1`;

export const a = (noun: Noun): string =>
  markFor('a', noun) || (noun.article ? `${noun.article} ${noun.name}` : noun.name);
export const label = (noun: Noun): string => markFor('label', noun) || noun.name;
/** Its name, less any article that the author began it with. */
export const bare = ({ name }: Noun): string => name.replace(OWN_ARTICLE, '');

/** "your ticket". */
function isOwned({ name }: Noun): boolean {
  const own = OWN_ARTICLE.exec(name);
  return own !== null && own[1] === undefined;
}

export const the = (noun: Noun): string =>
  markFor('the', noun) || (noun.traits.proper || isOwned(noun) ? noun.name : `the ${bare(noun)}`);

/** "a coin", "three coins", "two lots of sand". */
export function some(count: number, noun: Noun): string {
  if (count === 1) return a(noun);
  const isUncountable = noun.plural || noun.article === 'some' || /^some /i.test(noun.name);
  if (isOwned(noun)) return `${numberWord(count)} of ${noun.plural ? noun.name : pluralOf(noun.name)}`;
  return `${numberWord(count)} ${isUncountable ? `lots of ${bare(noun)}` : pluralOf(bare(noun))}`;
}

export const The = (noun: Noun): string =>
  markFor('The', noun) || (noun.id === 'player' ? 'You' : capitalized(the(noun)));

export const FORMS = { a, the, The, label };
export const theIs = (noun: Noun): string => `${the(noun)} ${noun.plural ? 'are' : 'is'}`;
export const TheIs = (noun: Noun): string =>
  `${The(noun)} ${noun.plural || noun.id === 'player' ? 'are' : 'is'}`;

interface Objects {
  readonly thing: Noun | undefined;
  readonly second: Noun | undefined;
}

function fill(text: string, { thing, second }: Objects): string {
  if (!text.includes('{')) return text;
  return text.replace(/\{([XY])( is)?\}/g, (mark, slot: string, is: string | undefined, at: number) => {
    const noun = slot === 'X' ? thing : second;
    if (!noun) return mark;
    const opens = /(^|[.!?] )$/.test(text.slice(0, at));
    if (!is) return opens ? The(noun) : the(noun);
    if (opens) return TheIs(noun);
    return noun.id === 'player' ? 'you are' : theIs(noun);
  });
}

/** A copy of a part of a text, with the part that the author wrote. */
export type Copied<Part> = Part & { readonly source?: object };

/** Puts the objects' names for `{X}` and `{Y}`, and name and verb for `{X is}`. */
export function filledIn(text: Text, objects: Objects): Text {
  if (typeof text === 'string') return fill(text, objects);
  return asList(text).map((part): Copied<TextPart> => {
    if (typeof part === 'string') return fill(part, objects);
    if ('if' in part)
      return { if: part.if, then: filledIn(part.then, objects), else: filledIn(part.else ?? '', objects) };
    return 'oneOf' in part
      ? { source: part, ...part, oneOf: part.oneOf.map((one) => filledIn(one, objects)) }
      : part;
  });
}
