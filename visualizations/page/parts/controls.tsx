import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Viewer } from '../model/viewer.ts';
import { AppControls } from './app-controls.tsx';
import { EventButtons } from './event-buttons.tsx';

/** The way to drive a service. It is in use while it has the pointer, the keyboard, or text that is yet to be sent. */
export function Controls({ viewer }: { readonly viewer: Viewer }): VNode | null {
  const frame = useRef<HTMLElement>(null);
  const hasDraft = useRef(false);
  const isInHand = frame.current?.matches(':hover, :has(:focus-visible)') ?? false;
  const service = viewer.address(isInHand || hasDraft.current);
  if (!service?.isOpen) hasDraft.current = false;
  if (!service) return null;
  const redraw = (): void => viewer.changed();
  return (
    <section
      ref={frame}
      class={`console ${service.isOpen ? 'driving' : 'events'}`}
      aria-label={`Events of ${service.name}`}
      onPointerLeave={redraw}
      onFocusOut={redraw}
    >
      {service.isOpen ? (
        <AppControls viewer={viewer} service={service} onDraft={(has) => (hasDraft.current = has)} />
      ) : (
        <>
          <span>
            Send to <b>{service.name}</b>
          </span>
          <EventButtons viewer={viewer} service={service} send={(type) => viewer.send(service, { type })} />
        </>
      )}
    </section>
  );
}
