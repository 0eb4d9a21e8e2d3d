// The journal: what the visualizer knows of the running machines, kept as the messages that a tab is sent.
//
// A service is a running actor, in @xstate/inspect's terms. A step group is one input with every step that it caused:
// `take lantern` is one group, with the steps of the turn cycle and of each puzzle that heard it. The history of
// groups is bounded, and drops its oldest.
//
// A service that has ended is "retired" when it leaves the page's lists, and "released" when its source will name it
// no more. It is forgotten once it is released and its steps have been dropped.
import type { StateValue } from 'xstate';
import type { Drawable } from '../../src/statechart/drawable.ts';
import type { Json } from '../../src/util/json.ts';
import { overrules, type ChoicePoint, type Ending } from '../client/trace.ts';
import { Backlog } from './backlog.ts';
import { changesBetween } from './changes.ts';
import { coverStart, coverStep, noCoverage } from './coverage.ts';
import { History, type KeptGroup, type KeptService } from './history.ts';
import type {
  Accepts,
  ChoicePoints,
  Coverage,
  Dropped,
  GroupMessage,
  JournalStep,
  Load,
  MachineEvent,
  Notice,
  Registration,
  Reset,
  StepGroup,
  Stop,
  Trim,
  WayOut,
  WayOutMessage,
} from './protocol.ts';
import { WORKBENCH, type Workbench, type WorkbenchMessage } from './workbench.ts';

/** Four times the longest transcript of the lighthouse, and twice a race of 1,000 balloons. */
const HISTORY_CHARACTERS = 16_000_000;
/** A new tab draws once it has read this much of the history, and gets the rest in pages of the same size. */
const PAGE_CHARACTERS = 600_000;
const SERVICES_IN_BATCH = 1000;
/** Machines that nothing uses any more, whose coverage is kept in case they come back. */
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
  /** Its services that are still listed. */
  readonly shown: Set<string>;
  /** Those of them that have ended. */
  readonly ended: Set<string>;
  members: number;
  /** How many of its services have not been released. */
  held: number;
}

interface Service extends NewService {
  readonly kind: Kind;
  readonly children: Set<string>;
  value: StateValue;
  context?: Json;
  ending?: Ending;
  readonly seenAfter: number;
  endedAfter?: number;
  choicePoints?: readonly ChoicePoint[];
  /** The last step group that names it, or during which it was running. */
  lastGroup: number;
  isReleased?: boolean;
}

type Heading = Pick<Reset, 'title' | 'source' | 'plan' | 'rooms' | 'waiting' | 'isRace' | 'firstPuzzle'>;

/**
 * What is being watched: each service as it is now, and the history. A tab holds what the journal holds, and drops
 * what it drops, so an old tab, a new one and a saved history all show the same.
 */
export class Journal {
  /** It shares its strings with the history, so it costs little. */
  readonly backlog: Backlog;
  private history: History;
  private readonly services = new Map<string, Service>();
  private readonly kinds = new Map<Drawable | string, Kind>();
  /** Machines that nothing uses, each with its last service, because coverage is sent to a tab as part of a service. */
  private readonly unused = new Map<Kind, string | undefined>();
  private heading: Heading = { title: '' };
  private loadError?: string;
  private workbench?: Workbench;
  private hasReplaced = false;
  private serial = 0;
  private groups = 0;
  private unlisted = 0;
  private droppedKinds = 0;
  onNews = (): void => {};
  onWorkbenchEvent?: (event: MachineEvent) => void;

  constructor(private readonly historyCharacters = HISTORY_CHARACTERS) {
    this.backlog = new Backlog(historyCharacters);
    this.history = new History(historyCharacters);
  }

  /** Forgets the services and their history, for a new subject. A machine that comes back keeps its coverage. */
  begin(heading: Heading): void {
    for (const id of this.services.keys()) this.remove(id);
    for (const kind of this.kinds.values()) this.setAside(kind);
    this.hasReplaced ||= this.groups > 0;
    this.history = new History(this.historyCharacters);
    this.groups = this.unlisted = this.droppedKinds = 0;
    this.describe(heading);
  }

