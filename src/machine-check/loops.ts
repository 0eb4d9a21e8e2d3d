import { transitionsOf } from '../statechart/statechart.ts';
import { everyCombination, forksOfAlways } from './forks.ts';
import type { Configuration, Stepper } from './microstep.ts';
import type { OutlineTransition } from './outline.ts';
import { keyOf, mustGoOn } from './search.ts';

/**
 * If `always` transitions lead from this configuration back to it, and no answers of the guards ever let them rest,
 * gives those transitions. `spend` is called for each step, and says whether there is time for it.
 */
export function loopFrom(
  stepper: Stepper,
  start: Configuration,
  spend: () => boolean,
): OutlineTransition[] | undefined {
  const { chart } = stepper;
  const isRestless = (state: number): boolean =>
    transitionsOf(chart, state).some(({ trigger, isGuarded }) => trigger === 'always' && !isGuarded);
  if (!start.active.some(isRestless)) return undefined;

  const first = keyOf(start, true);
  const reached = new Map([[first, { configuration: start, next: new Map<string, OutlineTransition[]>() }]]);
  for (const { configuration, next } of reached.values()) {
    if (configuration.active.some((state) => chart.states[state]?.isOpen)) return undefined;
    for (const enabled of forksOfAlways(stepper, configuration, everyCombination)) {
      const step = stepper.take(configuration, enabled);
      if (!spend() || step.isDone || !mustGoOn(step)) return undefined;
      const key = keyOf(step.to, true);
      next.set(key, [...(next.get(key) ?? []), ...step.taken]);
      if (!reached.has(key)) reached.set(key, { configuration: step.to, next: new Map() });
    }
  }

  // The start may only lead into the loop. It is on it if it can be reached again.
  const leadBack = new Set([first]);
  for (const known of leadBack) for (const [key, { next }] of reached) if (next.has(known)) leadBack.add(key);
  const taken = [...reached.values()].flatMap(({ next }) =>
    [...next].flatMap(([key, transitions]) => (leadBack.has(key) ? transitions : [])),
  );
  return taken.length > 0 ? [...new Set(taken)] : undefined;
}
