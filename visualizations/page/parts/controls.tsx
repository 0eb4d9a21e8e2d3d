import type { VNode } from 'preact';
import { activeStates } from '../../../src/statechart/configurations.ts';
import { hears } from '../../../src/statechart/order.ts';
import { transitionsOf } from '../../../src/statechart/statechart.ts';
import type { Service } from '../model/recording.ts';
import type { Viewer } from '../model/viewer.ts';

interface Props {
  readonly viewer: Viewer;
  readonly service: Service;
}

function EventButtons({ viewer, service, events }: Props & { readonly events: readonly string[] }): VNode {
  const { chart } = service.machine;
  const listening = activeStates(chart, service.value).flatMap((state) => transitionsOf(chart, state));
  const isIgnored = (type: string): boolean =>
    chart.transitions.some((each) => hears(each, type)) && !listening.some((each) => hears(each, type));
  const isLive = viewer.link === 'open' && !service.stopped;
  return (
    <section class="console events" aria-label={`Events of ${service.name}`}>
      <span>
        Send to <b>{service.name}</b>
      </span>
      {events.slice(0, 60).map((type) => (
        <button
          key={type}
          disabled={!isLive || isIgnored(type)}
          onClick={() => viewer.send(service, { type })}
        >
          {type}
        </button>
      ))}
    </section>
  );
}

/** The way to drive a service, or the nearest of its ancestors that can be driven. */
export function Controls({ viewer, service }: Props): VNode | null {
  const { accepts, parent } = service;
  if (accepts === 'lines') return null;
  if (accepts.length > 0) return <EventButtons viewer={viewer} service={service} events={accepts} />;
  return parent ? Controls({ viewer, service: parent }) : null;
}
