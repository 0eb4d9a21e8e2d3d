import { stateAt, type Transition } from '../../../src/statechart/statechart.ts';
import type { Covered } from './tally.ts';

const KEYS: Record<string, string> = { always: 'always', after: 'after', done: 'onDone', error: 'onError' };

/** A transition that waits for no event of the author's goes by the key that it is written under. */
function causeOf({ trigger, event }: Transition): { event: string; actor?: string } {
  const [, ending, actor] = /^xstate\.(done|error)\.actor\.(.*)/s.exec(event) ?? [];
  return { event: KEYS[ending ?? trigger] ?? event, actor };
}

export const coverageJson = (machines: readonly Covered[]): object => ({
  machines: machines.map(({ chart, coverage }) => ({
    id: chart.id,
    transitions: chart.transitions.map((transition) => ({
      source: stateAt(chart, transition.source).id,
      ...causeOf(transition),
      index: transition.rank,
      taken: coverage.transitions[transition.index] ?? 0,
      targets: transition.targets.map((state) => stateAt(chart, state).id),
      guard: transition.guard,
      delay: transition.delay,
    })),
  })),
});
