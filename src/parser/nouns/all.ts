// Evaluates "all": narrow the scope to its place, keep what suits the verb, and leave out the exceptions.
import { whyEmpty } from '../../prose/describe.ts';
import type { Words } from '../../text/words.ts';
import { movesIt } from '../../verbs/slots.ts';
import { isScenery } from '../../world/loose.ts';
import { message } from '../../world/message.ts';
import { carrierOf, has, holderOf } from '../../world/reach.ts';
import { isHolder, isMovable, isPortable, type Noun } from '../../world/world.ts';
import { notHere } from './absent.ts';
import { findCount } from './count.ts';
import { inReachBy } from './described.ts';
import { findHead, withoutRepeats } from './head.ts';
import { suits } from './likelihood.ts';
import { parseCount, type All, type Head, type NounPhrase } from './noun-phrase.ts';
import { antecedentsOf } from './pronouns.ts';
import { failure, found, preferring, type Failure, type Found, type Search } from './search.ts';
import { locatedAt } from './whereabouts.ts';

/** Finds what a list of exceptions leaves out of `nouns`. */
export type FindExceptions = (search: Search, words: Words, nouns: readonly Noun[]) => Found;

/** The search, narrowed to the place in "all from the bag". */
function searchIn(search: Search, { preposition, place }: NonNullable<All['from']>): Search | Failure {
  const { context } = search;
  const holders = inReachBy(context, place);
  const there = locatedAt(search, preposition, place, holders);
  if (!there) return notHere(search, place);
  const holder = holders.slice(0, 1).find(isHolder);
  const reason = holder && whyEmpty(context.scene.board, holder);
  if (reason) return failure('unknown-thing', reason);
  // Scenery may be a part of a bag, but is not among what the bag holds.
  const among = there.filter((noun) => isMovable(noun) && (!holder || holderOf(context.scene.board, noun)));
  return { ...search, among, isLocated: true };
}

/** Whether "all" can stand alone in the slot, because it is plain what that would cover. */
function takesAll({ rules, slot }: Search): boolean {
  if (rules.kind === 'seen' || rules.kind === 'requested') return true;
  return slot === 'thing' && rules.kind !== 'person' && rules.suits !== undefined;
}

/** Whether "all" alone covers the noun. What other people hold is theirs until they are asked for it. */
function isCovered(search: Search, noun: Noun): boolean {
  const { board } = search.context.scene;
  const { player } = board.world;
  const { rules, isLocated } = search;
  if (rules.kind === 'requested') return suits(search, noun) && !has(board, noun, 'worn');
  if (!isLocated && (carrierOf(board, noun) ?? player) !== player) return false;
  if (rules.suits) return suits(search, noun);
  return isLocated === true || (isMovable(noun) && noun !== player && !isScenery(board, noun));
}

/** Those of `nouns` that the verb is to be tried on. */
function suiting(
  search: Search,
  { quantifier, head }: NounPhrase<All>,
  nouns: readonly Noun[],
): readonly Noun[] {
  const { rules, context } = search;
  const isUnnamed = head.kind === 'anything';
  const test = (noun: Noun): boolean =>
    isUnnamed || rules.kind === 'requested' ? isCovered(search, noun) : suits(search, noun);
  // Where the player named a holder and nothing in it suits, the verb's own refusals say why.
  const namesHolder = quantifier.from !== undefined && inReachBy(context, quantifier.from.place).length > 0;
  const mayBeNone = movesIt(rules) ? !namesHolder : isUnnamed && takesAll(search);
  return mayBeNone ? nouns.filter(test) : preferring(nouns, test);
}

/** The head of "all three knives" is itself a count. */
function findWanted(search: Search, head: Head): Found {
  const count = head.kind === 'described' && head.words.length > 1 ? parseCount(head.words) : undefined;
  return (count && findCount(search, count)) ?? findHead(search, head);
}

/** "both" is the two things last named, where there are two and they suit. */
function findBoth(search: Search, words: Words): Found | undefined {
  if (words.join(' ') !== 'both') return undefined;
  const two = antecedentsOf(search.context, 'them');
  const fits = (noun: Noun): boolean =>
    search.among.includes(noun) && (!search.rules.suits || suits(search, noun));
  return two.length === 2 && two.every(fits) ? found(two) : undefined;
}

/** What is in a bag comes along with the bag, if that is one of `bags`. */
function withoutContents({ context }: Search, nouns: readonly Noun[], bags: readonly Noun[]): Noun[] {
  return nouns.filter((noun) => {
    const holder = isMovable(noun) ? holderOf(context.scene.board, noun) : undefined;
    return !holder || !isPortable(holder) || !bags.includes(holder);
  });
}

export function findAll(whole: Search, phrase: NounPhrase<All>, findExceptions: FindExceptions): Found {
  const { head, quantifier } = phrase;
  const both = findBoth(whole, phrase.words);
  if (both) return both;
  const isUnnamed = head.kind === 'anything';
  if (isUnnamed && !quantifier.from && !takesAll(whole)) return failure('unclear', message('several.notAll'));

  const search = quantifier.from ? searchIn(whole, quantifier.from) : whole;
  if ('kind' in search) return search;
  const wanted = findWanted(search, head);
  if (wanted.kind !== 'nouns') return wanted;

  const suited = suiting(search, phrase, wanted.nouns);
  const spared = quantifier.except ? findExceptions(whole, quantifier.except, suited) : found([]);
  if (spared.kind !== 'nouns') return spared;
  const chosen = suited.filter((noun) => !spared.nouns.includes(noun));

  const changesHands = movesIt(search.rules) || search.rules.kind === 'requested';
  if (!changesHands) return found(withoutRepeats(search, chosen), 'all');
  return found(withoutContents(search, chosen, isUnnamed ? search.among : chosen), 'all');
}
