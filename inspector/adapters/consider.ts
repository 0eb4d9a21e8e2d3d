import type { StateValue } from 'xstate';
import type { Chart, ChartTransition } from '../../src/statechart/chart.ts';
import { activeStates } from '../../src/statechart/configurations.ts';
import { askInOrder, mayConflict } from '../../src/statechart/order.ts';
import { isWithin, transitionAt } from '../../src/statechart/statechart.ts';
import type { Answer, Considered } from '../journal/protocol.ts';

export function verdict(
  { index, guard }: ChartTransition,
  taken: Considered['taken'],
  result: Answer['result'],
): Considered {
  return {
    transition: index,
    taken,
    guard: guard === undefined ? undefined : { words: guard, result, parts: [] },
  };
}

/** Works out every guard's answer from which transitions were taken: those asked earlier must have said no. */
export function consider(
  chart: Chart,
  from: StateValue,
  type: string,
  taken: readonly number[],
): Considered[] {
  const rivals = taken.map((index) => transitionAt(chart, index));
  const found: Considered[] = [];
  const doubtful = new Set<number>();
  askInOrder(chart, activeStates(chart, from), type, (transition, isAsked) => {
    const { index, source, guard } = transition;
    if (taken.includes(index)) found.push(verdict(transition, true, 'true'));
    else if (!isAsked) found.push(verdict(transition, false, 'not asked'));
    else {
      // A transition can be enabled and still lose to one in another region, which hides what its guard said.
      const isContested = !rivals.some((rival) => isWithin(chart, source, rival.source));
      if (isContested && rivals.some((rival) => mayConflict(chart, transition, rival))) doubtful.add(source);
      found.push(verdict(transition, false, doubtful.has(source) ? 'unknown' : 'false'));
    }
    return taken.includes(index) || guard === undefined;
  });
  return found;
}
