// What follows the player's action in a turn, cut into the phases that are read apart.
import { the } from '../../prose/nouns.ts';
import { hear, hearTimer, isOver, offer } from '../../puzzle/hear.ts';
import { BEHAVIOURS } from '../../schema/common.ts';
import { listed } from '../../text/english.ts';
import { endTurn, personActs } from '../../turn/phases.ts';
import type { Board } from '../../world/board.ts';
import { SETTLE } from '../../world/puzzle-chart.ts';
import type { Puzzle } from '../../world/puzzle.ts';
import type { Person, World } from '../../world/world.ts';
import type { Budget } from '../common/budget.ts';
import { only } from './access.ts';
import type { SetBoard } from './set-board.ts';

export interface LaterPhase {
  /** What to call it, should it be what takes the time. */
  readonly name: string;
  readonly actor?: Person;
  readonly run: (board: Board) => void;
}

/**
 * The phases after the player's that can do anything in this world: one for each person, the tick, and the timers. The first
 * puzzles to hear the tick each get a phase of their own, for as long as they can unsettle nothing.
 */
export function laterPhases(board: SetBoard, budget: Budget): LaterPhase[] {
  const { world, domains } = board;
  const acting = world.people.filter(
    ({ behaviour, destination }) =>
      destination ?? domains[behaviour.number]?.some((value) => BEHAVIOURS[value] !== 'stay'),
  );
  const tick = (puzzles: readonly Puzzle[]): LaterPhase => ({
    name: `the tick of ${listed(puzzles.map(({ id }) => `"${id}"`))}`,
    run: (on) => void hear(on, 'tick', undefined, puzzles),
  });
  function mayUnsettle(puzzle: Puzzle): boolean {
    if (world.listeners(SETTLE).length === 0) return false;
    let may = false;
    board.explore([only(world.ending.number, 0)], () => {
      budget.spend(0);
      offer(board, puzzle, 'tick');
      may = !isOver(board) && world.listeners(SETTLE).some((other) => !board.isStillSettled(other));
      return may ? 'enough' : undefined;
    });
    return may;
  }
  const ticking = [...world.listeners('tick')];
  const phases: LaterPhase[] = acting.map((actor) => ({
    name: `the doings of ${the(actor)}`,
    actor,
    run: (on) => personActs(on, actor),
  }));
  while (ticking[0] && ticking[1] && !mayUnsettle(ticking[0])) phases.push(tick(ticking.splice(0, 1)));
  return [...phases, ...(ticking.length > 0 ? [tick(ticking)] : []), ...timerPhases(world)];
}

/**
 * One for each timer, and one that counts them all down. That would seem to hang on whatever the phase before it asks,
 * so it shares a phase only with a timer that is alone.
 */
function timerPhases({ timers }: World): LaterPhase[] {
  const phases = timers.map(({ puzzle, timer }): LaterPhase => ({
    name: `the "after" of "${timer.state.name}"`,
    run: (on) => hearTimer(on, puzzle, timer),
  }));
  const [first, second] = phases;
  if (second) return [...phases, { name: 'the timers', run: endTurn }];
  return first ? [{ name: first.name, run: (on) => (first.run(on), endTurn(on)) }] : [];
}
