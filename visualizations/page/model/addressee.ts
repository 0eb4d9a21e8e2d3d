// Which service the controls under the chart send to. It does not follow the action, as the overview's chart does,
// because an event must go where the reader saw that it would.
import type { Recording, Service } from './recording.ts';

const rootOf = (service: Service): Service => (service.parent ? rootOf(service.parent) : service);

const hasSamePlace = (one?: Service, other?: Service): boolean =>
  one && other ? one.name === other.name && hasSamePlace(one.parent, other.parent) : one === other;

/** The service itself, or once it has ended, one that has since started under the same name and the same parents. */
export function successorOf({ services }: Recording, service: Service): Service {
  const listed = services.get(service.id);
  if (listed && !listed.stopped) return listed;
  const successor = [...services.values()].findLast(
    (each) =>
      Number(each.id) > Number(service.id) &&
      each.seenAfter >= (service.endedAfter ?? 0) &&
      hasSamePlace(each, service),
  );
  return successor ?? listed ?? service;
}

/** A service, or the nearest of its ancestors that can be driven. */
function drivable(recording: Recording, wanted: Service): Service | undefined {
  // A service that has been replaced would receive nothing, not even Restart.
  const service = recording.services.get(wanted.id) ?? successorOf(recording, wanted);
  const { accepts, isOpen, stopped, parent } = service;
  if (accepts === 'lines') return undefined;
  if (isOpen ? !(stopped && parent) : accepts.length > 0) return service;
  return parent && drivable(recording, parent);
}

interface Candidates {
  readonly opened?: Service;
  readonly shown?: Service;
  /** The one that the controls named last. */
  readonly named?: Service;
}

/** The one that the reader opened. In the overview it is a root, and the same one for as long as that runs. */
export function addresseeOf(recording: Recording, { opened, shown, named }: Candidates): Service | undefined {
  if (opened) return drivable(recording, opened);
  if (named && !named.parent && !named.stopped && recording.services.has(named.id)) return named;
  return shown && drivable(recording, rootOf(shown));
}
