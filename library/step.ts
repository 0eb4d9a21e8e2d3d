import type { StateValue } from 'xstate';
import { spoken } from '../src/prose/paragraph.ts';
import { isOver, MOST_SETTLING_ROUNDS, offer } from '../src/puzzle/hear.ts';
import { decidingEffect, redirectionOf } from '../src/puzzle/vocabulary.ts';
import type { Redirection } from '../src/schema/common.ts';
import { DIRECTIONS } from '../src/schema/direction.ts';
import type { WorldDefinition } from '../src/schema/world.ts';
import { topicKey } from '../src/text/words.ts';
import type { Action } from '../src/world/action.ts';
import { LiveBoard } from '../src/world/live-board.ts';
import { SETTLE } from '../src/world/puzzle-chart.ts';
import type { Puzzle } from '../src/world/puzzle.ts';
import { whereIs } from '../src/world/reach.ts';
import { sceneOf } from '../src/world/scene.ts';
import { endingOf } from '../src/world/state.ts';
import type { ConsideredTransition } from '../src/world/trace.ts';
import { changesBetween, stateGiven, type Given, type WorldFacts } from './given.ts';
import { checkChoice, checkKeys, unknown } from './options.ts';
import { compiled } from './worlds.ts';

/** What one puzzle did with one event. */
export interface Step {
  readonly state: StateValue;
  /** What becomes of the action that was tried. `pass` leaves it to the game's own rules. */
  readonly verdict: 'pass' | 'refuse' | 'instead';
  /** The action that a `redirect` would try in place of this one, as it is written. The verdict is then `instead`. */
  readonly redirect?: Redirection;
  /** What the puzzle said, a line for each effect. */
  readonly text: string;
  readonly points: number;
  /** The id of the ending that it brought about. */
  readonly ending: string | null;
  /** Only what is now different. */
  readonly changes: WorldFacts;
  /** Each transition that could have been taken, with its guard's answer, part by part. */
  readonly considered: readonly ConsideredTransition[];
}

const KEYS = [
  ...['state', 'event', 'actor', 'thing', 'second', 'direction', 'topic', 'cameFrom'],
  ...['room', 'carrying', 'things', 'people', 'exits', 'counters', 'puzzles', 'visited', 'chance'],
];

function find<T extends { readonly id: string }>(what: string, id: string, among: Iterable<T>): T {
  const all = [...among];
  const found = all.find((one) => one.id === id);
  if (found) return found;
  const ids = all.map((one) => one.id);
  throw unknown(what, id, ids);
}

function actionGiven(board: LiveBoard, given: Given): Action | undefined {
  const { event, direction, topic, cameFrom } = given;
  if (event === 'tick' || event === 'always' || /^after\b/.test(event)) return undefined;
  const { verbs, nouns, rooms, player, people } = board.world;
  if (typeof event !== 'string')
    throw new TypeError("Give an event: 'try.VERB', 'did.VERB', 'tick', 'always' or 'after N'.");
  const verb = [...verbs.values()].find(({ tryEvent, didEvent }) => event === tryEvent || event === didEvent);
  if (!verb) {
    const events = [...verbs.values()].flatMap(({ tryEvent, didEvent }) => [tryEvent, didEvent]);
    throw unknown('event', event, ['tick', 'always', ...events]);
  }
  checkChoice('direction', direction, DIRECTIONS);
  const actor = find('person', given.actor ?? player.id, [player, ...people]);
  const room = cameFrom === undefined ? whereIs(board, actor) : find('room', cameFrom, rooms);
  if (!room) throw new Error(`"${actor.id}" is in no room, and so cannot act.`);
  const [thing, second] = [given.thing, given.second].map((id) =>
    id === undefined ? id : find('thing', id, nouns.values()),
  );
  return { verb, actor, room, thing, second, direction, topic: topic && topicKey(topic) };
}

/** For `after 10`, the event of each state that has that delay. One whose state is not active is passed over. */
function eventsFor({ timers }: Puzzle, event: Given['event']): string[] {
  if (!/^after\b/.test(event)) return event === 'always' ? [] : [event];
  const delays = timers.flatMap((timer) => timer.delays);
  const due = delays.filter(({ turns }) => event === `after ${turns}`);
  if (due.length > 0) return due.map((delay) => delay.event);
  throw unknown('event', event, new Set(['tick', ...delays.map(({ turns }) => `after ${turns}`)]));
}

/**
 * Offers one event to one of a world's puzzles, and then lets its `always` transitions settle. Nothing else
 * runs: not the verb's own rule, nor people, nor other puzzles. Throws if `given` names what the world lacks.
 */
export function stepPuzzle(definition: WorldDefinition, puzzleId: string, given: Given): Step {
  const world = compiled(definition);
  if (typeof puzzleId !== 'string') throw new TypeError('Name the puzzle by its id.');
  const puzzle = find('puzzle', puzzleId, world.puzzles);
  checkKeys('key', given, KEYS);
  const before = stateGiven(world, puzzle.id, given);
  const board = new LiveBoard(world, before, 'explaining');
  board.draw = () => given.chance === true;
  const action = actionGiven(board, given);
  const effects = eventsFor(puzzle, given.event).flatMap(
    (event) => offer(board, puzzle, event, action)?.effects ?? [],
  );
  const redirect = redirectionOf(decidingEffect(effects));
  for (let round = 0; !isOver(board) && offer(board, puzzle, SETTLE); round++) {
    if (round === MOST_SETTLING_ROUNDS)
      throw new Error(`The "always" transitions of "${puzzle.id}" go round in a loop.`);
  }

  const steps = board.happenings.flatMap(({ fact }) => (fact.kind === 'stepped' ? fact.step : []));
  const typedTopic = given.topic ? { topic: topicKey(given.topic), text: given.topic } : undefined;
  const said = board.happenings.flatMap(({ fact, state }) => {
    if (fact.kind !== 'said') return [];
    return spoken({ ...sceneOf(world, state, false), typedTopic }, fact.text, fact.action) || [];
  });
  const step: Step = {
    state: puzzle.valueOf(board.read(puzzle.variable)),
    verdict: steps.find(({ event }) => event.type === action?.verb.tryEvent)?.verdict ?? 'pass',
    redirect,
    text: said.join('\n'),
    points: board.state.progress.score,
    ending: endingOf(world, board.state)?.id ?? null,
    changes: changesBetween(world, before, board.state),
    considered: steps.flatMap(({ considered }) => considered),
  };
  // A copy, since the engine shares its state values between steps.
  return JSON.parse(JSON.stringify(step)) as Step;
}
