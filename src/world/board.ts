import type { Condition } from '../schema/common.ts';
import type { Situation } from './action.ts';
import type { Fact } from './fact.ts';
import type { Puzzle } from './puzzle.ts';
import type { Variable } from './variables.ts';
import type { Group, Movable, Place, World } from './world.ts';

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
  /** Whether something with this chance in 100 happens. Within a turn, one key always gets one answer. */
  draw(key: string, percent: number): boolean;
  tell(fact: Fact): void;
  /** Absent where wandering people are frozen. */
  readonly chooser: Chooser | undefined;
  /** Whether puzzles should tell how they chose each transition. */
  readonly explaining: boolean;
  /** True only if none of the puzzle's `always` guards can have come to hold, so that asking them can be skipped. */
  isStillSettled?(puzzle: Puzzle): boolean;
  /** Answers a question that was declared with `derived`, in place of running it. */
  derive?<Answer>(question: Question<Answer>, subjects: readonly unknown[]): Answer;
  /** Answers a whole guard, in place of asking its parts in the order written. */
  holds?(guard: Condition, situation: Situation): boolean;
}

/** What a wanderer needs in order to choose. */
export interface Chooser {
  /** Picks at random a kind that has a possible choice, and then one such choice. Nothing if none is possible. */
  pick<T>(kinds: readonly (readonly T[])[], isOpen: (choice: T) => boolean): T | undefined;
  /** Includes all that is directly there. It may include others. */
  contents(place: Place): readonly Movable[];
}

/** Something that rules ask of the board, which changes nothing and draws no chance. */
export interface Question<Answer = unknown> {
  ask(board: Board, ...subjects: unknown[]): Answer;
  /** All that it could answer, for a question that may have too many cases to list. */
  answers?(...subjects: unknown[]): readonly Answer[];
}

/**
 * Declares a question that has few answers, but many ways to come to them: a coin is in reach in the hand, in a bag
 * on the table, or in a purse in that bag. A game simply asks it. The checker follows each answer once, instead of
 * each way. Subjects and answers are told apart by identity.
 */
export function derived<Subjects extends [unknown, unknown?, unknown?, unknown?], Answer>(
  ask: (board: Board, ...subjects: Subjects) => Answer,
  answers?: (...subjects: Subjects) => readonly Answer[],
): (board: Board, ...subjects: Subjects) => Answer {
  const question = { ask, answers } as Question<Answer>;
  return (board, ...subjects) => (board.derive ? board.derive(question, subjects) : ask(board, ...subjects));
}

export function is(board: Board, variable: Variable | undefined, value: number): boolean {
  return variable !== undefined && board.test(variable, (actual) => actual === value);
}

export function clamp(variable: Variable, value: number): number {
  return Math.max(0, Math.min(variable.size - 1, value));
}
