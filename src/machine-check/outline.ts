import type { ChartState, ChartTransition } from '../statechart/chart.ts';
import type { Statechart } from '../statechart/statechart.ts';

/** What an action means for the steps that follow it. Most actions mean nothing, and are left out. */
export type Effect =
  | { readonly kind: 'raise'; readonly event: string }
  /** It makes a new snapshot, as `assign` does, after which XState asks `always` again. */
  | { readonly kind: 'change' }
  /** It may do either, any number of times: `enqueueActions`, or an action that is left to the app. */
  | { readonly kind: 'unknown' };

export interface OutlineState extends ChartState {
  readonly onEntry: readonly Effect[];
  readonly onInitial: readonly Effect[];
  readonly onExit: readonly Effect[];
  readonly tags: readonly string[];
  /** Whether it may have transitions or children that the chart lacks. */
  readonly isOpen: boolean;
  /** `file:line`, where that is known. */
  readonly place?: string | undefined;
}

export interface OutlineTransition extends ChartTransition {
  readonly isGuarded: boolean;
  readonly effects: readonly Effect[];
  readonly place?: string | undefined;
}

/** All that the check needs to know of a machine, as plain data. */
export interface Outline extends Statechart<OutlineState, OutlineTransition> {
  /** In earlier versions of XState 5, a state that names an event never asks its wildcards for it. */
  readonly exactHidesWildcards: boolean;
}

/** The tag by which an author says that a state is meant to have no way out. */
export const MEANT_TAG = 'terminal';

export const DONE_STATE = 'xstate.done.state.';
