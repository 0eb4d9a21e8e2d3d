import type { MachineEvent } from '../../../inspector/journal/protocol.ts';
import type { Chart } from '../../../src/statechart/chart.ts';
import { activeStates } from '../../../src/statechart/configurations.ts';
import { isLarge } from '../../chart/layout.ts';
import type { LayoutChoices } from '../../chart/placed.ts';
import { recall, remember } from './address.ts';
import { addresseeOf, successorOf } from './addressee.ts';
import type { Arrangement, Request } from './camera.ts';
import { Drawings, type PageEngine } from './drawings.ts';
import type { Extension } from './extension.ts';
import { serviceToOpen } from './family.ts';
import { namesOf, readFilter } from './filter.ts';
import { Folds } from './folds.ts';
import { past, present, type Moment } from './moment.ts';
import {
  Recording,
  type RecordedGroup,
  type Entry,
  type Machine,
  type Message,
  type Service,
} from './recording.ts';
import { RowCache, type Row } from './rows.ts';
import { statesAround, type Part } from './selection.ts';
import { sendableTransitions } from './sending.ts';
import type { Link, Send, Transport } from './transport.ts';

/** How the reader has arranged one picture. It outlives the picture, a reconnection and a reloaded world. */
interface FoldedArrangement extends Arrangement {
  readonly folds: Folds;
}

/** Of the stage, as width over height. A layout that followed every resize would not stay put. */
const stageShape = (): number => (innerWidth < innerHeight ? 0.8 : 1.45);

/** Everything that the page shows, and all that the reader has chosen. The parts only draw it. */
export class Viewer {
  recording = new Recording({ title: '', through: 0 });
  link: Link = 'connecting';
  notice?: string;
  /** Where the history can be had as one file. */
  historyAddress?: string | undefined;
  filter = recall('filter') ?? '';
  /** Whether the panel of the selection is in front of the others. */
  showsSelection = false;
  request?: Request;
  /** How the controls send an event to the service that they name, with any payload that has been typed. */
  sender?: { readonly service: Service; send(type: string): void };
  /** Whether the stage has the sequence diagram in place of a chart. */
  showsMessages = false;
  /** Whether it has the order of a world's puzzles. */
  showsOrder = false;
  extension?: Extension;
  readonly unfolded = new Set<number>();
  readonly drawings: Drawings;
  /** The service that the reader opened. Absent in the overview. */
  opened?: Service;
  /** Chooses the overview's service. */
  follow = ({ followed }: Recording): Service | undefined => followed?.service;
  selection?: { readonly chart: Chart; readonly part: Part };
  arrangements = new Map<string, FoldedArrangement>();
  private frozen?: Moment;
  /** The service of a step chosen from history, which takes the stage until the reader opens another. */
  private visited?: Service;
  /** The name of the opened service, while the page waits for it to be registered again. */
  private reopen = recall('machine');
  /** What the camera keeps in view in place of the active states, until the next step. */
  private attention?: { readonly chart: Chart; readonly part: Part; readonly steps: number };
  /** The service that the controls last named. */
  private addressee?: Service;
  private isDue = false;
  private isHeld = false;
  private readonly rowCache = new RowCache();
  /** While catching up nothing is drawn, or history would flash past. */
  private awaited = 0;
  private onDrawn?: () => void;
  private readonly post: Send;

  constructor(
    transport: Transport,
    engine: PageEngine,
    private readonly draw: () => void,
  ) {
    this.drawings = new Drawings(engine, () => this.changed());
    this.post = transport(
      (message) => this.receive(message),
      (link) => {
        this.link = link;
        // A new connection begins with a reset message, which will redraw the page.
        if (link !== 'open') this.changed();
      },
      () => new Promise((resolve) => (this.onDrawn = resolve)),
    );
  }

  get moment(): Moment {
    return this.frozen ?? present(this.recording);
  }

  /** The service on the stage. */
  get shown(): Service | undefined {
    const [first] = this.recording.services.values();
    return (
      this.visited ??
      this.opened ??
      (this.frozen ? this.frozen.entry?.service : this.follow(this.recording)) ??
      this.recording.firstPuzzle ??
      first
    );
  }

