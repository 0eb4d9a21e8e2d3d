import type { AnyMachineSnapshot, InspectedMicrostepEvent, StateValue } from 'xstate';
import type { Chart, ChartTransition } from '../../../src/statechart/chart.ts';
import { transitionByAddress } from '../../../src/statechart/targets.ts';
import type { Considered, JournalStep } from '../../journal/protocol.ts';
import { consider } from '../consider.ts';

type Compiled = InspectedMicrostepEvent['_transitions'][number];

function onChart(chart: Chart, compiled: Compiled): ChartTransition | undefined {
  const { source } = compiled;
  const eventType = String(compiled.eventType);
  const rivals = eventType === '' ? source.always : source.transitions.get(eventType);
  return transitionByAddress(chart, source.path, eventType, rivals?.indexOf(compiled) ?? -1);
}

/** What XState reports of a microstep, in the chart's terms. Only the event's type is kept: the rest may be no JSON. */
export function readMicrostep(
  chart: Chart,
  from: StateValue,
  { event, snapshot, _transitions }: InspectedMicrostepEvent,
): Pick<JournalStep, 'event' | 'to' | 'considered'> {
  const taken = _transitions.flatMap((compiled) => onChart(chart, compiled) ?? []);
  const [first] = taken;
  const asked = first?.trigger === 'always' ? '' : event.type;
  return {
    event: { type: first && first.trigger !== 'event' ? first.label : event.type },
    to: (snapshot as AnyMachineSnapshot).value as StateValue,
    considered: consider(
      chart,
      from,
      asked,
      taken.map(({ index }) => index),
    ),
  };
}

/** Adds to an event's last step the `always` transitions that were then asked, and all said no. */
export function atRest<Last extends Pick<JournalStep, 'to' | 'considered'>>(chart: Chart, last: Last): Last {
  const isNew = ({ transition }: Considered): boolean =>
    !last.considered.some((each) => each.transition === transition);
  return { ...last, considered: [...last.considered, ...consider(chart, last.to, '', []).filter(isNew)] };
}
