import type { StateValue } from 'xstate';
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
  MachineEvent,
  Notice,
  Registration,
  Reset,
  Stop,
} from './protocol.ts';

const BACKLOG_CHARACTERS = 3_000_000;
/** Of history for a new tab, which must read it all before it draws. */
const RECENT_CHARACTERS = 600_000;

export interface NewService {
  readonly name: string;
  /** Hand in the same object for all services of one machine. */
  readonly machine: Drawable;
  readonly parent?: string;
  readonly value: StateValue;
  readonly context?: Json;
  readonly controls?: { readonly accepts: Accepts; send(event: MachineEvent): void };
}

/** A step with the whole new context and plan, where it has them. The journal works out what changed. */
export interface Observation extends Omit<JournalStep, 'from' | 'context' | 'plan'> {
  readonly context?: Json;
  readonly plan?: Json;
}

interface Kind {
  readonly number: number;
  readonly coverage: Coverage;
  members: number;
}

interface Service extends NewService {
  readonly kind: Kind;
  value: StateValue;
  context?: Json;
  stopped: boolean;
}

type Heading = Pick<Reset, 'title' | 'plan' | 'waiting' | 'isRace'>;

/** What is being watched: each service as it is now, and recent messages for the tabs to read. */
export class Journal {
  readonly backlog = new Backlog<{ readonly text: string; readonly isEpisode: boolean }>(BACKLOG_CHARACTERS);
  private readonly services = new Map<string, Service>();
  private readonly kinds = new Map<Drawable, Kind>();
  private heading: Heading = { title: '' };
  private serial = 0;
  private episodes = 0;
  onNews = (): void => {};

  /** Forgets everything, for a new subject. */
  begin(heading: Heading): void {
    this.services.clear();
    this.kinds.clear();
    this.describe(heading);
  }

  /** Keeps the services, but not their history. */
  describe(heading: Heading): void {
    this.heading = heading;
    this.backlog.clear();
    this.onNews();
  }

  add(service: NewService): string {
    const { machine } = service;
    const kind = this.kinds.get(machine) ?? {
      number: ++this.serial,
      coverage: noCoverage(machine.chart),
      members: 0,
    };
    const id = String(++this.serial);
    const added = { ...service, kind, stopped: false };
    this.kinds.set(machine, kind);
    this.services.set(id, added);
    coverStart(kind.coverage, machine.chart, service.value);
    this.publish(registration(id, added, kind.members++ === 0));
    return id;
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

  /** A stopped service stays on show until it is forgotten. */
  stop(id: string, { forget } = { forget: false }): void {
    const service = this.services.get(id);
    if (!service || (service.stopped && !forget)) return;
    service.stopped = true;
    if (forget) {
      this.services.delete(id);
      if (--service.kind.members === 0) this.kinds.delete(service.machine);
    }
    this.publish({ type: 'service.stop', sessionId: id, forget });
  }

  notice(text: string): void {
    this.publish({ type: 'service.notice', text });
  }

  /** Passes on an event from the page, if the service takes such events. */
  deliver(id: string, event: MachineEvent): void {
    const controls = this.services.get(id)?.controls;
    if (controls && (controls.accepts === 'lines' || controls.accepts.includes(event.type)))
      controls.send(event);
  }

  /** All that a tab needs which knows nothing yet. */
  catchUp(): string[] {
    const described = new Set<Kind>();
    const registrations = [...this.services].map(([id, service]) => {
      const isFirst = !described.has(service.kind);
      described.add(service.kind);
      return registration(id, service, isFirst);
    });
    const history = this.backlog
      .newest(RECENT_CHARACTERS)
      .flatMap(({ text, isEpisode }) => (isEpisode ? text : []));
    const following = registrations.length + history.length;
    const reset: Reset = { type: 'service.reset', ...this.heading, through: this.episodes, following };
    return [...[reset, ...registrations].map((message) => JSON.stringify(message)), ...history];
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
    if (context !== undefined) holder.context = context;
    if (plan !== undefined) this.heading = { ...this.heading, plan };
    coverStep(service.kind.coverage, service.machine.chart, step);
    return step;
  }

  private publish(message: Registration | Happening | Stop | Notice): void {
    this.backlog.add({ text: JSON.stringify(message), isEpisode: message.type === 'service.event' });
    this.onNews();
  }
}

function registration(
  id: string,
  service: Service,
  isFirst: boolean,
): Registration & Record<'machine' | 'state', string> {
  const { name, parent, machine, kind, value, context, controls, stopped } = service;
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
    stopped,
  };
}
