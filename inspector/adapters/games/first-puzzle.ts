// The puzzle that a game's page opens on: the nearest to the player, and for choice one that there is a command to try on.
import { typedAs } from '../../../src/parser/command-line.ts';
import { partsOf } from '../../../src/puzzle/conditions.ts';
import { verdictOf } from '../../../src/puzzle/vocabulary.ts';
import { activeStates } from '../../../src/statechart/configurations.ts';
import { transitionsOf } from '../../../src/statechart/statechart.ts';
import { asList } from '../../../src/util/lists.ts';
import { itemAt } from '../../../src/world/chunked.ts';
import type { PuzzleTransition } from '../../../src/world/puzzle-chart.ts';
import type { Puzzle } from '../../../src/world/puzzle.ts';
import { inReach } from '../../../src/world/reach.ts';
import { sceneOf, type Scene } from '../../../src/world/scene.ts';
import type { WorldState } from '../../../src/world/state.ts';
import type { World } from '../../../src/world/world.ts';
import type { FirstPuzzle } from '../../journal/protocol.ts';

/** Wording a command asks the parser, which a world of many puzzles should not wait for. */
const MOST_ASKED = 8;

/** A guard that asks only these can be made true by what is typed, and where. */
const PLAIN_GUARDS = ['verbIs', 'thingIs', 'inRoom'];

/** A command that this transition answers in that room, read off its event and its guard: `try.move [thing is stone]`. */
function lineHeardBy(
  { board, room: here }: Scene,
  { event, config }: PuzzleTransition,
  room: string | undefined,
): string | undefined {
  const { world } = board;
  const answers = asList(config.actions).some((effect) => verdictOf(effect) !== 'pass');
  const tests = config.guard?.type === 'all' ? (partsOf(config.guard) ?? []) : asList(config.guard);
  if (!answers || !event.startsWith('try.') || tests.some(({ type }) => !PLAIN_GUARDS.includes(type)))
    return undefined;
  const named = (type: string): string[] =>
    tests.flatMap((test) => (test.type === type ? asList(test.params as string | string[]) : []));
  const [rooms, [thing]] = [named('inRoom'), named('thingIs')];
  if (rooms.length > 0 && !rooms.includes(room ?? '')) return undefined;
  const verbs = event === 'try.*' ? named('verbIs') : [event.slice('try.'.length)];
  const noun = world.nouns.get(thing ?? '');
  // A puzzle that names no room is tried where the player stands.
  const isAtHand = noun && (room !== undefined || inReach(board, world.player, here, noun, true));
  if (thing !== undefined && !isAtHand) return undefined;
  return verbs.flatMap((verb) => (world.verbs.has(verb) && typedAs(world, { verb, thing })) || [])[0];
}

function lineToTry(
  world: World,
  state: WorldState,
  puzzle: Puzzle,
  room: string | undefined,
): string | undefined {
  const value = puzzle.valueOf(itemAt(state.values, puzzle.variable.number));
  const listening = activeStates(puzzle.chart, value).flatMap((each) => transitionsOf(puzzle.chart, each));
  const mayEnd = listening.some(({ config }) => asList(config.actions).some(({ type }) => type === 'end'));
  if (mayEnd) return undefined;
  for (const transition of listening) {
    const line = lineHeardBy(sceneOf(world, state, false), transition, room);
    if (line !== undefined) return line;
  }
  return undefined;
}

export function firstPuzzleOf(world: World, state: WorldState): FirstPuzzle | undefined {
  const nearestFirst = new Set([sceneOf(world, state, false).room]);
  for (const { exits } of nearestFirst) for (const { to } of exits) if (to) nearestFirst.add(to);
  const rank = new Map([...nearestFirst].map(({ id }, place) => [id, place]));
  const rankOf = (room: string | undefined): number => rank.get(room ?? '') ?? rank.size;
  const candidates = world.puzzles
    .map((puzzle) => ({ puzzle, room: asList(puzzle.config.meta?.rooms)[0] }))
    .sort((a, b) => rankOf(a.room) - rankOf(b.room));
  for (const { puzzle, room } of candidates.slice(0, MOST_ASKED)) {
    const line = lineToTry(world, state, puzzle, room);
    if (line !== undefined) return { name: puzzle.id, room, line };
  }
  const [nearest] = candidates;
  return nearest && { name: nearest.puzzle.id, room: nearest.room };
}
