import type { StateValue } from 'xstate';
import type { ChoicePoint, Ending } from '../../../inspector/client/trace.ts';
import { withChanges } from '../../../inspector/journal/changes.ts';
import { coverStart, coverStep } from '../../../inspector/journal/coverage.ts';
import {
  WEIGHT,
  type Accepts,
  type ChoicePoints,
  type Coverage,
  type Dropped,
  type Earlier,
  type GroupMessage,
  type JournalStep,
  type Load,
  type Notice,
  type Registration,
  type Reset,
  type StepGroup,
  type Stop,
  type Trim,
  type WayOutMessage,
} from '../../../inspector/journal/protocol.ts';
import type { Workbench, WorkbenchMessage } from '../../../inspector/journal/workbench.ts';
import type { Drawable } from '../../../src/statechart/drawable.ts';
import type { Json, JsonObject } from '../../../src/util/json.ts';

/** A message as the receiver hands it over, with a registration's machine and state parsed. */
export type Message =
  | Reset
  | GroupMessage
  | Earlier
  | Trim
  | Load
  | WayOutMessage
  | WorkbenchMessage
  | Stop
  | ChoicePoints
  | Notice
  | (Registration & {
      readonly machine: { readonly config: { readonly meta?: JsonObject } };
      readonly state: { readonly value: StateValue; readonly context?: Json };
    });

export interface Machine extends Drawable {
  readonly kind: number;
  readonly coverage: Coverage;
  /** Those on show, which leaves out any whose place another has taken. */
  readonly services: Service[];
}

export interface Service {
  readonly id: string;
  readonly name: string;
  readonly machine: Machine;
  readonly parent?: Service;
  readonly accepts: Accepts;
  readonly isOpen?: boolean;
  choicePoints?: readonly ChoicePoint[];
  value: StateValue;
  context?: Json;
  stopped: boolean;
  ending?: Ending;
  readonly seenAfter: number;
  endedAfter?: number;
  /** Its weightiest step in the last step group that it took part in. */
  latest?: Entry;
}

export interface RecordedGroup extends Omit<StepGroup, 'steps'> {
  readonly entries: Entry[];
}

/** A step in its place in history. */
export interface Entry {
  readonly number: number;
  readonly step: JournalStep;
  readonly service: Service;
  readonly sender?: Service;
  readonly group: RecordedGroup;
}

/** What the server has told this tab: how things stand now, and the steps that led there. */
export class Recording {
  readonly machines = new Map<number, Machine>();
  readonly services = new Map<string, Service>();
  readonly groups: RecordedGroup[] = [];
  /** The step that the overview shows. */
  followed?: Entry;
  plan?: Json;
  /** Every step so far, also those that are no longer kept. */
  steps: number;
  /** How many steps came before the first step group. */
  stepsBefore: number;
  dropped: Dropped;
  /** How many services have ended and left the lists. */
  unlisted: number;
  /** Why the source file does not load, while an earlier version of it is shown. */
  loadError?: string;
  workbench?: Workbench;
  /** Whether the steps say who sent their events, as those from `questchart/inspect` do. */
  knowsSenders = false;
  /** With the retired, which history may still name. */
  private readonly known = new Map<string, Service>();
  private readonly kinds = new Map<number, { readonly machine: Machine; members: number }>();

  constructor(readonly heading: Omit<Reset, 'type' | 'following'>) {
    this.plan = heading.plan;
    this.steps = this.stepsBefore = heading.stepsBefore ?? 0;
    this.dropped = heading.dropped ?? { groups: 0, steps: 0, machines: 0 };
    this.unlisted = heading.unlisted ?? 0;
    this.loadError = heading.loadError;
    this.workbench = heading.workbench;
  }

  /** How many step groups came before the first one held here: those that were dropped, and any that have yet to arrive. */
  get groupsBefore(): number {
    const [first] = this.groups;
    return first ? first.id - 1 : this.dropped.groups;
  }

  /** The puzzle that a game's page opens on. */
  get firstPuzzle(): Service | undefined {
    const { firstPuzzle } = this.heading;
    return (
      firstPuzzle &&
      [...this.services.values()].find(({ name, parent }) => parent && name === firstPuzzle.name)
    );
  }

  /** Listed or not, oldest first. */
  get everyService(): Service[] {
    return [...this.known.values()].sort((a, b) => Number(a.id) - Number(b.id));
  }

  /** The last service of each machine that has none on show, such as a child that a restarted app has yet to invoke. */
  get retired(): Service[] {
    const last = new Map(this.everyService.map((service) => [service.machine, service]));
    return [...last.values()].filter(({ machine }) => !this.machines.has(machine.kind));
  }

