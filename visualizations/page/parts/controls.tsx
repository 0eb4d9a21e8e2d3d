import type { VNode } from 'preact';
import type { Service } from '../model/recording.ts';
import type { Viewer } from '../model/viewer.ts';
import { AppControls } from './app-controls.tsx';
import { EventButtons } from './event-buttons.tsx';

interface Props {
  readonly viewer: Viewer;
  readonly service: Service;
}

/** The way to drive a service, or the nearest of its ancestors that can be driven. */
export function Controls({ viewer, service: shown }: Props): VNode | null {
  const { services } = viewer.recording;
  // One whose place another has taken would hear nothing, not even Restart.
  const service =
    services.get(shown.id) ??
    shown.machine.services.find(({ name, stopped }) => name === shown.name && !stopped) ??
    shown;
  const { accepts, isOpen, stopped, parent } = service;
  if (accepts === 'lines') return null;
  if (isOpen && !(stopped && parent)) return <AppControls viewer={viewer} service={service} />;
  if (isOpen || accepts.length === 0) return parent ? Controls({ viewer, service: parent }) : null;
  return (
    <section class="console events" aria-label={`Events of ${service.name}`}>
      <span>
        Send to <b>{service.name}</b>
      </span>
      <EventButtons viewer={viewer} service={service} send={(type) => viewer.send(service, { type })} />
    </section>
  );
}
