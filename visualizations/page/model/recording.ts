import type { StateValue } from 'xstate';
import type { Ending, Lever } from '../../../inspector/trace.ts';
import type { Json, JsonObject } from '../../../src/statechart/json.ts';
import type { Drawable } from '../../chart/drawable.ts';
import { withChanges } from '../../inspection/changes.ts';
import { coverStart, coverStep } from '../../inspection/coverage.ts';
import {
  WEIGHT,
  type Accepts,
  type Coverage,
  type Episode,
  type Happening,
  type JournalStep,
  type Levers,
  type Notice,
  type Registration,
  type Reset,
  type Stop,
} from '../../inspection/protocol.ts';

const MOST_STEPS = 20_000;
const MOST_EPISODES = 5000;

/** A message as the receiver hands it over, with a registration's machine and state parsed. */
export type Message =
  | Reset
  | Happening
  | Stop
  | Levers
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
  levers?: readonly Lever[];
  value: StateValue;
  context?: Json;
  stopped: boolean;
  ending?: Ending;
  readonly seenAfter: number;
  endedAfter?: number;
  /** Its weightiest step in the last episode that it took part in. */
  latest?: Entry;
}

export interface Chapter extends Omit<Episode, 'steps'> {
  readonly entries: Entry[];
}

/** A step in its place in history. */
export interface Entry {
  readonly number: number;
  readonly step: JournalStep;
  readonly service: Service;
  readonly sender?: Service;
  readonly chapter: Chapter;
}

/** What the server has told this tab: how things stand now, and the steps that led there. */
export class Recording {
  readonly machines = new Map<number, Machine>();
  readonly services = new Map<string, Service>();
  readonly chapters: Chapter[] = [];
  /** The step that the overview shows. */
  followed?: Entry;
  plan?: Json;
  /** Every step that this tab has seen, also those no longer kept. */
  steps = 0;
  /** Whether the steps say who sent their events, as those from `questchart/inspect` do. */
  knowsSenders = false;
  private kept = 0;
  /** With the retired, which history may still name. */
  private readonly known = new Map<string, Service>();
  private readonly kinds = new Map<number, { readonly machine: Machine; members: number }>();

  constructor(readonly heading: Pick<Reset, 'title' | 'through' | 'source' | 'plan' | 'waiting' | 'isRace'>) {
    this.plan = heading.plan;
  }

  /** The last service of each machine that has none on show, such as a child that a restarted app has yet to invoke. */
  get retired(): Service[] {
    const last = new Map([...this.known.values()].map((service) => [service.machine, service]));
    return [...last.values()].filter(({ machine }) => !this.machines.has(machine.kind));
  }

  register(message: Extract<Message, Registration>): void {
    const { sessionId: id, kind, shared, accepts, isOpen, levers, stopped, ending, state } = message;
    const definition = message.machine.config.meta ?? {};
    const group =
      this.kinds.get(kind) ??
      (shared && { machine: { ...shared, kind, definition, services: [] }, members: 0 });
    if (!group) return;
    const machine: Machine = group.machine;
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
      levers,
      stopped,
      ending,
      seenAfter: message.seenAfter,
      endedAfter: message.endedAfter,
      value,
      context,
    };
    group.members++;
    this.kinds.set(kind, group);
    this.known.set(id, service);
    if (message.isRetired) return;
    machine.services.push(service);
    this.machines.set(kind, machine);
    this.services.set(id, service);
  }

  stop({ sessionId, ending, endedAfter, forget, isRetired }: Stop): void {
    const service = this.known.get(sessionId);
    if (!service) return;
    service.stopped = true;
    service.ending = ending;
    service.endedAfter ??= endedAfter;
    if (!forget) return;
    const { services, kind } = service.machine;
    if (this.services.delete(sessionId)) services.splice(services.indexOf(service), 1);
    if (services.length === 0) this.machines.delete(kind);
    if (this.followed?.service === service) this.followed = undefined;
    if (isRetired) return;
    this.known.delete(sessionId);
    const group = this.kinds.get(kind);
    if (group && --group.members === 0) this.kinds.delete(kind);
  }

  offer({ sessionId, levers }: Levers): void {
    const service = this.services.get(sessionId);
    if (service) service.levers = levers;
  }

  add({ steps, ...episode }: Episode): void {
    const chapter: Chapter = { ...episode, entries: [] };
    const isNews = episode.id > this.heading.through;
    let weightiest: Entry | undefined;
    for (const step of steps) {
      const service = this.known.get(step.service);
      if (!service) continue;
      const sender = this.known.get(step.sender ?? '');
      const entry = { number: ++this.steps, step, service, sender, chapter };
      chapter.entries.push(entry);
      this.knowsSenders ||= step.sender !== undefined;
      const isShown = this.services.has(service.id);
      if (isShown && step.weight >= (weightiest?.step.weight ?? WEIGHT.routine)) weightiest = entry;
      if (service.latest?.chapter !== chapter || step.weight >= service.latest.step.weight)
        service.latest = entry;
      if (isNews) this.advance(service, step);
    }
    this.followed = weightiest ?? this.followed;
    this.chapters.push(chapter);
    this.kept += chapter.entries.length;
    while (this.chapters.length > MOST_EPISODES || (this.kept > MOST_STEPS && this.chapters.length > 1))
      this.kept -= this.chapters.shift()?.entries.length ?? 0;
  }

  private advance(service: Service, step: JournalStep): void {
    service.value = step.to;
    const holder = this.services.get(step.holder ?? '') ?? service;
    if (step.context) holder.context = withChanges(holder.context, step.context);
    if (step.plan) this.plan = withChanges(this.plan, step.plan);
    coverStep(service.machine.coverage, service.machine.chart, step);
  }
}
