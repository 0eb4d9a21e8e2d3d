// Which events a service would do something with, as it stands now.
import { activeStates } from '../../../src/statechart/configurations.ts';
import { hears } from '../../../src/statechart/order.ts';
import { transitionsOf } from '../../../src/statechart/statechart.ts';
import type { ChartTransition } from '../../../src/statechart/chart.ts';
import type { Service } from './recording.ts';

/** The transitions of its active states, the innermost state's first. */
const listening = ({ machine: { chart }, value }: Service): ChartTransition[] =>
  activeStates(chart, value)
    .reverse()
    .flatMap((state) => transitionsOf(chart, state));

/** The events that an active state hears, innermost first, and then those that are no part of the chart. */
export function acceptedEvents(service: Service): string[] {
  const { accepts, machine, stopped } = service;
  if (accepts === 'lines' || stopped) return [];
  const heard = listening(service).flatMap((transition) => accepts.filter((type) => hears(transition, type)));
  const charted = new Set(machine.chart.transitions.map(({ event }) => event));
  return [...new Set([...heard, ...accepts.filter((type) => !charted.has(type))])];
}

/** The transitions whose event can be sent by its name alone. */
export function sendableTransitions(service: Service): number[] {
  const accepted = new Set(acceptedEvents(service));
  return listening(service).flatMap(({ index, event }) => (accepted.has(event) ? index : []));
}