  /** Keeps the services and their history. Every tab starts afresh. */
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
      held: 0,
    };
    const id = String(++this.serial);
    const added = {
      ...service,
      kind,
      children: new Set<string>(),
      seenAfter: this.groups,
      lastGroup: this.groups,
    };
    const isFirst = kind.shown.size === 0;
    for (const old of kind.ended) this.retire(old);
    this.services.get(service.parent ?? '')?.children.add(id);
    this.kinds.set(key, kind);
    this.services.set(id, added);
    kind.shown.add(id);
    kind.members++;
    kind.held++;
    coverStart(kind.coverage, machine.chart, service.value);
    this.publish(registration(id, added, isFirst));
    this.forget(this.unused.get(kind));
    this.unused.delete(kind);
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

  /** Returns the number of the new step group. */
  record(title: string, observations: readonly Observation[], reply?: StepGroup['reply']): number {
    const steps = observations.flatMap((observation) => this.advance(observation) ?? []);
    const group = { id: ++this.groups, title, steps, reply };
    const [first] = steps;
    const standard = { sessionId: first?.service, event: JSON.stringify({ name: first?.event.type }) };
    const text = this.publish({ type: 'service.event', group, ...standard });
    this.keep({ id: group.id, steps: steps.length, text });
    return group.id;
  }

  /** Tells the tabs, and rewrites the step in the history for those to come. */
  setWayOut(group: number, place: number, wayOut: WayOut): void {
    this.history.rewrite(group, (text) => {
      const message = JSON.parse(text) as GroupMessage;
      Object.assign(message.group.steps[place] ?? {}, { wayOut });
      return JSON.stringify(message);
    });
    this.publish({ type: 'service.wayOut', group, place, wayOut });
  }

  /** Records that a service has ended. It stays listed until it is retired or released. */
  stop(id: string, ending: Ending): void {
    const service = this.services.get(id);
    if (!service || (service.ending && !overrules(ending, service.ending))) return;
    service.ending = ending;
    const endedAfter = (service.endedAfter ??= this.groups);
    service.lastGroup = Math.max(service.lastGroup, endedAfter);
    if (service.kind.shown.has(id)) service.kind.ended.add(id);
    this.publish({ type: 'service.stop', sessionId: id, ending, endedAfter, forget: false });
  }

  /** Takes a service that has ended off the lists, with its children, and keeps its history. */
  retire(id: string): void {
    if (!this.unlist(id)) return;
    const { children = [] } = this.services.get(id) ?? {};
    // A recording shows every machine that it has coverage of.
    if (this.heading.source !== 'recording') for (const child of children) this.retire(child);
  }

  /** Says that a service will take no more steps. It leaves the lists, and is remembered as long as its steps are. */
  release(id: string): void {
    const service = this.services.get(id);
    if (!service || service.isReleased) return;
    if (!service.ending) this.stop(id, { status: 'disconnected' });
    this.unlist(id);
    service.isReleased = true;
    // The chart's size counts against the history's limit once, with the machine's last service.
    const isLast = --service.kind.held === 0;
    if (service.lastGroup < this.history.droppedGroups) return this.expire(id);
    this.keep({ service: id, characters: JSON.stringify(registration(id, service, isLast)).length });
  }

  offer(id: string, choicePoints: readonly ChoicePoint[]): void {
    const service = this.services.get(id);
    if (!service) return;
    service.choicePoints = choicePoints;
    this.publish({ type: 'service.choicePoints', sessionId: id, choicePoints });
  }

  notice(text: string): void {
    this.publish({ type: 'service.notice', text });
  }

  /** Tells every tab, also later ones, why the source file does not load, or with no error that it does. */
  setLoadError(error: string | undefined): void {
    if (error === this.loadError) return;
    this.loadError = error;
    this.publish({ type: 'service.load', error });
  }

  /** Tabs to come are told all of it, and those that are open what has changed. It outlasts `begin`. */
  setWorkbench(workbench: Workbench, changed: Partial<Workbench>): void {
    this.workbench = workbench;
    this.publish({ type: 'service.workbench', changed });
  }

  /** Passes on an event from the page, if the service takes such events. */
  deliver(id: string, event: MachineEvent): void {
    if (id === WORKBENCH) return this.onWorkbenchEvent?.(event);
    const controls = this.services.get(id)?.controls;
    if (!controls) return;
    const { accepts, isOpen } = controls;
    if (isOpen || accepts === 'lines' || accepts.includes(event.type)) controls.send(event);
  }

  /** All that a tab needs which knows nothing yet. */
  catchUp(): string[] {
    return this.catchUpInBatches().flatMap((batch) => batch());
  }

  /**
   * The first batch is enough to draw the present: the listed services and the newest step groups. The others bring the
   * older history, and are written only when they are called, so that a tab which is slow to read costs little.
   */
  catchUpInBatches(): (() => string[])[] {
    const [recent = [], ...older] = this.history.pages(PAGE_CHARACTERS);
    const atOnce = this.servicesFrom(recent[0]?.id ?? Infinity);
    const later = [...this.servicesFrom(this.history.droppedGroups + 1)].filter(([id]) => !atOnce.has(id));
    const described = new Set<Kind>();
    const register = ([id, service]: [string, Service]): string => {
      const isFirst = !described.has(service.kind);
      described.add(service.kind);
      return JSON.stringify(registration(id, service, isFirst));
    };
    const { dropped, unlisted, hasReplaced, loadError, workbench } = this;
    const reset: Reset = {
      type: 'service.reset',
      ...this.heading,
      through: this.groups,
      following: atOnce.size + recent.length,
      stepsBefore: older.flat().reduce((sum, { steps }) => sum + steps, dropped.steps),
      dropped,
      unlisted,
      hasReplaced,
      loadError,
      workbench,
    };
    const first = [JSON.stringify(reset), ...[...atOnce].map(register), ...recent.map(({ text }) => text)];
    return [
      () => first,
      ...inBatches(later).map((batch) => () => batch.map(register)),
      ...older.map((page) => () => [earlierMessage(page)]),
    ];
  }

  private get dropped(): Dropped {
    const { droppedGroups: groups, droppedSteps: steps } = this.history;
    return { groups, steps, machines: this.droppedKinds };
  }

  /** The services that it takes to show the history from this step group on, with their ancestors, oldest first. */
  private servicesFrom(group: number): Map<string, Service> {
    // A machine's coverage comes with a service, so one is wanted even where all are retired.
    const wanted = new Set(new Map([...this.services].map(([id, { kind }]) => [kind, id])).values());
    for (const [id, { kind, lastGroup }] of this.services)
      if (kind.shown.has(id) || lastGroup >= group) wanted.add(id);
    for (const id of wanted) wanted.add(this.services.get(id)?.parent ?? id);
    return new Map([...this.services].filter(([id]) => wanted.has(id)));
  }

  /** Returns whether it had ended and was still listed. */
  private unlist(id: string): boolean {
    const { kind, ending } = this.services.get(id) ?? {};
    if (!ending || !kind?.shown.delete(id)) return false;
    kind.ended.delete(id);
    this.unlisted++;
    this.publish({ type: 'service.stop', sessionId: id, ending, forget: true, isRetired: true });
    return true;
  }

  private keep(item: KeptGroup | KeptService): void {
    const gone = this.history.add(item);
    if (gone.length > 0) this.publish({ type: 'service.trim', dropped: this.dropped });
    for (const old of gone) if ('service' in old) this.expire(old.service);
  }

  /** Forgets a released service once the history has dropped all its steps. */
  private expire(id: string): void {
    const kind = this.services.get(id)?.kind;
    if (kind?.members === 1) this.setAside(kind, id);
    else this.forget(id);
  }

  private setAside(kind: Kind, lastService?: string): void {
    this.unused.set(kind, lastService);
    const [oldest] = this.unused.keys();
    if (!oldest || this.unused.size <= MOST_UNUSED_KINDS) return;
    this.forget(this.unused.get(oldest));
    this.unused.delete(oldest);
    this.kinds.delete(oldest.key);
    this.droppedKinds++;
    this.publish({ type: 'service.trim', dropped: this.dropped });
  }

  private forget(id = ''): void {
    const ending = this.services.get(id)?.ending;
    if (!ending) return;
    this.remove(id);
    this.publish({ type: 'service.stop', sessionId: id, ending, forget: true });
  }

  private remove(id: string): void {
    const { kind, parent = '', isReleased } = this.services.get(id) ?? {};
    if (!kind) return;
    this.services.delete(id);
    this.services.get(parent)?.children.delete(id);
    kind.shown.delete(id);
    kind.ended.delete(id);
    kind.members--;
    if (!isReleased) kind.held--;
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
    for (const named of [service, this.services.get(step.sender ?? '')])
      if (named) named.lastGroup = this.groups + 1;
    if (context !== undefined) holder.context = context;
    if (plan !== undefined) this.heading = { ...this.heading, plan };
    coverStep(service.kind.coverage, service.machine.chart, step);
    return step;
  }

  private publish(
    message:
      | Registration
      | GroupMessage
      | Stop
      | Trim
      | ChoicePoints
      | Notice
      | Load
      | WayOutMessage
      | WorkbenchMessage,
  ): string {
    const text = JSON.stringify(message);
    this.backlog.add(text);
    this.onNews();
    return text;
  }
}

const inBatches = <Item>(items: readonly Item[]): Item[][] =>
  Array.from({ length: Math.ceil(items.length / SERVICES_IN_BATCH) }, (_, batch) =>
    items.slice(batch * SERVICES_IN_BATCH, (batch + 1) * SERVICES_IN_BATCH),
  );

const earlierMessage = (page: readonly KeptGroup[]): string =>
  `{"type":"service.earlier","events":[${page.map(({ text }) => text).join()}]}`;

function registration(
  id: string,
  service: Service,
  isFirst: boolean,
): Registration & Record<'machine' | 'state', string> {
  const {
    name,
    parent,
    machine,
    kind,
    value,
    context,
    controls,
    ending,
    seenAfter,
    endedAfter,
    choicePoints,
  } = service;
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
    choicePoints,
  };
}
