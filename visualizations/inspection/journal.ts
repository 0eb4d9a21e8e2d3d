import type { StateValue } from 'xstate';
import { overrules, type Ending, type Lever } from '../../inspector/trace.ts';
import type { Json } from '../../src/statechart/json.ts';
import type { Drawable } from '../chart/drawable.ts';
import { Backlog } from './backlog.ts';
import { changesBetween } from './changes.ts';
import { coverStart, coverStep, noCoverage } from './coverage.ts';
import type {
  Accepts,
  Coverage,
  Episode,
  Happening,
  JournalStep,
  Levers,
  MachineEvent,
  Notice,
  Registration,
  Reset,
  Stop,
} from './protocol.ts';

/** Of history for a new tab, which must read it all before it draws. Five times as much is kept for slow tabs. */
const RECENT_CHARACTERS = 600_000;
/** Machines with no service left, whose coverage is kept in case they come back. */
const MOST_UNUSED_KINDS = 50;

export interface NewService {
  readonly name: string;
  /** Hand in the same object for all services of one machine. */
  readonly machine: Drawable;
  /** The machine's config as text, for one that may come again from another connection. */
  readonly key?: string;
  readonly parent?: string;
  readonly value: StateValue;
  readonly context?: Json;
  readonly controls?: {
    readonly accepts: Accepts;
    readonly isOpen?: boolean;
    send(event: MachineEvent): void;
  };
}

/** A step with the whole new context and plan, where it has them. The journal works out what changed. */
export interface Observation extends Omit<JournalStep, 'from' | 'context' | 'plan'> {
  readonly context?: Json;
  readonly plan?: Json;
}

interface Kind {
  readonly number: number;
  readonly key: Drawable | string;
  readonly machine: Drawable;
  readonly coverage: Coverage;
  /** Its services, but for the retired. */
  readonly shown: Set<string>;
  /** Those of them that have ended. */
  readonly ended: Set<string>;
  members: number;
}

interface Service extends NewService {
  readonly kind: Kind;
  readonly children: Set<string>;
  value: StateValue;
  context?: Json;
  ending?: Ending;
  readonly seenAfter: number;
  endedAfter?: number;
  levers?: readonly Lever[];
  lastEpisode: number;
}

type Heading = Pick<Reset, 'title' | 'source' | 'plan' | 'waiting' | 'isRace'>;

/** What is being watched: each service as it is now, and recent messages for the tabs to read. */
export class Journal {
  readonly backlog: Backlog<{ readonly text: string; readonly isEpisode: boolean }>;
  private readonly services = new Map<string, Service>();
  private readonly kinds = new Map<Drawable | string, Kind>();
  private readonly unused = new Set<Kind>();
  private heading: Heading = { title: '' };
  private serial = 0;
  private episodes = 0;
  onNews = (): void => {};

  constructor(private readonly recentCharacters = RECENT_CHARACTERS) {
    this.backlog = new Backlog(5 * recentCharacters);
  }

  /** Forgets the services and their history, for a new subject. A machine that comes back keeps its coverage. */
  begin(heading: Heading): void {
    for (const [id, service] of this.services) this.remove(id, service);
    this.describe(heading);
  }

  /** Keeps the services, but not their history. */
  describe(heading: Heading): void {
    this.heading = heading;
    this.backlog.clear();
    this.onNews();
  }

  /** The new service takes the place of those of its machine that have ended. */
  add(service: NewService): string {
    const { machine, key = machine } = service;
    const kind = this.kinds.get(key) ?? {
      number: ++this.serial,
      key,
      machine,
      coverage: noCoverage(machine.chart),
      shown: new Set<string>(),
      ended: new Set<string>(),
      members: 0,
    };
    const id = String(++this.serial);
    const added = {
      ...service,
      kind,
      children: new Set<string>(),
      seenAfter: this.episodes,
      lastEpisode: this.episodes,
    };
    const isFirst = kind.shown.size === 0;
    for (const old of kind.ended) this.retire(old);
    this.services.get(service.parent ?? '')?.children.add(id);
    this.kinds.set(key, kind);
    this.unused.delete(kind);
    this.services.set(id, added);
    kind.shown.add(id);
    kind.members++;
    coverStart(kind.coverage, machine.chart, service.value);
    this.publish(registration(id, added, isFirst));
    return id;
  }

  /** The machine that came with this key before. */
  machineFor(key: string): Drawable | undefined {
    return this.kinds.get(key)?.machine;
  }

  /** Every machine that has been seen, with how often its parts were used. */
  get machines(): (Drawable & { readonly coverage: Coverage })[] {
    return [...this.kinds.values()].map(({ machine, coverage }) => ({ ...machine, coverage }));
  }

  valueOf(id: string): StateValue {
    return this.services.get(id)?.value ?? {};
  }

  record(title: string, observations: readonly Observation[], reply?: Episode['reply']): void {
    const steps = observations.flatMap((observation) => this.advance(observation) ?? []);
    const episode = { id: ++this.episodes, title, steps, reply };
    const [first] = steps;
    const standard = { sessionId: first?.service, event: JSON.stringify({ name: first?.event.type }) };
    this.publish({ type: 'service.event', episode, ...standard });
  }

