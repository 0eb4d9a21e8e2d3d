import { chartName, hasChart } from '../../../src/statechart/chart.ts';
import { addTo } from '../../../src/util/lists.ts';
import type { Moment } from './moment.ts';
import type { Machine, Recording, Service } from './recording.ts';

/** A machine with more services than this is listed once, as a crowd. */
const MOST_BY_NAME = 4;

/** One line of the list of machines. */
export interface Member {
  readonly machine: Machine;
  readonly services: Service[];
  readonly depth: number;
}

/** The one to open: a living one if there is any. */
export const serviceToOpen = (services: readonly Service[]): Service | undefined =>
  services.find(({ stopped }) => !stopped) ?? services.at(-1);

/** A service of each machine whose coverage counts. A chart that has been edited gives way to its new version. */
export function coveredIn({ machines, retired }: Recording): Service[] {
  const shown = [...machines.values()].flatMap(({ services }) => serviceToOpen(services) ?? []);
  const nameOf = ({ machine }: Service): string => chartName(machine.chart);
  const others = new Map(retired.map((service) => [nameOf(service), service]));
  for (const service of shown) others.delete(nameOf(service));
  return [...shown, ...others.values()].filter(({ machine }) => hasChart(machine.chart));
}

/** Every service on show at this moment, each under its parent. */
export function familyOf({ machines, heading }: Recording, moment: Moment): Member[] {
  const byMachine = new Map([...machines.values()].map((machine) => [machine, [...machine.services]]));
  for (const service of moment.departed) addTo(byMachine, service.machine, service);
  const groups = [...byMachine.values()].flatMap((all) => {
    const seen = all.filter((service) => !moment.isToCome(service));
    const services = seen.length > 0 ? seen : all;
    const isFew = !heading.isRace && services.length <= MOST_BY_NAME;
    const hasNames = isFew && new Set(services.map(({ name }) => name)).size === services.length;
    return hasNames ? services.map((service) => [service]) : [services];
  });
  const groupOf = (service?: Service): Service[] | undefined => {
    const own = groups.filter(([first]) => first?.machine === service?.machine);
    return own.find((group) => group[0] === service) ?? own[0];
  };
  const children = new Map<Service[] | undefined, Service[][]>();
  for (const group of groups) addTo(children, groupOf(group[0]?.parent), group);

  const listed = new Map<Service[], Member>();
  function list(services: Service[], depth: number): void {
    const [first] = services;
    if (!first || listed.has(services)) return;
    listed.set(services, { machine: first.machine, services, depth });
    for (const child of children.get(services) ?? []) list(child, depth + 1);
  }
  // The rest are machines that spawn each other.
  for (const group of [...(children.get(undefined) ?? []), ...groups]) list(group, 0);
  return [...listed.values()];
}
