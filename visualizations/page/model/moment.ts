import type { StateValue } from 'xstate';
import type { Ending } from '../../../inspector/client/trace.ts';
import { withoutChanges, type Change } from '../../../inspector/journal/changes.ts';
import type { Json } from '../../../src/util/json.ts';
import { addTo } from '../../../src/util/lists.ts';
import type { RecordedGroup, Entry, Recording, Service } from './recording.ts';

/** How everything stood at one time: now, or just after a past step. */
export interface Moment {
  /** Absent for now. */
  readonly group?: RecordedGroup;
  /** The past step. Absent too where the step group has none, like a game's opening. */
  readonly entry?: Entry;
  readonly plan?: Json;
  /** Those that were at work then, and have left the lists with none to answer for them. */
  readonly departed: readonly Service[];
  /** Whether it had yet to be seen. If it took the place of another, that one answers for it instead. */
  isToCome(service: Service): boolean;
  valueOf(service: Service): StateValue;
  contextOf(service: Service): Json | undefined;
  /** How it had ended, if it had. */
  endingOf(service: Service): Ending | undefined;
  /** The step of this service that is most worth explaining. */
  entryOf(service: Service): Entry | undefined;
}

export const present = ({ plan }: Recording): Moment => ({
  plan,
  departed: [],
  isToCome: () => false,
  valueOf: ({ value }) => value,
  contextOf: ({ context }) => context,
  endingOf: ({ ending }) => ending,
  entryOf: ({ latest }) => latest,
});

/** Works back from the present, and keeps what it finds, so that the past holds still while the game goes on. */
export function past(recording: Recording, time: Entry | RecordedGroup): Moment {
  const [group, entry] = 'step' in time ? [time.group, time] : [time, undefined];
  // The puzzles that an undo sets are all set at once.
  const later = group.entries.find(
    ({ number, step }) => number > (entry?.number ?? 0) && step.verdict !== 'jump',
  );
  const values = new Map<Service, StateValue>();
  const entries = new Map<Service, Entry>();
  const undone = new Map<Service | undefined, Change[]>();
  const unborn = new Set([...recording.services.values()].filter(({ seenAfter }) => seenAfter >= group.id));
  const plan: (readonly Change[])[] = [];
  for (const each of recording.groups.flatMap(({ entries }) => entries)) {
    const { number, service, step } = each;
    if (each.group.id <= group.id && number < (later?.number ?? Infinity)) {
      entries.set(service, each);
      continue;
    }
    if (step.event.type === 'xstate.init' && !entries.has(service)) unborn.add(service);
    if (!values.has(service)) values.set(service, step.from);
    const holder = step.holder === undefined ? service : recording.services.get(step.holder);
    for (const change of step.context ?? []) addTo(undone, holder, change);
    plan.push(step.plan ?? []);
  }
  if (entry) entries.set(entry.service, entry);
  // Not only those with an earlier step, since that step may have been dropped.
  const gone = recording.everyService.filter(
    (service) =>
      !recording.services.has(service.id) &&
      (entries.has(service) || (service.seenAfter < group.id && !unborn.has(service))),
  );
  const hasEnded = ({ endedAfter = Infinity, latest }: Service): boolean =>
    Math.max(endedAfter, latest?.group.id ?? 0) < group.id;
  const contexts = new Map<Service, Json | undefined>();
  for (const service of new Set([...recording.services.values(), ...gone])) {
    contexts.set(service, withoutChanges(service.context, undone.get(service) ?? []));
    if (!values.has(service)) values.set(service, service.value);
  }
  const forerunners = new Map<Service, Service>();
  const then = (service: Service): Service | undefined =>
    unborn.has(service) ? forerunners.get(service) : service;
  const unclaimed = new Set(gone);
  const namesakes = new Map<string, Service[]>();
  for (const service of gone) addTo(namesakes, service.name, service);
  // Parents come first. A forerunner has the same place in the family, and answers for one service only.
  for (const service of [...recording.services.values()].filter((each) => unborn.has(each))) {
    const parent = service.parent && then(service.parent);
    const found = namesakes
      .get(service.name)
      ?.findLast((old) => unclaimed.has(old) && old.machine === service.machine && old.parent === parent);
    if (found && unclaimed.delete(found)) forerunners.set(service, found);
  }
  const asItWas = <Fact>(facts: ReadonlyMap<Service | undefined, Fact>, service: Service): Fact | undefined =>
    facts.get(then(service));
  return {
    group,
    entry,
    plan: withoutChanges(recording.plan, plan.flat()),
    departed: gone.filter((service) => unclaimed.has(service) && !hasEnded(service)),
    isToCome: (service) => !then(service),
    valueOf: (service) => asItWas(values, service) ?? {},
    contextOf: (service) => asItWas(contexts, service),
    endingOf(service) {
      const was = then(service);
      return was && hasEnded(was) ? was.ending : asItWas(entries, service)?.step.ending;
    },
    entryOf: (service) => asItWas(entries, service),
  };
}

/** The steps of a step group. In the past they end at the step on show; now, they all count. */
export function stepsOf(moment: Moment, group: RecordedGroup | undefined): Entry[] {
  const last = moment.entry?.number ?? Infinity;
  return group?.entries.filter(({ number }) => number <= last) ?? [];
}

/** A service's own steps in the last step group that it took part in. */
export const trailOf = (moment: Moment, service: Service): Entry[] =>
  stepsOf(moment, moment.entryOf(service)?.group).filter((each) => each.service === service);