  take(message: Exclude<Message, Reset | Notice>): void {
    switch (message.type) {
      case 'service.register':
        return this.register(message);
      case 'service.event':
        return this.add(message.group);
      case 'service.earlier':
        return this.addEarlier(message.events.map(({ group }) => group));
      case 'service.trim':
        return this.trim(message.dropped);
      case 'service.stop':
        return this.stop(message);
      case 'service.choicePoints':
        return this.offer(message);
      case 'service.wayOut':
        return this.setWayOut(message);
      case 'service.workbench':
        this.workbench &&= { ...this.workbench, ...message.changed };
        return;
      case 'service.load':
        this.loadError = message.error;
    }
  }

  private register(message: Extract<Message, Registration>): void {
    const { sessionId: id, kind, shared, accepts, isOpen, choicePoints, stopped, ending, state } = message;
    const definition = message.machine.config.meta ?? {};
    const known =
      this.kinds.get(kind) ??
      (shared && { machine: { ...shared, kind, definition, services: [] }, members: 0 });
    if (!known) return;
    const machine: Machine = known.machine;
    if (shared) Object.assign(machine.coverage, shared.coverage);
    else coverStart(machine.coverage, machine.chart, state.value);
    const parent = this.known.get(message.parent ?? '');
    const { value, context } = state;
    const service = {
      id,
      name: message.id,
      machine,
      parent,
      accepts,
      isOpen,
      choicePoints,
      stopped,
      ending,
      seenAfter: message.seenAfter,
      endedAfter: message.endedAfter,
      value,
      context,
    };
    known.members++;
    this.kinds.set(kind, known);
    this.known.set(id, service);
    if (message.isRetired) return;
    machine.services.push(service);
    this.machines.set(kind, machine);
    this.services.set(id, service);
  }

  private stop({ sessionId, ending, endedAfter, forget, isRetired }: Stop): void {
    const service = this.known.get(sessionId);
    if (!service) return;
    service.stopped = true;
    service.ending = ending;
    service.endedAfter ??= endedAfter;
    if (!forget) return;
    const { services, kind } = service.machine;
    if (this.services.delete(sessionId)) {
      services.splice(services.indexOf(service), 1);
      this.unlisted++;
    }
    if (services.length === 0) this.machines.delete(kind);
    if (this.followed?.service === service) this.followed = undefined;
    if (isRetired) return;
    this.known.delete(sessionId);
    const known = this.kinds.get(kind);
    if (known && --known.members === 0) this.kinds.delete(kind);
  }

  private setWayOut({ group, place, wayOut }: WayOutMessage): void {
    const { entries = [] } = this.groups.findLast(({ id }) => id === group) ?? {};
    Object.assign(entries[place]?.step ?? {}, { wayOut });
  }

  private offer({ sessionId, choicePoints }: ChoicePoints): void {
    const service = this.services.get(sessionId);
    if (service) service.choicePoints = choicePoints;
  }

  private add(sent: StepGroup): void {
    const group = this.groupOf(sent, this.steps);
    this.steps += sent.steps.length;
    this.groups.push(group);
    this.followed = this.weightiestIn(group) ?? this.followed;
    if (group.id > this.heading.through)
      for (const { service, step } of group.entries) this.advance(service, step);
  }

  private addEarlier(earlier: readonly StepGroup[]): void {
    const groups = earlier.toReversed().map((sent) => {
      this.stepsBefore -= sent.steps.length;
      const group = this.groupOf(sent, this.stepsBefore);
      this.followed ??= this.weightiestIn(group);
      return group;
    });
    this.groups.unshift(...groups.reverse());
  }

  private trim(dropped: Dropped): void {
    this.groups.splice(0, dropped.groups - this.groupsBefore);
    this.dropped = dropped;
    this.stepsBefore = dropped.steps;
  }

  /** Numbers a step group's steps, and makes each its service's latest unless that has a later one. */
  private groupOf({ steps, ...fields }: StepGroup, stepsBefore: number): RecordedGroup {
    const group: RecordedGroup = { ...fields, entries: [] };
    for (const [place, step] of steps.entries()) {
      const service = this.known.get(step.service);
      if (!service) continue;
      const sender = this.known.get(step.sender ?? '');
      const entry = { number: stepsBefore + place + 1, step, service, sender, group };
      group.entries.push(entry);
      this.knowsSenders ||= step.sender !== undefined;
      const { latest = entry } = service;
      if (latest.group === group ? step.weight >= latest.step.weight : latest.group.id < group.id)
        service.latest = entry;
    }
    return group;
  }

  /** The step that the overview would follow, if any is worth it. */
  private weightiestIn({ entries }: RecordedGroup): Entry | undefined {
    let weightiest: Entry | undefined;
    for (const entry of entries) {
      const isShown = this.services.has(entry.service.id);
      if (isShown && entry.step.weight >= (weightiest?.step.weight ?? WEIGHT.routine)) weightiest = entry;
    }
    return weightiest;
  }

  private advance(service: Service, step: JournalStep): void {
    service.value = step.to;
    const holder = this.services.get(step.holder ?? '') ?? service;
    if (step.context) holder.context = withChanges(holder.context, step.context);
    if (step.plan) this.plan = withChanges(this.plan, step.plan);
    coverStep(service.machine.coverage, service.machine.chart, step);
  }
}
