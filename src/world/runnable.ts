// Builds the XState machine that the engine steps for a puzzle. It has the author's states and transitions, but runs no
// effects: each action is replaced by a mark, such as `{ type: 'took', params: 3 }` for transition 3. `Puzzle` reads the
// marks that `transition()` returns, and so learns which effects are due and in what order.
import { createMachine, type AnyStateMachine } from 'xstate';
import type { Condition } from '../schema/common.ts';
import { stateAt, transitionsOf } from '../statechart/statechart.ts';
import { addTo } from '../util/lists.ts';
import type { PuzzleChart, PuzzleState } from './puzzle-chart.ts';

/**
 * A puzzle keeps nothing in its context. For the length of one step, the engine puts there the function that evaluates
 * guards.
 */
export interface PuzzleContext {
  readonly holds?: (condition: Condition) => boolean;
}

/** The machine's only actions. Each marks, by its index, a transition or a state whose effects are due. */
export type Mark = 'took' | 'entered' | 'left';
export const mark = (type: Mark, params: number): { type: Mark; params: number } => ({ type, params });

/** XState throws past this many microsteps for one event. Only `onDone` can chain them. */
const MOST_MICROSTEPS = 200;

/** A transition that the author did not write, on the event `JUMP`. */
export interface Jump {
  readonly source: number;
  readonly target: number;
}
export const JUMP = 'jump';

function configOf(chart: PuzzleChart, { index, config, children }: PuzzleState, jump?: Jump): object {
  const lists = new Map<string, object[]>();
  if (jump?.source === index) lists.set(JUMP, [{ target: `#${stateAt(chart, jump.target).id}` }]);
  for (const { index: taken, trigger, event, config: written } of transitionsOf(chart, index)) {
    const { guard } = written;
    addTo(lists, trigger === 'done' ? 'onDone' : event, {
      ...written,
      guard: guard && (({ context }: { context: PuzzleContext }) => context.holds?.(guard) ?? false),
      actions: mark('took', taken),
    });
  }
  const { onDone, ...on } = Object.fromEntries(lists);
  const states = children
    .map((child) => stateAt(chart, child))
    .map((child) => [child.key, configOf(chart, child, jump)] as const);
  return {
    ...config,
    entry: mark('entered', index),
    exit: mark('left', index),
    on,
    onDone,
    always: undefined,
    after: undefined,
    states: states.length > 0 ? Object.fromEntries(states) : undefined,
  };
}

export function runnable(chart: PuzzleChart, jump?: Jump): AnyStateMachine {
  return createMachine({
    ...configOf(chart, stateAt(chart, 0), jump),
    options: { maxIterations: MOST_MICROSTEPS },
  });
}
