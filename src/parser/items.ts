// Parting a list of objects into its items, and giving each the words that it shares with the others.
import { isHolder, isPortable } from '../world/world.ts';
import { inReachBy, WITHIN } from './described.ts';
import { isWithinName, mentionsIn } from './mentions.ts';
import { answersTo, isPluralOf, named } from './names.ts';
import { isRequest, one, type Search } from './one-object.ts';

export const ALL: ReadonlySet<string> = new Set(['all', 'everything', 'both', 'every', 'each']);
export const isJoint = (word: string | undefined): boolean => word === ',' || word === 'and';
export const EXCEPT = new Set(['except', 'but', 'excluding', 'apart']);

/** Each item is the longest run that names something, so that "salt and pepper" is one where it can be. */
export function itemsOf(search: Search, words: readonly string[]): (readonly string[])[] {
  const mentions = mentionsIn(words, search.among);
  const ends = [...words.keys(), words.length].filter(
    (at) => at === words.length || (isJoint(words[at]) && !isWithinName(mentions, at)),
  );
  const items: (readonly string[])[] = [];
  for (let start = 0; start < words.length;) {
    const [next = words.length, ...later] = ends.filter((at) => at >= start);
    const isOne = (end: number): boolean => {
      const run = words.slice(start, end);
      if (isJoint(run.at(-1))) return false;
      // A comma before a state or a place is within the brackets of "a candle (lit, in the chest)".
      const isNoted =
        ends.every((at) => at < start || at >= end || words[at] === ',') &&
        inReachBy(search.context, run.slice(run.lastIndexOf(',') + 1)).length === 0;
      return named(search.among, run).length > 0 || (isNoted && one(search, run).kind !== 'failure');
    };
    const excepts = words
      .slice(start, next)
      .some(
        (word, at) =>
          EXCEPT.has(word) && (ALL.has(words[start] ?? '') || !isWithinName(mentions, start + at)),
      );
    const end =
      next === start ? next : (later.slice(0, 4).findLast(isOne) ?? (excepts ? words.length : next));
    if (end > start) items.push(words.slice(start, end));
    start = end + 1;
  }
  return items;
}

/** "gold and silver coins" are gold coins too. */
export function withSharedNoun(search: Search, items: readonly (readonly string[])[]): (readonly string[])[] {
  const noun = items.at(-1)?.slice(1).at(-1);
  return items.map((words) => {
    const isAdjective = noun && !search.among.some((one) => answersTo(one, words));
    const isShared = isAdjective && named(search.among, [...words, noun]).length > 0;
    return isShared ? [...words, noun] : words;
  });
}

/** "Ann's and Meg's hats". The "'s" is gone by now, so a person is meant if the hat is single and the verb suits people. */
export function withOwners(search: Search, items: readonly (readonly string[])[]): (readonly string[])[] {
  const { verb, slot, among, context } = search;
  const isPerson = (words: readonly string[]): boolean =>
    named(among, words).some(({ kind }) => kind === 'person');
  const [belonging] = items.flatMap((words) => {
    const of = words.indexOf('of');
    const [owner, noun] =
      of > 0 ? [words.slice(of + 1), words.slice(of - 1, of)] : [words.slice(0, -1), words.slice(-1)];
    const isOwned = !isPerson(words) && (isPerson(owner) || /^(my|his|her)$/.test(owner.join()));
    return isOwned ? [noun] : [];
  });
  return items.map((words) => {
    const theirs = belonging && isPerson(words) ? inReachBy(context, [...words, ...belonging]) : [];
    if (!belonging || theirs.length === 0) return words;
    const isForThings = verb.takesAll === true || isRequest(verb, slot);
    return isForThings || isPluralOf(belonging, theirs) ? [...words, ...belonging] : words;
  });
}

/** "all from the shelf and the table", where the table could not be taken itself. */
export function withSharedPlace(
  { among }: Search,
  items: readonly (readonly string[])[],
): (readonly string[])[] {
  const [[all = '', within = ''] = []] = items;
  const isPlace = (words: readonly string[]): boolean =>
    named(among, words).some((noun) => isHolder(noun) && !isPortable(noun));
  return items.map((words) =>
    ALL.has(all) && WITHIN.has(within) && isPlace(words) ? [all, within, ...words] : words,
  );
}
