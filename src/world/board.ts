import type { Fact } from './fact.ts';
import type { Puzzle } from './puzzle.ts';
import type { Variable } from './variables.ts';
import type { Group, Movable, Place, Room, World } from './world.ts';

/**
 * All that a rule can read or change. A game runs the rules on one state; the checker runs the same rules on
 * sets of states, and must follow every answer that a read could give. So a rule asks the narrowest question
 * that it can: `test` has two answers, `read` one for each value.
 */
export interface Board {
  readonly world: World;
  test(variable: Variable, question: (value: number) => boolean): boolean;
  read(variable: Variable): number;
  write(variable: Variable, value: number): void;
  /** Adds without reading, and stops at the variable's bounds. */
  adjust(variable: Variable, by: number): void;
  /** Includes every member of the group that is anywhere inside the place. It may include others. */
  candidates(group: Group, place: Place): readonly Movable[];
  /** Whether any member of the group answers yes. One that is not inside the room must answer no. */
  someIn(group: Group, room: Room, question: (member: Movable) => boolean): boolean;
  /** Whether something with this chance in 100 happens. Within a turn, one key always gets one answer. */
  draw(key: string, percent: number): boolean;
  tell(fact: Fact): void;
  /** Absent where wandering people are frozen. */
  readonly chooser: Chooser | undefined;
  /** Whether puzzles should tell how they chose each transition. */
  readonly explaining: boolean;
  /** True only if none of the puzzle's `always` guards can have come to hold, so that asking them can be skipped. */
  isStillSettled?(puzzle: Puzzle): boolean;
  /** Where the checker has lost track of a thing, what it takes to be around it: perhaps `sought`, if that is given. */
  approximateHolder?(thing: Movable, sought?: Movable): Movable | undefined;
}

/** What a wanderer needs in order to choose. */
export interface Chooser {
  /** Picks at random a kind that has a possible choice, and then one such choice. Nothing if none is possible. */
  pick<T>(kinds: readonly (readonly T[])[], isOpen: (choice: T) => boolean): T | undefined;
  /** Includes all that is directly there. It may include others. */
  contents(place: Place): readonly Movable[];
}

export function is(board: Board, variable: Variable | undefined, value: number): boolean {
  return variable !== undefined && board.test(variable, (actual) => actual === value);
}

export function clamp(variable: Variable, value: number): number {
  return Math.max(0, Math.min(variable.size - 1, value));
}