  /** The service that plays typed lines, if this is a game. */
  get game(): Service | undefined {
    const [first] = this.recording.services.values();
    return first?.accepts === 'lines' ? first : undefined;
  }

  get rows(): readonly Row[] {
    const { recording, filter, unfolded, opened } = this;
    const names = filter === '' ? [] : recording.everyService.flatMap(namesOf);
    return this.rowCache.get(recording.groups, readFilter(filter, names), unfolded, opened);
  }

  /** The selected part of the chart on the stage. */
  get selected(): Part | undefined {
    return this.selection?.chart === this.shown?.machine.chart ? this.selection?.part : undefined;
  }

  get attended(): Part | undefined {
    const { attention, shown, recording } = this;
    return attention?.chart === shown?.machine.chart && attention?.steps === recording.steps
      ? attention.part
      : undefined;
  }

  /** The transitions on the stage whose events can be sent. In the past none can, since the chart is not as it is now. */
  get sendable(): ReadonlySet<number> {
    const { shown, link, frozen } = this;
    return new Set(shown && link === 'open' && !frozen ? sendableTransitions(shown) : []);
  }

  /** How a service's chart is to be laid out now. */
  choicesFor(service: Service): LayoutChoices {
    if (this.drawings.engine.isFixed) return {};
    const { chart } = service.machine;
    const { folds, camera } = this.arrangementOf(service.machine);
    const around = this.selection?.chart === chart ? statesAround(chart, this.selection.part) : [];
    const needed = [...activeStates(chart, this.moment.valueOf(service)), ...around];
    // What a reader who has moved the camera is looking at must not fold away.
    const collapsed = folds.follow(chart, needed, camera !== undefined);
    return { collapsed, shape: isLarge(chart) ? stageShape() : undefined };
  }

  /** Selects a part of the chart on the stage, where it is. */
  select(part: Part | undefined): void {
    this.selection = part && this.shown && { chart: this.shown.machine.chart, part };
    this.showsSelection = part !== undefined;
    if (!part) this.attention = undefined;
    this.changed();
  }

  /** With no part, the camera goes back to the active states. */
  attendTo(part: Part | undefined): void {
    this.attention = part &&
      this.shown && { chart: this.shown.machine.chart, part, steps: this.recording.steps };
    this.changed();
  }

  /** Selects a part of any chart, and brings it into view. */
  reveal(chart: Chart, part: Part): void {
    if (this.shown?.machine.chart !== chart) {
      const running = [...this.recording.machines.values()].find((machine) => machine.chart === chart);
      const service =
        serviceToOpen(running?.services ?? []) ??
        this.recording.everyService.findLast(({ machine }) => machine.chart === chart);
      if (!service) return;
      this.open(service);
    }
    if (this.shown) this.arrangementOf(this.shown.machine).folds.release(chart, statesAround(chart, part));
    this.selection = { chart, part };
    this.showsMessages = this.showsOrder = false;
    this.request = { isClose: true };
    this.attendTo(part);
  }

  /** Sends an event to the service on the stage. */
  sendToShown(type: string): void {
    const { shown, sender } = this;
    if (sender && sender.service === shown) sender.send(type);
    else if (shown) this.send(shown, { type });
  }

  /** The service for the controls to name. While they are in use it stays the one that they named, even if that ends. */
  address(isInUse: boolean): Service | undefined {
    const { recording, opened, shown, addressee } = this;
    const named = addressee && successorOf(recording, addressee);
    this.addressee = named && isInUse ? named : addresseeOf(recording, { opened, shown, named });
    return this.addressee;
  }

  /** While it is held the page is not drawn again. */
  hold(isHeld: boolean): void {
    if (isHeld === this.isHeld) return;
    this.isHeld = isHeld;
    if (!isHeld) this.changed();
  }

  arrangementOf(picture: Machine | 'map' | 'order'): FoldedArrangement {
    const key = typeof picture === 'string' ? picture : `${picture.chart.id} ${picture.chart.states[1]?.key}`;
    const arrangement = this.arrangements.get(key) ?? { folds: new Folds() };
    this.arrangements.set(key, arrangement);
    return arrangement;
  }

