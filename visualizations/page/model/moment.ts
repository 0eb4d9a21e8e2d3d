import type { StateValue } from 'xstate';
import type { Json } from '../../../src/statechart/json.ts';
import { withoutChanges, type Change } from '../../inspection/changes.ts';
import type { Entry, Recording, Service } from './recording.ts';

/** How everything stood at one time: now, or just after a past step. */
export interface Moment {
  /** The past step. Absent for now. */
  readonly entry?: Entry;
  readonly plan?: Json;
  valueOf(service: Service): StateValue;
  contextOf(service: Service): Json | undefined;
  /** The step of this service that is most worth explaining. */
  entryOf(service: Service): Entry | undefined;
}

export const present = ({ plan }: Recording): Moment => ({
  plan,
  valueOf: ({ value }) => value,
  contextOf: ({ context }) => context,
  entryOf: ({ latest }) => latest,
});

/** Works back from the present, and keeps what it finds, so that the past holds still while the game goes on. */
export function past(recording: Recording, entry: Entry): Moment {
  const values = new Map<Service, StateValue>();
  const entries = new Map<Service, Entry>([[entry.service, entry]]);
  const undone = new Map<Service, Change[]>([...recording.services.values()].map((service) => [service, []]));
  const plan: (readonly Change[])[] = [];
  for (const each of recording.chapters.flatMap((chapter) => chapter.entries)) {
    const { number, service, step } = each;
    if (number <= entry.number) {
      entries.set(service, each);
      continue;
    }
    if (!values.has(service)) values.set(service, step.from);
    for (const change of step.context ?? []) undone.get(service)?.push(change);
    plan.push(step.plan ?? []);
  }
  const contexts = new Map<Service, Json | undefined>();
  for (const [service, changes] of undone) {
    contexts.set(service, withoutChanges(service.context, changes));
    if (!values.has(service)) values.set(service, service.value);
  }
  return {
    entry,
    plan: withoutChanges(recording.plan, plan.flat()),
    valueOf: (service) => values.get(service) ?? {},
    contextOf: (service) => contexts.get(service),
    entryOf: (service) => entries.get(service),
  };
}

/** A service's steps in the episode of `entry`. In the past they end at that entry; now, they all count. */
export function trailOf(moment: Moment, service: Service, entry = moment.entryOf(service)): Entry[] {
  const last = moment.entry?.number ?? Infinity;
  return entry?.chapter.entries.filter((each) => each.service === service && each.number <= last) ?? [];
}
