// What follows the player's action in a turn, cut into the phases that are read apart.
import { asList } from '../../lists.ts';
import { holds } from '../../puzzle/conditions.ts';
import { hear, isOver, offer } from '../../puzzle/hear.ts';
import { BEHAVIOURS } from '../../schema/common.ts';
import { personActs } from '../../turn/phases.ts';
import type { Board } from '../../world/board.ts';
import { SETTLE } from '../../world/puzzle-chart.ts';
import type { Puzzle } from '../../world/puzzle.ts';
import type { Person, World } from '../../world/world.ts';
import type { Budget } from '../budget.ts';
import { only, situationOn } from './relations.ts';
import { SetBoard, type Domains } from './set-board.ts';

/** The variables that a puzzle's `always` guards might read where it can rest, found by asking them of every state. */
export function watchedBy(world: World, domains: Domains, puzzle: Puzzle): number[] {
  const board = new SetBoard(world, domains);
  const transitions = domains[puzzle.variable.number]?.flatMap((state) => puzzle.candidates(state, SETTLE));
  const guards = [...new Set(transitions)].flatMap(({ config }) => asList(config.guard));
  const situation = situationOn(board);
  for (const guard of guards) board.explore([], () => void holds(guard, situation));
  return [puzzle.variable.number, ...board.asked];
}

interface LaterPhase {
  readonly actor?: Person;
  readonly run: (board: Board) => void;
}

/**
 * The phases after the player's that can do anything in this world: one for each person, and the tick. The first
 * puzzles to hear the tick each get a phase of their own, for as long as they can unsettle nothing.
 */
export function laterPhases(
  world: World,
  domains: Domains,
  watched: ReadonlyMap<Puzzle, readonly number[]>,
  budget: Budget,
): LaterPhase[] {
  const acting = world.people.filter(
    ({ behaviour, destination }) =>
      destination ?? domains[behaviour.number]?.some((value) => BEHAVIOURS[value] !== 'stay'),
  );
  const tick = (puzzles: readonly Puzzle[]): LaterPhase => ({
    run: (board) => void hear(board, 'tick', undefined, puzzles),
  });
  const [board, delicate] = [new SetBoard(world, domains, watched), new Set([...watched.values()].flat())];
  function mayUnsettle(puzzle: Puzzle): boolean {
    let may = false;
    board.explore([only(world.ending.number, 0)], () => {
      budget.spend(0);
      offer(board, puzzle, 'tick');
      may =
        !isOver(board) &&
        [...board.accesses.values()].some(({ variable, to }) => to !== undefined && delicate.has(variable));
      return may ? 'enough' : undefined;
    });
    return may;
  }
  const ticking = [...world.listeners('tick')];
  const phases: LaterPhase[] = acting.map((actor) => ({ actor, run: (on) => personActs(on, actor) }));
  while (ticking[0] && ticking[1] && !mayUnsettle(ticking[0])) phases.push(tick(ticking.splice(0, 1)));
  return ticking.length > 0 ? [...phases, tick(ticking)] : phases;
}
