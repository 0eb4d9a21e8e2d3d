// Decides what a sentence means. This is the only place that chooses.
//
// The readings are tried in rank order. Each has one or more interpretations: the reading as typed, each rewrite that
// its verb declares, what the verb expands to, and the room for an object. The cheapest of those is the reading's
// meaning, and the first reading whose meaning is no failure wins.
import { roomNameIn } from '../prose/paragraph.ts';
import { withoutArticles, type Words } from '../text/words.ts';
import { memoized } from '../util/lists.ts';
import { slotSetsOf } from '../verbs/grammar.ts';
import { FALLBACK, PREFERRED } from '../verbs/rewrites.ts';
import { rulesFor } from '../verbs/slots.ts';
import { message } from '../world/message.ts';
import type { Rewrite, Verb } from '../world/verb.ts';
import { bind, MISCUT } from './bind.ts';
import { costOf } from './cost.ts';
import { expansionOf, withTakings } from './expand.ts';
import { isOfVerb, specificityOf, type Reading } from './grammar/lexicon.ts';
import { captures, rewritten } from './grammar/rewrite.ts';
import { inReachBy } from './nouns/described.ts';
import { answersTo } from './nouns/names.ts';
import { failure, type Failure } from './nouns/search.ts';
import { placeholdersIn } from './placeholders.ts';
import { rankedReadings } from './readings.ts';
import type { Answers, ParserContext, ParseResult } from './result.ts';

interface Interpretation {
  readonly result: ParseResult;
  readonly cost: number;
}

export const NO_ANSWERS: Answers = new Map();
const THIS_ROOM = new Set(['room', 'place', 'area']);

function asTyped(context: ParserContext, reading: Reading<Verb>, answers: Answers): ParseResult {
  const result = bind(context, reading, answers);
  return result.kind === 'commands' ? withTakings(context, reading, result) : result;
}

/** "x galley" and "leave galley", in the galley. A noun of that name comes first, but not one that only has the word in it. */
function withRoom(
  context: ParserContext,
  { meaning: verb, filled, isWhole }: Reading<Verb>,
): Interpretation[] {
  const { room } = context.scene;
  const { thing: words, ...others } = filled;
  const { ofRoom } = rulesFor(verb, 'thing');
  if (!words || !isWhole || ofRoom === false || Object.keys(others).length > 0) return [];
  if (!answersTo(room, words) && !THIS_ROOM.has(withoutArticles(words).join(' '))) return [];

  const id = ofRoom ?? (slotSetsOf(verb.grammar).includes('') ? verb.id : undefined);
  const result: ParseResult = id
    ? { kind: 'commands', commands: [{ verb: id }], several: false, assumed: [] }
    : failure('unknown-thing', message('noun.isRoom', { ROOM: roomNameIn(context.scene, room) }));
  const hasRival = inReachBy(context, words).some((noun) => answersTo(noun, words));
  return [{ result, cost: costOf(context.scene, result, false) + (hasRival ? FALLBACK : PREFERRED) }];
}

/** Those whose own words fit, whatever their placeholders accept. For most sentences there are none. */
const rewritesFor = memoized(({ meaning, words }: Reading<Verb>): Rewrite[] =>
  words.length < 2
    ? []
    : (meaning.rewrites ?? []).filter(({ pattern }) => captures(pattern, words).length > 0),
);

/** What a rewrite gives is not rewritten again. */
function withRewrites(context: ParserContext, reading: Reading<Verb>, answers: Answers): Interpretation[] {
  const rewrites = rewritesFor(reading);
  if (rewrites.length === 0) return [];
  const placeholders = placeholdersIn(context);
  return rewrites.flatMap((rewrite) =>
    rewritten(rewrite, reading.words, placeholders).flatMap((words) => {
      const meant = firstThatBinds(context, words, (other) => cheapest(context, other, answers, []));
      if (!meant) return [];
      // A question carries the reading to go on with once it is answered. That must be the one that was typed, and not
      // the rewrite's, so that both are scored again with the thing known.
      const result = meant.kind === 'question' && meant.about ? { ...meant, reading } : meant;
      return { result, cost: costOf(context.scene, result, false) + rewrite.cost };
    }),
  );
}

/** A verb's own reason why it comes to nothing is an answer, so it does not cost what a failure does. */
function withExpansion(context: ParserContext, reading: Reading<Verb>, typed: ParseResult): Interpretation[] {
  const result = typed.kind === 'commands' ? expansionOf(context, reading, typed) : undefined;
  return result ? [{ result, cost: PREFERRED }] : [];
}

/** The cheapest interpretation of one reading, given its rewrites. Of those that cost the same, the words as typed win. */
function cheapest(
  context: ParserContext,
  reading: Reading<Verb>,
  answers: Answers,
  rewrites: readonly Interpretation[],
): ParseResult {
  const typed = asTyped(context, reading, answers);
  const rivals = [...rewrites, ...withExpansion(context, reading, typed), ...withRoom(context, reading)];
  if (rivals.length === 0) return typed;
  const first = { result: typed, cost: costOf(context.scene, typed, true) };
  return rivals.reduce((best, rival) => (rival.cost < best.cost ? rival : best), first).result;
}

export function interpretReading(
  context: ParserContext,
  reading: Reading<Verb>,
  answers: Answers,
): ParseResult {
  return cheapest(context, reading, answers, withRewrites(context, reading, answers));
}

interface Failed {
  readonly reading: Reading<Verb>;
  readonly result: Failure;
}

/**
 * Once a reading has failed, a later one is tried only if it could be what was meant. It could not if it accounts for
 * fewer of the words as grammar, or only asks for more words about the same missing object.
 */
function isOutranked(reading: Reading, failed: Failed): boolean {
  // "go left" and "go through hatch" name no room, though they fit "go ROOM".
  if (!isOfVerb(reading)) return specificityOf(reading) < specificityOf(failed.reading);
  // "take unicorn" would miss the unicorn again, as the start of "take unicorn from".
  const hasSameObject = reading.filled.thing?.join() === failed.reading.filled.thing?.join();
  const hasOneSlot = Object.keys(failed.reading.filled).length === 1;
  return !reading.isWhole && hasOneSlot && hasSameObject && failed.result.outcome === 'unknown-thing';
}

/** The meaning of the best reading that has one. If none does, the best reading says what is wrong. */
function firstThatBinds(
  context: ParserContext,
  words: Words,
  meaningOf: (reading: Reading<Verb>) => ParseResult,
): ParseResult | undefined {
  let failed: Failed | undefined;
  for (const reading of rankedReadings(context, words)) {
    if (failed && isOutranked(reading, failed)) continue;
    if (isOfVerb(reading)) {
      const result = meaningOf(reading);
      if (result.kind !== 'failure') return result;
      if (!failed || failed.result === MISCUT) failed = { reading, result };
    } else if (typeof reading.meaning === 'string' && reading.isWhole) {
      return { kind: 'meta', id: reading.meaning, words: reading.filled.topic ?? [] };
    }
  }
  return failed?.result;
}

/** Nothing if no grammar fits the words. */
export function interpret(context: ParserContext, words: Words): ParseResult | undefined {
  return firstThatBinds(context, words, (reading) => interpretReading(context, reading, NO_ANSWERS));
}
