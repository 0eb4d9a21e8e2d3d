// Parts a list of objects into its items, and gives each the words that it shares with the others.
import type { Words } from '../../text/words.ts';
import { movesIt } from '../../verbs/slots.ts';
import { isHolder, isPortable } from '../../world/world.ts';
import { ALL, EXCEPT, isConjunction, WITHIN } from '../grammar/word-classes.ts';
import { inReachBy } from './described.ts';
import { isWithinName, mentionsIn } from './mentions.ts';
import { answersTo, isPluralOf, named } from './names.ts';
import { POSSESSIVES } from './pronouns.ts';
import type { Search } from './search.ts';

/** How many conjunctions one item can hold. */
const MOST_JOINED = 4;

/** Whether the words are one item, though they hold a comma or "and". `finds` says whether an item means anything. */
function isOneItem({ context, among }: Search, words: Words, finds: (item: Words) => boolean): boolean {
  if (isConjunction(words.at(-1))) return false;
  if (named(among, words).length > 0) return true;
  // A comma before a state or a place is within the brackets of "a candle (lit, in the chest)".
  const afterLastComma = words.slice(words.lastIndexOf(',') + 1);
  return words.includes(',') && inReachBy(context, afterLastComma).length === 0 && finds(words);
}

/** Each item is the longest run that names something, so that "salt and pepper" is one where it can be. */
export function itemsOf(search: Search, words: Words, finds: (item: Words) => boolean): Words[] {
  const mentions = mentionsIn(words, search.among);
  const joins = [...words.keys()].filter((at) => isConjunction(words[at]) && !isWithinName(mentions, at));

  function endOfItemAt(start: number): number {
    const [nearest = words.length, ...later] = [...joins, words.length].filter((at) => at >= start);
    if (nearest === start) return start;
    const longer = later
      .slice(0, MOST_JOINED)
      .findLast((end) => isOneItem(search, words.slice(start, end), finds));
    // All that follows "except" is a list of exceptions.
    const isExcept = (word: string, at: number): boolean =>
      EXCEPT.has(word) && (ALL.has(words[start] ?? '') || !isWithinName(mentions, start + at));
    return longer ?? (words.slice(start, nearest).some(isExcept) ? words.length : nearest);
  }

  const items: Words[] = [];
  for (let start = 0; start < words.length;) {
    const end = endOfItemAt(start);
    if (end > start) items.push(words.slice(start, end));
    start = end + 1;
  }
  return items;
}

/** "gold and silver coins" are gold coins too. */
function withSharedNoun({ among }: Search, items: readonly Words[]): readonly Words[] {
  const noun = items.at(-1)?.slice(1).at(-1);
  if (!noun) return items;
  return items.map((words) => {
    const isAdjective = !among.some((one) => answersTo(one, words));
    return isAdjective && named(among, [...words, noun]).length > 0 ? [...words, noun] : words;
  });
}

/** "Ann's and Meg's hats". The "'s" is gone by now, so Ann herself is meant if the hat is single and the verb suits people. */
function withSharedBelonging({ among, context, rules }: Search, items: readonly Words[]): readonly Words[] {
  const isPerson = (words: Words): boolean => named(among, words).some(({ kind }) => kind === 'person');
  function belongingIn(words: Words): Words | undefined {
    const of = words.indexOf('of');
    const [owner, noun] =
      of > 0 ? [words.slice(of + 1), words.slice(of - 1, of)] : [words.slice(0, -1), words.slice(-1)];
    return !isPerson(words) && (isPerson(owner) || POSSESSIVES.has(owner.join(' '))) ? noun : undefined;
  }
  const belonging = items.map(belongingIn).find((noun) => noun !== undefined);
  if (!belonging) return items;
  const isForThings = movesIt(rules) || rules.kind === 'requested';
  return items.map((words) => {
    const theirs = isPerson(words) ? inReachBy(context, [...words, ...belonging]) : [];
    const isShared = theirs.length > 0 && (isForThings || isPluralOf(belonging, theirs));
    return isShared ? [...words, ...belonging] : words;
  });
}

/** "all from the shelf and the table", where the table could not be taken itself. */
function withSharedPlace({ among }: Search, items: readonly Words[]): readonly Words[] {
  const [[all = '', preposition = ''] = []] = items;
  if (!ALL.has(all) || !WITHIN.has(preposition)) return items;
  const isPlace = (words: Words): boolean =>
    named(among, words).some((noun) => isHolder(noun) && !isPortable(noun));
  return items.map((words) => (isPlace(words) ? [all, preposition, ...words] : words));
}

export function withSharedWords(search: Search, items: readonly Words[]): readonly Words[] {
  return withSharedNoun(search, withSharedBelonging(search, withSharedPlace(search, items)));
}
