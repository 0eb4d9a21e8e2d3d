// Choosing among the readings of a sentence, and other ways to word one that has none.
import { entryOf } from '../lists.ts';
import { withoutArticles } from '../text/words.ts';
import { isSlot } from '../verbs/grammar.ts';
import { asWritten, namesOf } from '../world/names.ts';
import type { Verb } from '../world/verb.ts';
import { isPortable, type Noun, type World } from '../world/world.ts';
import { directionFrom, isDirection, isManner } from './directions.ts';
import { readingsOf, type Reading } from './lexicon.ts';
import { cuts, mentionsIn, type Mention } from './mentions.ts';
import { named } from './names.ts';
import type { ParserContext } from './result.ts';

const WITHOUT_OBJECT = new Set(['look', 'lookToward', 'inventory']);

/** The readings, best first. Those that keep a whole name whole come before those that take its words for grammar. */
export function rankedReadings(context: ParserContext, words: readonly string[]): readonly Reading[] {
  const readings = readingsOf(context.lexicon, words);
  const [best] = readings;
  if (!best || readings.length < 2 || words.length < 2 || (best.pattern.length === 2 && best.filled.thing))
    return readings;
  const mentions = mentionsIn(best.words, context.nouns()).filter(({ first }) => first > 0);
  if (mentions.length === 0) return readings;

  const suits = ({ meaning }: Reading, { it }: Mention): boolean | undefined =>
    typeof meaning === 'string' || it.kind === 'room' ? undefined : meaning.suits?.(context.scene.board, it);
  function spoils(reading: Reading, mention: Mention): boolean {
    const { it, first, last } = mention;
    const { meaning, filled, pattern } = reading;
    // "take inventory", where the room lists one.
    if (typeof meaning !== 'string' && WITHOUT_OBJECT.has(meaning.id))
      return (
        it.kind === 'thing' && !it.traits.scenery && namesOf(it).written === asWritten(reading.words.slice(1))
      );
    if (first === last || !cuts(reading, mention)) return false;
    // "turn on switch" reaches the "on switch" either way, but "take off switch" is no undressing.
    const [reached, rival] = named(context.nouns(), filled.thing ?? []);
    const reaches = first < pattern.findIndex(isSlot) && reached === it && !rival;
    return (
      !reaches ||
      (suits(reading, mention) === false &&
        readings.some((other) => !cuts(other, mention) && suits(other, mention)))
    );
  }
  const intact = readings.filter(
    (reading) => reading.whole && !mentions.some((mention) => spoils(reading, mention)),
  );
  return [...intact, ...readings.filter((reading) => !intact.includes(reading))];
}

/** First words that `move` and `dig` keep only in a world that has a use for them, and the verbs that they otherwise mean. */
const BORROWED: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  move: { push: 'push', shove: 'push', pull: 'pull' },
  dig: { clear: 'rub' },
};

export const isHeard = (world: World, { tryEvent, didEvent }: Verb): boolean =>
  world.listeners(tryEvent).length + world.listeners(didEvent).length > 0;

/** The verb that suits the object, where one wording serves two: "put flap down" and "leave basin" drop nothing. */
export function verbMeant(
  { scene }: ParserContext,
  verb: Verb,
  { words, filled }: Reading,
  thing: Noun,
): string {
  const { world } = scene.board;
  const [first = ''] = words;
  if (verb.id === 'drop' && !isPortable(thing) && !entryOf(world.definition.verbs, 'drop')) {
    if (first === 'leave') return 'leave';
    if (/^(put|set|lay)$/.test(first) && [words[1], words.at(-1)].includes('down')) return 'lower';
  }
  const closer = entryOf(entryOf(BORROWED, verb.id), first);
  if (!closer || entryOf(world.definition.verbs, verb.id) || (verb.id === 'move' && !filled.direction))
    return verb.id;
  const isWorked = filled.direction !== undefined && !directionFrom(filled.direction, scene.facing);
  return isWorked || !(isHeard(world, verb) || entryOf(thing.traits.replies, verb.id)) ? closer : verb.id;
}

/** "turn dial to the left" is a turn, in a world where nothing is set to anything. */
export function asTurning(
  { scene }: ParserContext,
  { meaning, words, filled }: Reading,
): readonly string[] | undefined {
  if (typeof meaning === 'string' || meaning.id !== 'setTo' || words[0] !== 'turn') return undefined;
  const way = withoutArticles(filled.topic ?? []);
  const isWay = (isManner(way) || isDirection(way)) && !isHeard(scene.board.world, meaning);
  return isWay ? ['turn', ...(filled.thing ?? []), ...way] : undefined;
}

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(' '));

/** What can stand beside a verb or its object and leave the action as it is. */
const PARTICLES = setOf(
  'up down out off over away back around round about along apart aside together through open shut closed ' +
    'hard harder firmly softly lightly sharply fast tight tightly fully wide twice thoroughly closely loudly aloud ' +
    'carefully quickly slowly quietly gently violently vigorously forcefully sideways',
);
/** How far, which no verb asks. */
const MEASURE = / (all the way|half ?way|a (little )?bit|a little|slightly|(\d+|ninety) degrees)(?= |$)/;
/** These would reverse a verb that changes things, as in "lock open". */
const CONTRARY = setOf('off open shut closed');
export const PREPOSITIONS = setOf(
  'in into inside on onto upon with using to at from against under over across through around behind for',
);
export const isUndressing = (words: readonly string[]): boolean =>
  /^(take|pull|remove|strip|doff|shed) (off )?(my )?(clothes|clothing)( off)?$/.test(words.join(' '));

/** Other wordings to try: a particle after the object, where it may be a direction; or left out. */
export function* rewordings(
  { lexicon }: ParserContext,
  words: readonly string[],
): Generator<readonly string[]> {
  const isGesture = lexicon.rules
    .get(words[0] ?? '')
    ?.every(({ meaning }) => typeof meaning !== 'string' && !meaning.change);
  const unmeasured = words.join(' ').replace(MEASURE, '').split(' ');
  if (unmeasured.length < words.length) yield unmeasured;
  // "tug at cord", "look inside of box".
  if (isGesture === true && /^(on|at)$/.test(words[1] ?? '')) yield words.toSpliced(1, 1);
  const of = words.findIndex(
    (word, at) => word === 'of' && /^(inside|off|outside)$/.test(words[at - 1] ?? ''),
  );
  if (of > 0) yield words.toSpliced(of, 1);
  for (const [at, word] of words.entries()) {
    const isBeside = at === 1 || at === words.length - 1 || PREPOSITIONS.has(words[at + 1] ?? '');
    if (
      at === 0 ||
      words.length < 3 ||
      !isBeside ||
      !(PARTICLES.has(word) || isManner([word]) || (isGesture && at > 1 && isDirection([word])))
    )
      continue;
    if (at === 1) yield [...words.toSpliced(1, 1), word];
    const isRedundant =
      word === words[0] || /^(close|slam|seal|zip) (shut|closed)$/.test(`${words[0]} ${word}`);
    if (isGesture === true || isRedundant || !CONTRARY.has(word)) yield words.toSpliced(at, 1);
  }
}
