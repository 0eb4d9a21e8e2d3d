import type { StateValue } from 'xstate';
import type { Chart } from '../../src/statechart/chart.ts';
import { activeStates } from '../../src/statechart/configurations.ts';
import { transitionAt } from '../../src/statechart/statechart.ts';
import type { Coverage, JournalStep } from './protocol.ts';

export const noCoverage = ({ states, transitions }: Chart): Coverage => ({
  states: states.map(() => 0),
  transitions: transitions.map(() => 0),
});

function count(tally: number[], indexes: Iterable<number>): void {
  for (const index of indexes) tally[index] = (tally[index] ?? 0) + 1;
}

export function coverStart(coverage: Coverage, chart: Chart, value: StateValue): void {
  count(coverage.states, activeStates(chart, value));
}

export function coverStep(
  coverage: Coverage,
  chart: Chart,
  { from, to, considered, ending }: JournalStep,
): void {
  const taken = considered.filter((each) => each.taken === true).map((each) => each.transition);
  count(coverage.transitions, new Set(taken));
  // A state that was left at once shows only in the transitions, as does a history state. A failure gets nowhere.
  const touched = (ending?.status === 'failed' ? [] : taken).flatMap((index) => {
    const { source, targets } = transitionAt(chart, index);
    return [source, ...targets];
  });
  const entered = new Set([...activeStates(chart, to), ...touched]);
  for (const state of activeStates(chart, from)) entered.delete(state);
  count(coverage.states, entered);
}
