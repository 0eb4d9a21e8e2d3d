// What is asked and answered about the way out of a refusal. It is apart from the planner, which runs in another thread.
import type { Command } from '../../world/action.ts';
import type { TransitionAddress } from '../../world/trace.ts';

/** A command that a puzzle has refused, or that lost the game. */
export interface Refusal {
  readonly puzzle: string;
  readonly command: Command;
  /** The values after the refusal's turn, or before a fatal one. */
  readonly values: readonly number[];
}

export interface FoundWay {
  /** Lines to type, in order. Where it `works`, the last is the command itself. */
  readonly lines: readonly string[];
  /** If not, the puzzle has only ceased to refuse it. */
  readonly works: boolean;
  /** Whether it was played with luck that a game may not have. */
  readonly takesLuck: boolean;
  /** The puzzle's transitions on the way. */
  readonly taken: readonly TransitionAddress[];
}

export interface FoundWayOut {
  readonly ways: readonly FoundWay[];
  /** Proved: no play from here leads to a state in which the puzzle lets it be. */
  readonly isHopeless: boolean;
}

export const NOTHING_FOUND: FoundWayOut = { ways: [], isHopeless: false };
