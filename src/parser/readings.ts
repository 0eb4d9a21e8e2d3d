// Ranks the readings of a sentence, given the names that are in reach.
import type { Words } from '../text/words.ts';
import { isSlot } from '../verbs/grammar.ts';
import { rulesFor } from '../verbs/slots.ts';
import { asWritten, namesOf } from '../world/names.ts';
import { isOfVerb, readingsOf, type Reading } from './grammar/lexicon.ts';
import { mentionsIn, type Mention } from './nouns/mentions.ts';
import { named } from './nouns/names.ts';
import type { ParserContext } from './result.ts';

/** Whether the reading gives an object only a part of the name. */
function cuts({ pattern, filled }: Reading, { first, last }: Mention): boolean {
  let start = 0;
  for (const part of pattern) {
    const length = isSlot(part) ? (filled[part]?.length ?? 0) : 1;
    const end = start + length - 1;
    const isObject = isSlot(part) && part !== 'topic' && part !== 'direction' && length > 0;
    const overlaps = start <= last && end >= first;
    if (isObject && overlaps && (start > first || end < last)) return true;
    start += length;
  }
  return false;
}

/** Nothing where the verb does not say what suits it. */
function suits({ scene }: ParserContext, reading: Reading, { it }: Mention): boolean | undefined {
  if (!isOfVerb(reading) || it.kind === 'room') return undefined;
  return rulesFor(reading.meaning, 'thing').suits?.(scene.board, it);
}

/** Whether the reading takes some of a whole name for grammar, and so misses the thing. */
function spoils(
  context: ParserContext,
  reading: Reading,
  mention: Mention,
  rivals: readonly Reading[],
): boolean {
  const { it, first, last } = mention;
  // "take inventory", where the room lists one.
  if (isOfVerb(reading) && reading.meaning.yieldsToNames)
    return (
      it.kind === 'thing' && !it.traits.scenery && namesOf(it).written === asWritten(reading.words.slice(1))
    );
  if (first === last || !cuts(reading, mention)) return false;

  // "turn on switch" reaches the "on switch" either way, but "take off switch" is no undressing.
  const reached = named(context.nouns(), reading.filled.thing ?? []);
  const stillReaches = first < reading.pattern.findIndex(isSlot) && reached.length === 1 && reached[0] === it;
  if (!stillReaches) return true;
  const suitsRival = rivals.some((rival) => !cuts(rival, mention) && suits(context, rival, mention));
  return suitsRival && suits(context, reading, mention) === false;
}

/** By how well they fit the grammar, except that those which keep every whole name whole come first. */
export function rankedReadings(context: ParserContext, words: Words): readonly Reading[] {
  const readings = readingsOf(context.lexicon, words);
  const [best] = readings;
  const isVerbAndObject = best?.pattern.length === 2 && best.filled.thing !== undefined;
  if (!best || readings.length < 2 || words.length < 2 || isVerbAndObject) return readings;
  const mentions = mentionsIn(best.words, context.nouns()).filter(({ first }) => first > 0);
  const isIntact = (reading: Reading): boolean =>
    reading.isWhole && !mentions.some((mention) => spoils(context, reading, mention, readings));
  const intact = readings.filter(isIntact);
  return [...intact, ...readings.filter((reading) => !intact.includes(reading))];
}
