import { asList } from '../lists.ts';
import type { Choice, Text } from '../schema/common.ts';
import { numberWord } from '../text/english.ts';
import { OWN_ARTICLE, pluralOf } from '../text/inflect.ts';
import type { Noun } from '../world/world.ts';

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const a = ({ article, name }: Noun): string => (article ? `${article} ${name}` : name);
/** Its name, less any article that the author began it with. */
export const bare = ({ name }: Noun): string => name.replace(OWN_ARTICLE, '');

/** "your ticket". */
function isOwned({ name }: Noun): boolean {
  const own = OWN_ARTICLE.exec(name);
  return own !== null && own[1] === undefined;
}

export const the = (noun: Noun): string =>
  noun.traits.proper || isOwned(noun) ? noun.name : `the ${bare(noun)}`;

/** "a coin", "three coins", "two lots of sand". */
export function some(count: number, noun: Noun): string {
  if (count === 1) return a(noun);
  const isUncountable = noun.plural || noun.article === 'some' || /^some /i.test(noun.name);
  if (isOwned(noun)) return `${numberWord(count)} of ${noun.plural ? noun.name : pluralOf(noun.name)}`;
  return `${numberWord(count)} ${isUncountable ? `lots of ${bare(noun)}` : pluralOf(bare(noun))}`;
}

export const The = (noun: Noun): string => (noun.id === 'player' ? 'You' : capitalized(the(noun)));
export const TheIs = (noun: Noun): string =>
  `${The(noun)} ${noun.plural || noun.id === 'player' ? 'are' : 'is'}`;

interface Objects {
  readonly thing: Noun | undefined;
  readonly second: Noun | undefined;
}

function fill(text: string, { thing, second }: Objects): string {
  return text.replace(/\{([XY])( is)?\}/g, (mark, slot: string, is: string | undefined, at: number) => {
    const noun = slot === 'X' ? thing : second;
    if (!noun) return mark;
    const opens = /(^|[.!?] )$/.test(text.slice(0, at));
    if (!is) return opens ? The(noun) : the(noun);
    return opens ? TheIs(noun) : TheIs(noun).replace(/^(The|You) /, (word) => word.toLowerCase());
  });
}

/** Puts the objects' names for `{X}` and `{Y}`, and name and verb for `{X is}`. */
export function filledIn(text: Text, objects: Objects): Text {
  if (typeof text === 'string') return fill(text, objects);
  return asList(text).map((part): string | Choice =>
    typeof part === 'string'
      ? fill(part, objects)
      : { if: part.if, then: filledIn(part.then, objects), else: filledIn(part.else ?? '', objects) },
  );
}
