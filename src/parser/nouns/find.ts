// From the words in a slot to the nouns that they mean. The words are a list, and each item is a noun phrase.
import type { Words } from '../../text/words.ts';
import { has } from '../../world/reach.ts';
import type { Noun } from '../../world/world.ts';
import { rewritten } from '../grammar/rewrite.ts';
import { ALL, EXCEPT, isConjunction } from '../grammar/word-classes.ts';
import { notHere } from './absent.ts';
import { alikeGroups } from './alike.ts';
import { findAll } from './all.ts';
import { findCount } from './count.ts';
import { described } from './described.ts';
import { LONGEST_PHRASE } from './description.ts';
import { findHead, withoutRepeats } from './head.ts';
import { ambiguity, likeliest, suits } from './likelihood.ts';
import { itemsOf, withSharedWords } from './lists.ts';
import { isWithinName, mentionsIn } from './mentions.ts';
import { answersTo, isCalled, isCalledByPart, isPluralOf, named, respacings } from './names.ts';
import { parseCount, quantifiedParses, QUANTITY_REWRITES, type NounPhrase } from './noun-phrase.ts';
import { found, preferring, type Found, type Search } from './search.ts';

/** "light lanterns" means those that are out, if any are. Nobody is asked for what they wear, if they have more. */
function findPlural(search: Search, nouns: readonly Noun[]): Found {
  const suiting = preferring(nouns, (noun) => suits(search, noun));
  const isSpare = (noun: Noun): boolean => !has(search.context.scene.board, noun, 'worn');
  return found(
    withoutRepeats(search, search.rules.kind === 'requested' ? preferring(suiting, isSpare) : suiting),
  );
}

/** The one noun that a description means, or all of them if it is plural. */
function findDescribed(search: Search, words: Words): Found {
  const { context, among } = search;
  const closest = described(search, words);
  if (closest.length === 0) {
    const respaced = words.length <= LONGEST_PHRASE ? respacings(among, words) : [];
    const mended = respaced.find((other) => named(among, other).length > 0);
    return mended ? findDescribed(search, mended) : notHere(search, words);
  }
  const likely = likeliest(search, words, closest);
  if (likely.length === 1) return found(likely);
  if (isPluralOf(words, likely) && !likely.every((noun) => isCalled(noun, words)))
    return findPlural(search, likely);
  const areAlike = alikeGroups(context.scene, likely).length === 1;
  return areAlike ? found(likely.slice(0, 1)) : ambiguity(search, words, likely);
}

/** Whether the words only look like a quantifier or a pronoun: "all spice", "other half", "it". */
function isName({ among }: Search, { head, words }: NounPhrase): boolean {
  const quantifier = words.findIndex((word) => ALL.has(word) || EXCEPT.has(word));
  const longNames = mentionsIn(words, among).filter(({ first, last }) => first < last);
  return (
    isWithinName(longNames, quantifier) ||
    named(among, words).some((noun) => words.length > 1 || head.kind === 'more' || isCalled(noun, words))
  );
}

/** Nothing if the words are a name after all. */
function findQuantified(search: Search, phrase: NounPhrase): Found | undefined {
  const { quantifier, head } = phrase;
  // An id such as `coin-2` makes "two coins" look like a name, so a count has a test of its own.
  const isCounted = quantifier.kind === 'count' && head.kind !== 'more';
  if (!isCounted && isName(search, phrase)) return undefined;
  switch (quantifier.kind) {
    case 'none':
      return findHead(search, head);
    case 'count':
      return findCount(search, { ...phrase, quantifier });
    case 'all':
      return findAll(search, { ...phrase, quantifier }, findExceptions);
  }
}

function findPhrase(search: Search, words: Words): Found {
  const known = search.lookUp?.(words);
  if (known) return known.length > 0 ? found(known) : notHere(search, words);
  for (const phrase of quantifiedParses(words, (some) => named(search.among, some).length > 0)) {
    const result = findQuantified(search, phrase);
    if (result) return result;
  }
  return findDescribed(search, words);
}

function findItem(search: Search, words: Words): Found {
  let result = findPhrase(search, words);
  if (result.kind === 'failure' && words.length > 1 && words.length <= LONGEST_PHRASE) {
    const [plainer] = QUANTITY_REWRITES.flatMap((rewrite) => rewritten(rewrite, words));
    if (plainer) result = findPhrase(search, plainer);
  }
  // The answer will be looked up by the words as they were typed.
  return result.kind === 'ambiguity' ? { ...result, words } : result;
}

function itemsIn(search: Search, words: Words): readonly Words[] {
  const isList = words.some(isConjunction) && named(search.among, words).length === 0;
  return isList ? itemsOf(search, words, (item) => findPhrase(search, item).kind !== 'failure') : [words];
}

/** What one exception leaves out of `nouns`. "all but a coin" spares one, and "all but lantern" spares every lantern. */
function findException(search: Search, words: Words, nouns: readonly Noun[]): Found {
  const { context } = search;
  const count = parseCount(words);
  // In "all coins but one", the number counts those coins.
  const pronouns = { ...context.pronouns, them: nouns.map(({ id }) => id) };
  const some = count && findCount({ ...search, among: nouns, context: { ...context, pronouns } }, count);
  if (some?.kind === 'nouns') return some;

  // Of things that are alike, the one to spare is one that "all" would otherwise cover.
  const others = search.among.filter((noun) => !nouns.includes(noun));
  const result = findPhrase({ ...search, rules: {}, others }, words);
  if (result.kind === 'failure') return result;
  if (some || words[0] === 'a' || words[0] === 'an') return found(result.nouns);
  const isById = result.nouns.some((noun) => isCalledByPart(noun, words));
  const alsoAnswering = isById ? nouns.filter((noun) => answersTo(noun, words)) : [];
  return found([...result.nouns, ...named(search.among, words), ...alsoAnswering]);
}

function findExceptions(search: Search, words: Words, nouns: readonly Noun[]): Found {
  const list = ['for', 'from', 'not'].includes(words[0] ?? '') ? words.slice(1) : words;
  const spared: Noun[] = [];
  for (const item of list.length > 0 ? itemsIn(search, list) : []) {
    const result = findException(search, item, nouns);
    if (result.kind === 'failure') return result;
    spared.push(...result.nouns);
  }
  return found(spared);
}

export function findObjects(search: Search, words: Words): Found {
  const items = itemsIn(search, words);
  if (items.length < 2) return findItem(search, items[0] ?? words);
  const nouns: Noun[] = [];
  for (const item of withSharedWords(search, items)) {
    const result = findItem({ ...search, others: [...(search.others ?? []), ...nouns] }, item);
    if (result.kind !== 'nouns') return result;
    nouns.push(...result.nouns);
  }
  return found([...new Set(nouns)], items.some(([first = '']) => ALL.has(first)) ? 'all' : 'list');
}
