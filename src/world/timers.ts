// The timers behind `after`. A state with `after` has one variable, which counts down at the very end of each turn and
// rests at 0. For `after: { 1: …, 3: … }`:
//
//   the turn that enters the state   sets it to 4, and ends with 3
//   the first turn in the state      finds 3, at which `after 1` is due
//   the third turn                   finds 1, at which `after 3` is due
//
// Counting down asks nothing of the board, so a timer costs the checker no more than a counter does.
import { transitionsOf } from '../statechart/statechart.ts';
import type { Board } from './board.ts';
import type { PuzzleChart, PuzzleState } from './puzzle-chart.ts';
import type { Declare, Variable } from './variables.ts';

export interface Timer {
  readonly state: PuzzleState;
  readonly variable: Variable;
  /** Each key of the state's `after`: the event that it stands for, and the value at which that is due. */
  readonly delays: readonly { readonly turns: number; readonly event: string; readonly dueAt: number }[];
}

/** The longest delay, which is also the timer's value as the first turn in its state begins. */
const longestOf = ({ size }: Variable): number => size - 2;

/** One for each state that has `after`, outer states first. `isActive` says which states the puzzle starts in. */
export function timersOf(
  chart: PuzzleChart,
  declare: Declare,
  isActive: (state: PuzzleState) => boolean,
): Timer[] {
  return chart.states.flatMap((state): Timer | [] => {
    const delays = transitionsOf(chart, state.index).flatMap(({ trigger, rank, delay, event }) =>
      trigger === 'after' && rank === 0 ? { turns: Number(delay), event } : [],
    );
    if (delays.length === 0) return [];
    const longest = Math.max(...delays.map(({ turns }) => turns));
    const variable = declare({
      section: 'puzzles',
      owner: chart.id,
      field: state.path.length > 0 ? `turns in ${state.path.join('.')}` : 'turns',
      kind: 'timer',
      size: longest + 2,
      start: isActive(state) ? longest : 0,
    });
    return { state, variable, delays: delays.map((one) => ({ ...one, dueAt: longest + 1 - one.turns })) };
  });
}

/** A timer's value just as its state is entered. */
export const woundUp = ({ variable }: Timer): number => longestOf(variable) + 1;

export function countDown(board: Board): void {
  for (const { timer } of board.world.timers) board.adjust(timer.variable, -1);
}

/** For changes that no turn ends: a state entered by one begins its count with the next turn. */
export function beginCounts(board: Board): void {
  for (const { timer } of board.world.timers)
    if (board.read(timer.variable) === woundUp(timer)) board.adjust(timer.variable, -1);
}

/** The whole turns that its state has lasted. Null where the state is not active, or nothing more is due in it. */
export const turnsPassed = (variable: Variable, value: number): number | null =>
  value === 0 ? null : Math.max(0, longestOf(variable) - value);

/** The inverse. If an edit has shortened the delay so that it is overdue, it is due at the end of the next turn. */
export const valueAfter = (variable: Variable, turns: number | null): number =>
  turns === null ? 0 : Math.max(1, longestOf(variable) - turns);

/** For values that come from outside: a timer runs only in its state, and begins afresh if it was not given. */
export function fitTimers(
  { timers }: Board['world'],
  values: number[],
  isGiven: (variable: Variable) => boolean,
): void {
  for (const { puzzle, timer } of timers) {
    const { state, variable } = timer;
    const isActive = puzzle.isIn(values[puzzle.variable.number] ?? 0, state.path.join('.'));
    if (!isActive || !isGiven(variable)) values[variable.number] = isActive ? longestOf(variable) : 0;
  }
}