  /** It stays on show until it is retired or forgotten. */
  stop(id: string, ending: Ending): void {
    const service = this.services.get(id);
    if (!service || (service.ending && !overrules(ending, service.ending))) return;
    service.ending = ending;
    const endedAfter = (service.endedAfter ??= this.episodes);
    if (service.kind.shown.has(id)) service.kind.ended.add(id);
    this.publish({ type: 'service.stop', sessionId: id, ending, endedAfter, forget: false });
  }

  /** Takes a service that has ended off the lists, with its children, and keeps its history. */
  retire(id: string): void {
    const { kind, ending, children = [] } = this.services.get(id) ?? {};
    if (!ending || !kind?.shown.delete(id)) return;
    kind.ended.delete(id);
    this.publish({ type: 'service.stop', sessionId: id, ending, forget: true, isRetired: true });
    // A recording shows every machine that it has coverage of.
    if (this.heading.source !== 'recording') for (const child of children) this.retire(child);
  }

  forget(id: string): void {
    const service = this.services.get(id);
    if (!service) return;
    this.remove(id, service);
    const { ending = { status: 'disconnected' } } = service;
    this.publish({ type: 'service.stop', sessionId: id, ending, forget: true });
  }

  offer(id: string, levers: readonly Lever[]): void {
    const service = this.services.get(id);
    if (!service) return;
    service.levers = levers;
    this.publish({ type: 'service.levers', sessionId: id, levers });
  }

  notice(text: string): void {
    this.publish({ type: 'service.notice', text });
  }

  /** Passes on an event from the page, if the service takes such events. */
  deliver(id: string, event: MachineEvent): void {
    const controls = this.services.get(id)?.controls;
    if (!controls) return;
    const { accepts, isOpen } = controls;
    if (isOpen || accepts === 'lines' || accepts.includes(event.type)) controls.send(event);
  }

  /** All that a tab needs which knows nothing yet. */
  catchUp(): string[] {
    const history = this.backlog
      .newest(this.recentCharacters)
      .flatMap(({ text, isEpisode }) => (isEpisode ? text : []));
    const described = new Set<Kind>();
    // A machine's coverage comes with a service, so one is sent even where all are retired.
    const lastOf = new Map([...this.services].map(([id, { kind }]) => [kind, id]));
    const wanted = [...this.services].filter(
      ([id, { kind, lastEpisode }]) =>
        kind.shown.has(id) || lastOf.get(kind) === id || lastEpisode >= this.episodes - history.length,
    );
    const registrations = wanted.map(([id, service]) => {
      const isFirst = !described.has(service.kind);
      described.add(service.kind);
      return registration(id, service, isFirst);
    });
    const following = registrations.length + history.length;
    const reset: Reset = { type: 'service.reset', ...this.heading, through: this.episodes, following };
    return [...[reset, ...registrations].map((message) => JSON.stringify(message)), ...history];
  }

  private remove(id: string, { kind, parent = '' }: Service): void {
    this.services.delete(id);
    this.services.get(parent)?.children.delete(id);
    kind.shown.delete(id);
    kind.ended.delete(id);
    if (--kind.members === 0) this.unused.add(kind);
    const [oldest] = this.unused;
    if (!oldest || this.unused.size <= MOST_UNUSED_KINDS) return;
    this.unused.delete(oldest);
    this.kinds.delete(oldest.key);
  }

  private advance({ context, plan, ...observed }: Observation): JournalStep | undefined {
    const service = this.services.get(observed.service);
    if (!service) return undefined;
    const holder = this.services.get(observed.holder ?? '') ?? service;
    const differences = (was: Json | undefined, now = was): JournalStep['context'] => {
      const changes = changesBetween(was, now);
      return changes.length > 0 ? changes : undefined;
    };
    const step: JournalStep = {
      ...observed,
      from: service.value,
      context: differences(holder.context, context),
      plan: differences(this.heading.plan, plan),
    };
    service.value = step.to;
    service.lastEpisode = this.episodes;
    if (context !== undefined) holder.context = context;
    if (plan !== undefined) this.heading = { ...this.heading, plan };
    coverStep(service.kind.coverage, service.machine.chart, step);
    return step;
  }

  private publish(message: Registration | Happening | Stop | Levers | Notice): void {
    this.backlog.add({ text: JSON.stringify(message), isEpisode: message.type === 'service.event' });
    this.onNews();
  }
}

function registration(
  id: string,
  service: Service,
  isFirst: boolean,
): Registration & Record<'machine' | 'state', string> {
  const { name, parent, machine, kind, value, context, controls, ending, seenAfter, endedAfter, levers } =
    service;
  return {
    type: 'service.register',
    sessionId: id,
    id: name,
    parent,
    // XState 4 compiles this in the receiver, and can throw on a config that it never ran. So it is wrapped.
    machine: JSON.stringify({ id: machine.chart.id, meta: isFirst ? machine.definition : undefined }),
    state: JSON.stringify({ value, context, _event: { data: { type: 'xstate.init' } } }),
    kind: kind.number,
    shared: isFirst ? { chart: machine.chart, coverage: kind.coverage } : undefined,
    accepts: controls?.accepts ?? [],
    isOpen: controls?.isOpen,
    stopped: ending !== undefined,
    ending,
    seenAfter,
    endedAfter,
    isRetired: kind.shown.has(id) ? undefined : true,
    levers,
  };
}
