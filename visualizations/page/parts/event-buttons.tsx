import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Service } from '../model/recording.ts';
import { acceptedEvents } from '../model/sending.ts';
import type { Viewer } from '../model/viewer.ts';

interface Props {
  readonly viewer: Viewer;
  readonly service: Service;
  readonly send: (type: string) => void;
}

/** One for each event that an app's present state accepts. The race has few, and they all keep their places. */
export function EventButtons({ viewer, service, send }: Props): VNode {
  const accepted = acceptedEvents(service);
  const types = service.isOpen || service.accepts === 'lines' ? accepted : service.accepts;
  useLayoutEffect(() => {
    viewer.sender = { service, send };
    return () => (viewer.sender = undefined);
  });

  // A button often goes once it is pressed. The keyboard then moves to the first one, and not to the top of the page.
  const group = useRef<HTMLSpanElement>(null);
  const hadFocus = group.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) group.current?.querySelector('button')?.focus();
  });

  return (
    <span ref={group} class="event-buttons">
      {types.map((type) => (
        <button
          key={type}
          type="button"
          disabled={viewer.link !== 'open' || !accepted.includes(type)}
          onClick={() => send(type)}
        >
          {type}
        </button>
      ))}
    </span>
  );
}
