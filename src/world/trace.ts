import type { StateValue } from 'xstate';

/** Names one transition of a machine's config. */
export interface TransitionAddress {
  /** The keys that lead from the root to the state that declares it. Empty for the root. */
  readonly source: readonly string[];
  /** A key of that state's `on`, or `always`, `onDone` or `after N`. */
  readonly event: string;
  /** Its place in the list under that key. */
  readonly index: number;
}

/** A guard and its answer. `all`, `any` and `not` have parts, of which some may not have been asked. */
export interface GuardTrace {
  readonly words: string;
  readonly result: 'true' | 'false' | 'not asked';
  readonly parts: readonly GuardTrace[];
}

export interface ConsideredTransition extends TransitionAddress {
  readonly taken: boolean;
  readonly guard?: GuardTrace;
}

/** What one puzzle did with one event, as plain JSON. `settle` is the event that asks `always` transitions. */
export interface PuzzleStep {
  readonly puzzle: string;
  /** Things, people and rooms by id. */
  readonly event: { readonly type: string } & Readonly<Record<string, string>>;
  readonly from: StateValue;
  readonly to: StateValue;
  readonly considered: readonly ConsideredTransition[];
  /** The effects that it ran, in words. */
  readonly effects: readonly string[];
  readonly verdict: 'pass' | 'refuse' | 'instead';
}
