// Choosing among the readings of a sentence, and other ways to word one that has none.
import { assume } from '../assume.ts';
import { entryOf } from '../lists.ts';
import { fromActionAlone, namedBy } from '../puzzle/conditions.ts';
import { hears } from '../statechart/order.ts';
import { withoutArticles } from '../text/words.ts';
import { isSlot } from '../verbs/grammar.ts';
import { act, type Action } from '../world/action.ts';
import { asWritten, namesOf } from '../world/names.ts';
import type { Scene } from '../world/scene.ts';
import type { Verb } from '../world/verb.ts';
import { isPortable, type Noun, type World } from '../world/world.ts';
import { inReachBy } from './described.ts';
import { directionFrom, isDirection, isManner } from './directions.ts';
import { readingsOf, type Reading } from './lexicon.ts';
import { cuts, mentionsIn, type Mention } from './mentions.ts';
import { named } from './names.ts';
import type { ParserContext } from './result.ts';
import { topicFrom } from './topics.ts';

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

/** Whether the author has an answer for this very action, in any state. A rule for all verbs alike is none. */
export function isAwaited({ board, room }: Scene, action: Action): boolean {
  const { verb, thing, actor } = action;
  if (entryOf(thing?.traits.replies, verb.id) !== undefined) return true;
  return [verb.tryEvent, verb.didEvent].some((event) =>
    board.world
      .listeners(event)
      .flatMap(({ chart }) => chart.transitions.filter((one) => hears(one, event)))
      .some(({ event: written, config: { guard } }) => {
        const isForIt =
          written === event || namedBy(guard, 'verb').includes(verb.id) || namedBy(guard, 'topic').length > 0;
        return isForIt && (!guard || fromActionAlone(guard, { board, actor, room, action }) !== false);
      }),
  );
}

/** The verb that suits the object, where one wording serves two: "put flap down" and "leave basin" drop nothing. */
export function verbMeant({ scene }: ParserContext, { words, filled }: Reading, action: Action): string {
  const { world } = scene.board;
  const { verb, thing } = action;
  if (!thing) return verb.id;
  const [first = ''] = words;
  if (verb.id === 'drop' && !isPortable(thing) && !entryOf(world.definition.verbs, 'drop')) {
    if (first === 'leave') return 'leave';
    if (/^(put|set|lay)$/.test(first) && [words[1], words.at(-1)].includes('down')) return 'lower';
  }
  const closer = entryOf(entryOf(BORROWED, verb.id), first);
  if (!closer || entryOf(world.definition.verbs, verb.id) || (verb.id === 'move' && !filled.direction))
    return verb.id;
  const isWorked = filled.direction !== undefined && !directionFrom(filled.direction, scene.facing);
  if (isWorked || !(isHeard(world, verb) || entryOf(thing.traits.replies, verb.id))) return closer;
  // A crate that is moved does not make a move of pushing the lever.
  const other = { ...action, verb: assume(world.verbs.get(closer), closer) };
  return isAwaited(scene, other) && !isAwaited(scene, action) ? closer : verb.id;
}

/** "turn dial to the left" is a turn, unless the author has a use for setting it. */
export function asTurning(
  context: ParserContext,
  { meaning, words, filled }: Reading,
): readonly string[] | undefined {
  if (typeof meaning === 'string' || meaning.id !== 'setTo' || words[0] !== 'turn') return undefined;
  const way = withoutArticles(filled.topic ?? []);
  if (!isManner(way) && !isDirection(way)) return undefined;
  const { scene } = context;
  const { world } = scene.board;
  const isSet = inReachBy(context, filled.thing ?? []).some((thing) =>
    isAwaited(scene, {
      ...act(meaning, world.player, scene.room, thing),
      topic: topicFrom(world, way, thing),
    }),
  );
  return isSet ? undefined : ['turn', ...(filled.thing ?? []), ...way];
}

const STAIRS = /^(stairs?|staircase|stairway|steps|ladder)$/;
const VERTICALS = new Map(Object.entries({ up: 'up', ascend: 'up', down: 'down', descend: 'down' }));

/** "go down the stairs" is "go down", where they are only scenery or words in a description, and the author has no answer. */
export function asGoing(
  context: ParserContext,
  { meaning, words, filled }: Reading,
): readonly string[] | undefined {
  if (typeof meaning === 'string' || meaning.id !== 'climb') return undefined;
  const { thing = [] } = filled;
  const way = VERTICALS.get(words[words.length - thing.length - 1] ?? '');
  if (!way || !STAIRS.test(thing.at(-1) ?? '')) return undefined;
  const { scene } = context;
  const isPlain = (noun: Noun): boolean =>
    noun.kind === 'detail' && !isAwaited(scene, act(meaning, scene.board.world.player, scene.room, noun));
  const stairs = inReachBy(context, thing);
  const hasWay = stairs.length === 0 || scene.room.exits.some(({ direction }) => direction === way);
  return hasWay && stairs.every(isPlain) ? ['go', way] : undefined;
}

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(' '));

/** What can stand beside a verb or its object and leave the action as it is. */
const PARTICLES = setOf(
  'up down out off over away back around round about along apart aside together through open shut closed ' +
    'hard harder firmly softly lightly sharply fast tight tightly fully wide twice thoroughly closely loudly aloud ' +
    'carefully quickly slowly quietly gently violently vigorously forcefully sideways',
);
const STRAINING = setOf('push press shove pull tug yank haul heave');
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
  const unmeasured = words
    .join(' ')
    .replace(MEASURE, '')
    .replace(/ away from (me|myself)$/, ' forward')
    .split(' ');
  if (unmeasured.length < words.length) yield unmeasured;
  // "pull back on cord".
  const way = words.slice(1, 2);
  if (
    STRAINING.has(words[0] ?? '') &&
    /^(on|at)$/.test(words[2] ?? '') &&
    (isManner(way) || isDirection(way))
  )
    yield [...words.toSpliced(1, 2), ...way];
  // "tug at cord", "look inside of box".
  if (isGesture === true && /^(on|at)$/.test(words[1] ?? '')) yield words.toSpliced(1, 1);
  const of = words.findIndex(
    (word, at) => word === 'of' && /^(inside|off|outside)$/.test(words[at - 1] ?? ''),
  );
  if (of > 0) yield words.toSpliced(of, 1);
  for (const [at, word] of words.entries()) {
    const isBeside =
      at === 1 ||
      at === words.length - 1 ||
      PREPOSITIONS.has(words[at + 1] ?? '') ||
      /^(the|my|his|her|off)$/.test(words[at + 1] ?? '');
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
