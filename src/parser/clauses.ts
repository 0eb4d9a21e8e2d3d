// Finds where the first command of a sentence ends. "take key and go north" holds two, and "take key and rope" one.
import type { Words } from '../text/words.ts';
import { isDirection } from './grammar/directions.ts';
import { beginsCommand, readingsOf, type Lexicon } from './grammar/lexicon.ts';
import { ALL, isConjunction, PREPOSITIONS } from './grammar/word-classes.ts';
import { withoutManners } from './manners.ts';
import { inReachBy } from './nouns/described.ts';
import { isWithinName, knownRooms, mentionsIn, type Mention } from './nouns/mentions.ts';
import { isCalled, named } from './nouns/names.ts';
import type { ParserContext } from './result.ts';

const LONGEST_NAME = 3;
const ARTICLES = new Set(['the', 'a', 'an']);
/** The states that a list of things notes in brackets. */
const NOTED_STATES = new Set(['lit', 'worn', 'on', 'open', 'closed']);

function namesIn(context: ParserContext, words: Words): Mention[] {
  return mentionsIn(words, [...context.nouns(), ...knownRooms(context)]);
}

function trimmed(context: ParserContext, sentence: Words): Words {
  // A name of one word counts only as the whole object, so that "go now" is safe from a thing called "now".
  const endsInName = (words: Words): boolean =>
    namesIn(context, words).some(
      ({ first, last }) =>
        last === words.length - 1 && (first < last || last === 1 || ARTICLES.has(words[first - 1] ?? '')),
    );
  return withoutManners(context.lexicon, sentence, endsInName);
}

/** Judged by its shape alone, since to know the world's names would give away who is in it. */
function mayBeAbsentee({ lexicon, nouns }: ParserContext, who: Words): boolean {
  return (
    who.length <= LONGEST_NAME &&
    !beginsCommand(lexicon, who[0]) &&
    who.every((word) => !isDirection([word]) && named(nouns(), [word]).length === 0)
  );
}

/** "plum, go north" as "command plum to go north". Nothing if the sentence is spoken to nobody. */
export function asSpokenTo(context: ParserContext, words: Words): Words | undefined {
  if (!words.includes(',')) return undefined;
  const mentions = namesIn(context, words);
  const comma = words.findIndex((word, at) => word === ',' && !isWithinName(mentions, at));
  if (comma < 1) return undefined;
  const who = words.slice(0, comma);
  const said = withoutManners(context.lexicon, words.slice(comma + 1));
  const isSomeone = named(context.nouns(), who).some(({ traits }) => traits.alive);
  const isSpoken = isSomeone || (mayBeAbsentee(context, who) && beginsCommand(context.lexicon, said[0]));
  return isSpoken ? ['command', ...who, 'to', ...said] : undefined;
}

/** The words after the conjunction at `at`, as far as the next one. */
function itemAfter(words: Words, at: number): Words {
  const end = words.findIndex((word, i) => i > at && isConjunction(word));
  return words.slice(at + 1, end < 0 ? undefined : end);
}

/** "put key in box and coin on table", unless the key is in the box already. The verb is then to be said again. */
function sharesVerb(context: ParserContext, words: Words, at: number): boolean {
  const [verb = ''] = words;
  const isPair = (objects: Words): boolean =>
    objects.some((word) => PREPOSITIONS.has(word)) &&
    readingsOf(context.lexicon, [verb, ...objects]).some(
      ({ isWhole, filled, pattern }) => isWhole && filled.second && pattern.length > 3,
    );
  const before = words.slice(1, at);
  if (before.some((word) => isConjunction(word) || ALL.has(word))) return false;
  if (!isPair(before) || !isPair(itemAfter(words, at))) return false;
  return !isWithinName(namesIn(context, words), at) && inReachBy(context, before).length === 0;
}

/** Whether the comma is within brackets that a room has listed: "a box (open, in the tin)", "a lamp (lit, open)". */
function isWithinNote(lexicon: Lexicon, words: Words, at: number): boolean {
  if (words[at] !== ',' || !NOTED_STATES.has(words[at - 1] ?? '')) return false;
  if (words[at + 1] === 'in') return readingsOf(lexicon, words.slice(at + 1)).length === 0;
  return words[at + 1] === 'open' && (words[at + 2] ?? ',') === ',';
}

/** Whether the verb after a conjunction is one, and not the name of something in reach. */
function beginsAnother(context: ParserContext, words: Words, at: number): boolean {
  if (isWithinName(namesIn(context, words), at) || isWithinNote(context.lexicon, words, at)) return false;
  const next = itemAfter(words, at);
  // "take key, n" walks on, though there is a north window.
  return !named(context.nouns(), next).some((noun) => !isDirection(next) || isCalled(noun, next));
}

/** The first command of a sentence, and the words after it. */
export function firstCommand(context: ParserContext, sentence: Words): [Words, Words] {
  const plain = trimmed(context, sentence);
  const words = asSpokenTo(context, plain) ?? plain;
  for (let at = 1; at < words.length - 1; at++) {
    if (!isConjunction(words[at])) continue;
    if (beginsCommand(context.lexicon, words[at + 1])) {
      if (beginsAnother(context, words, at))
        return [trimmed(context, words.slice(0, at)), words.slice(at + 1)];
    } else if (sharesVerb(context, words, at)) {
      return [words.slice(0, at), words.toSpliced(1, at)];
    }
  }
  return [words, []];
}

/** The most commands that a sentence could turn out to hold. */
export function commandsIn(lexicon: Lexicon, words: Words): number {
  return 1 + words.filter((word, at) => isConjunction(word) && beginsCommand(lexicon, words[at + 1])).length;
}