  /** However many changes come, the page is drawn once a frame. */
  changed(): void {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      if (this.isHeld || (this.awaited > 0 && this.link === 'open')) return;
      this.draw();
      remember('machine', this.opened?.name ?? this.reopen);
      remember('filter', this.filter);
      if (!this.onDrawn || !this.prepareChart()) return;
      this.onDrawn();
      this.onDrawn = undefined;
    });
  }

  change(make: () => unknown): void {
    make();
    this.changed();
  }

  open(service: Service | undefined): void {
    [this.opened, this.visited] = [service, undefined];
    this.addressee = this.reopen = undefined;
    this.showsOrder = false;
    this.changed();
  }

  /** Shows the time of a step, or of a step group that has no steps, or with neither, the present. */
  choose(time: Entry | RecordedGroup | undefined): void {
    const group = time && 'step' in time ? time.group : time;
    // The past is worked out from all the steps since.
    if (group && group.id <= this.recording.groupsBefore)
      return this.change(() => (this.notice = 'The history does not go back that far any more.'));
    this.frozen = time && past(this.recording, time);
    this.visited = this.frozen?.entry?.service;
    this.attention = undefined;
    this.request = time && { isClose: false };
    this.changed();
  }

  /** Moves through the times that the timeline shows. Past the last lies the present. */
  travel(direction: -1 | 1): void {
    const { group, entry } = this.moment;
    const times = this.rows.flatMap((row): Entry | RecordedGroup | [] =>
      row.kind === 'entry' ? row.entry : row.group.entries.length === 0 ? row.group : [],
    );
    const fromNow = (time: Entry | RecordedGroup): number => {
      if (!group) return -1;
      return 'step' in time
        ? time.group.id - group.id || time.number - (entry?.number ?? 0)
        : time.id - group.id;
    };
    if (direction === 1) return this.choose(times.find((time) => fromNow(time) > 0));
    this.choose(times.findLast((time) => fromNow(time) < 0) ?? entry ?? group);
  }

  send(service: Pick<Service, 'id'>, event: MachineEvent): void {
    if (this.link !== 'open') return;
    this.post(service.id, event);
    this.notice = undefined;
    this.choose(undefined);
  }

  /** Asks for the drawing of the chart on the stage, and says whether there is nothing to wait for. */
  private prepareChart(): boolean {
    const { shown } = this;
    return !shown || this.drawings.get(shown.machine.chart, this.choicesFor(shown), true) !== undefined;
  }

  private receive(message: Message): void {
    this.awaited = message.type === 'service.reset' ? message.following : this.awaited - 1;
    this.take(this.extension?.hear(message) ?? message);
    if (this.awaited > 0) return;
    this.extension?.onHeard();
    // Caught up. Asking now, and not while drawing, can put the chart in the very first frame.
    if (this.awaited === 0) this.prepareChart();
    this.changed();
  }

  /** The machine that the reader opened stays open when a new service of the same name takes its place. */
  private reopenIfReplaced(name: string, id: string): void {
    const { services } = this.recording;
    if (this.opened?.name === name && !services.has(this.opened.id))
      [this.reopen, this.opened] = [name, undefined];
    if (name !== this.reopen) return;
    this.opened ??= services.get(id);
    this.reopen = undefined;
  }

  private take(message: Message): void {
    switch (message.type) {
      case 'service.reset':
        this.recording = new Recording(message);
        this.reopen = this.opened?.name ?? this.reopen;
        this.opened = this.visited = this.frozen = undefined;
        this.unfolded.clear();
        // An app's charts have no layouts made at build time, so elkjs will be needed.
        if (message.waiting !== undefined || message.source) this.drawings.engine.warmUp?.();
        document.title = `${message.title} · questchart`;
        return;
      case 'service.register':
        this.recording.take(message);
        if (!message.isRetired) this.reopenIfReplaced(message.id, message.sessionId);
        return;
      case 'service.stop':
        this.recording.take(message);
        if (!message.forget || this.opened?.id !== message.sessionId) return;
        [this.reopen, this.opened] = [this.opened.name, undefined];
        return;
      case 'service.notice':
        this.notice = message.text;
        return;
      default:
        this.recording.take(message);
    }
  }
}
