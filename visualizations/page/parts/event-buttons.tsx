import type { VNode } from 'preact';
import { activeStates } from '../../../src/statechart/configurations.ts';
import { hears } from '../../../src/statechart/order.ts';
import { transitionsOf } from '../../../src/statechart/statechart.ts';
import type { Service } from '../model/recording.ts';
import type { Viewer } from '../model/viewer.ts';

const MOST_BUTTONS = 60;

interface Props {
  readonly viewer: Viewer;
  readonly service: Service;
  readonly send: (type: string) => void;
}

/** One for each event that a service takes. Those that its present state ignores are disabled. */
export function EventButtons({ viewer, service, send }: Props): VNode {
  const {
    accepts,
    machine: { chart },
  } = service;
  const listening = activeStates(chart, service.value).flatMap((state) => transitionsOf(chart, state));
  const isIgnored = (type: string): boolean =>
    chart.transitions.some((each) => hears(each, type)) && !listening.some((each) => hears(each, type));
  const isLive = viewer.link === 'open' && !service.stopped;
  const types = accepts === 'lines' ? [] : accepts;
  return (
    <>
      {types.slice(0, MOST_BUTTONS).map((type) => (
        <button key={type} type="button" disabled={!isLive || isIgnored(type)} onClick={() => send(type)}>
          {type}
        </button>
      ))}
      {types.length > MOST_BUTTONS && (
        <span class="hint">and {types.length - MOST_BUTTONS} more, by name:</span>
      )}
    </>
  );
}
