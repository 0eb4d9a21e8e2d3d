import { stateAt } from '../../src/statechart/statechart.ts';
import type { Covered } from './tally.ts';

/** Transitions that wait for no event go by the keys that they are written under. */
const KEYS = { always: 'always', after: 'after', done: 'onDone' } as const;

export const coverageJson = (machines: readonly Covered[]): object => ({
  machines: machines.map(({ chart, coverage }) => ({
    id: chart.id,
    transitions: chart.transitions.map(({ index, source, trigger, event, rank, targets, guard, delay }) => ({
      source: stateAt(chart, source).id,
      event: trigger === 'event' ? event : KEYS[trigger],
      index: rank,
      taken: coverage.transitions[index] ?? 0,
      targets: targets.map((state) => stateAt(chart, state).id),
      guard,
      delay,
    })),
  })),
});
