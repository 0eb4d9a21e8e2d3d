// Time travel: every machine's state and context as they were after some past step.
//
// The page holds only the present and the list of steps, and each step has the old value of what it changed. So the
// past is found by undoing the later steps. If `count` is 3 now, and the one later step says that it was 2, it was 2.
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
  /** In a game, the last command up to then. */
  readonly command?: RecordedGroup;
  readonly plan?: Json;
  /** Services that were running then, and have since left the lists without being replaced. */
  readonly departed: readonly Service[];
  /** Whether it had yet to start. For one that replaced another, as after a restart, all methods describe that other. */
  isToCome(service: Service): boolean;
  valueOf(service: Service): StateValue;
  contextOf(service: Service): Json | undefined;
  /** How it had ended, if it had. */
  endingOf(service: Service): Ending | undefined;
  /** The step of this service that is most worth explaining. In a game, only a step of the last command is. */
  entryOf(service: Service): Entry | undefined;
}

/** Whether this is a line that was typed, or something else that moved a game, as against its opening or a late hint. */
const isCommand = ({ reply, title, entries }: RecordedGroup): boolean =>
  reply !== undefined && (title.startsWith('>') || entries.length > 0);

/** A step from an earlier command would pass for the answer to this one. */
const ifCurrent = (entry: Entry | undefined, command: RecordedGroup | undefined): Entry | undefined =>
  command && entry?.group !== command ? undefined : entry;

export function present({ plan, groups }: Recording): Moment {
  const command = groups.at(-1)?.reply && groups.findLast(isCommand);
  return {
    command,
    plan,
    departed: [],
    isToCome: () => false,
    valueOf: ({ value }) => value,
    contextOf: ({ context }) => context,
    endingOf: ({ ending }) => ending,
    entryOf: ({ latest }) => ifCurrent(latest, command),
  };
}

/** The history, divided at one moment. */
interface Division {
  /** Each service's last step up to then. */
  readonly entries: Map<Service, Entry>;
  /** The state then of each service that has stepped since. */
  readonly values: Map<Service, StateValue>;
  /** The changes made since to each context, and to the floor plan. */
  readonly undone: Map<Service | undefined, Change[]>;
  readonly plan: (readonly Change[])[];
  /** The services that have started since. */
  readonly unborn: Set<Service>;
}

/** The number of the first step of this group that is after the moment. The jumps of an undo all happen at once. */
function firstLaterStep(group: RecordedGroup, entry: Entry | undefined): number {
  const last = entry?.number ?? 0;
  return (
    group.entries.find(({ number, step }) => number > last && step.verdict !== 'jump')?.number ?? Infinity
  );
}

function divide(recording: Recording, group: RecordedGroup, entry: Entry | undefined): Division {
  const later = firstLaterStep(group, entry);
  // The race moves all its balloons within one transition of its own, so there is no time at which only some had moved.
  const isAtOnce = (service: Service): boolean =>
    recording.heading.isRace === true && service !== entry?.service;
  const hasHappened = (each: Entry): boolean =>
    each.group.id <= group.id && (each.number < later || isAtOnce(each.service));
  const values = new Map<Service, StateValue>();
  const entries = new Map<Service, Entry>();
  const undone = new Map<Service | undefined, Change[]>();
  const unborn = new Set([...recording.services.values()].filter(({ seenAfter }) => seenAfter >= group.id));
  const plan: (readonly Change[])[] = [];
  for (const each of recording.groups.flatMap(({ entries }) => entries)) {
    const { service, step } = each;
    if (hasHappened(each)) {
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
  return { entries, values, undone, plan, unborn };
}

/**
 * For each service that has started since, the one that it replaced, as after a restart: it had the same name, machine
 * and parent. No service is the forerunner of two.
 */
function forerunnersOf(
  recording: Recording,
  unborn: ReadonlySet<Service>,
  gone: readonly Service[],
): Map<Service, Service> {
  const forerunners = new Map<Service, Service>();
  const unclaimed = new Set(gone);
  const namesakes = new Map<string, Service[]>();
  for (const service of gone) addTo(namesakes, service.name, service);
  // Parents come first, so a parent's forerunner is known before its children need it.
  for (const service of [...recording.services.values()].filter((each) => unborn.has(each))) {
    const parent =
      service.parent && unborn.has(service.parent) ? forerunners.get(service.parent) : service.parent;
    const found = namesakes
      .get(service.name)
      ?.findLast((old) => unclaimed.has(old) && old.machine === service.machine && old.parent === parent);
    if (found && unclaimed.delete(found)) forerunners.set(service, found);
  }
  return forerunners;
}

/** Works back from the present, and keeps what it finds, so that the past holds still while the game goes on. */
export function past(recording: Recording, time: Entry | RecordedGroup): Moment {
  const [group, entry] = 'step' in time ? [time.group, time] : [time, undefined];
  const { entries, values, undone, plan, unborn } = divide(recording, group, entry);
  // Services that existed then and are no longer listed. Their steps may have been dropped, so `seenAfter` counts too.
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
  const forerunners = forerunnersOf(recording, unborn, gone);
  const replaced = new Set(forerunners.values());
  const then = (service: Service): Service | undefined =>
    unborn.has(service) ? forerunners.get(service) : service;
  const asItWas = <Fact>(facts: ReadonlyMap<Service | undefined, Fact>, service: Service): Fact | undefined =>
    facts.get(then(service));
  const command = isCommand(group) ? group : undefined;
  return {
    group,
    entry,
    command,
    plan: withoutChanges(recording.plan, plan.flat()),
    departed: gone.filter((service) => !replaced.has(service) && !hasEnded(service)),
    isToCome: (service) => !then(service),
    valueOf: (service) => asItWas(values, service) ?? {},
    contextOf: (service) => asItWas(contexts, service),
    endingOf(service) {
      const was = then(service);
      return was && hasEnded(was) ? was.ending : asItWas(entries, service)?.step.ending;
    },
    entryOf: (service) => ifCurrent(asItWas(entries, service), command),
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
