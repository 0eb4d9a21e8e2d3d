// Writes the trace of an app: JSON lines that describe its machines, its actors and each of their steps.
//
// XState's inspection events say when an actor appears and who sends it what, and `watch.ts` says what each event
// did. A listener is told of a machine or an actor once, just before it first needs to know. So starting a toggle and
// sending it one event writes four lines: `machine`, `actor`, and `steps` twice.
import type { AnyActorRef, AnyStateMachine, EventObject, InspectionEvent } from 'xstate';
import { fullNameOf, hasEnded, isRunning, machineOf } from './actors.ts';
import { childMachines } from './child-machines.ts';
import { describeLogicOf, describeMachine } from './descriptions.ts';
import { Frame, type Safely } from './frame.ts';
import { muteWhileIdle } from './mute.ts';
import { errorWords, plain } from './plain.ts';
import { ReorderBuffer } from './reorder-buffer.ts';
import { overrules, type Ending, type GapLine, type Line, type Order } from './trace.ts';
import { isSupportedActor, SUPPORTED_VERSIONS } from './versions.ts';
import { warn } from './warn.ts';
import { endingOf, watch, type Birth, type EventTrace, type ActorSnapshot, type Watchable } from './watch.ts';

/** A file or a connection, and what it has been told so far. */
interface Listener {
  write(line: string): void;
  readonly actors: WeakSet<WatchedActor>;
  /** Ids by text, so that the copies which `provide` makes are described once. */
  readonly machines: Map<string, string>;
  /** For a listener that can send events: strong references to its running actors, so that none is collected. */
  readonly held?: Set<WatchedActor>;
  /** For a listener that counts coverage: the machines described to it, whether or not they have run. */
  readonly counted?: WeakSet<AnyStateMachine>;
}

interface WatchedActor {
  /** The id of its current run. An actor that is started again gets a new one. */
  id: string;
  readonly actor: Watchable;
  /** Events that other actors have sent it and that it has yet to process, each with its sender. */
  readonly mailbox: { readonly event: EventObject; readonly from: AnyActorRef }[];
  birth?: Birth;
  /** Set as soon as it processes its stop. `ending` is set later, when that step is written out. */
  wasStopped?: boolean;
  /** Set while its start actions run. Calling it writes out the trace of the start. */
  finishStart?: (hasFailed: boolean) => void;
  ending?: Ending;
}

/** This many of the newest root actors are kept alive for an inspector that connects later. */
const KEPT_ROOTS = 10;

const UNSUPPORTED: GapLine = {
  type: 'gap',
  reason: `The inspector needs ${SUPPORTED_VERSIONS}, and does not watch this app's actors of another version.`,
};

const isWatchable = (ref: object | undefined): ref is Watchable => ref !== undefined && 'logic' in ref;
const snapshotOf = (actor: AnyActorRef): ActorSnapshot => actor.getSnapshot() as ActorSnapshot;

/** The trace of a start that was not watched: the actor was restored from a snapshot, or made while nobody listened. */
function unseenStart(actor: Watchable, isRestored: boolean): EventTrace {
  const now = snapshotOf(actor);
  const did = [{ kind: 'restore', name: '' } as const];
  const step = {
    event: { type: 'xstate.init' },
    asked: [],
    did,
    to: now.value ?? {},
    context: plain(now.context),
  };
  return { steps: isRestored ? [step] : [], ending: endingOf(now) };
}

/** Turns XState's inspection events into the lines of a trace. While nobody listens, it only remembers the roots. */
export class Tracer {
  private listeners: readonly Listener[] = [];
  private readonly watchedActors = new WeakMap<object, WatchedActor>();
  private readonly newestRoots: Watchable[] = [];
  /** Held weakly: an actor that nothing else holds is gone. */
  private readonly known = new Map<string, WeakRef<Watchable>>();
  private readonly collected = new FinalizationRegistry<string>((id) => this.known.delete(id));
  /** Keeps ids distinct where recordings are joined into one file. */
  private readonly prefix = Math.random().toString(36).slice(2, 10);
  private readonly queue = new ReorderBuffer();
  /** What could not be watched. A listener that comes later is told too. */
  private readonly gaps = new Set<GapLine>();
  private hasGivenUp = false;
  private serial = 0;

  readonly inspect = (inspected: InspectionEvent): void =>
    this.safely(() => {
      const actor = inspected.actorRef;
      const isNew = inspected.type === '@xstate.actor';
      if (this.hasGivenUp || !(isNew || this.isOn()) || !this.canWatch(actor)) return;
      if (isNew && !actor._parent) this.keepRoot(actor);
      if (this.isOn()) this.hear(inspected, actor);
    });

  /** After a fault the trace cannot be trusted, so the tracer says so and stops. The app carries on. */
  readonly safely: Safely = (work) => {
    try {
      return work();
    } catch (error) {
      if (!this.hasGivenUp) this.giveUp(error);
      return undefined;
    }
  };

  private readonly isOn = (): boolean => this.listeners.length > 0;

  /** Writes the actors that are running, and then all that happens. Call the returned function to stop. */
  listen(write: (line: string) => void, { canSend = false, countsCoverage = false } = {}): () => void {
    const held = canSend ? new Set<WatchedActor>() : undefined;
    const counted = countsCoverage ? new WeakSet<AnyStateMachine>() : undefined;
    const listener: Listener = { write, actors: new WeakSet(), machines: new Map(), held, counted };
    this.safely(() => {
      for (const gap of this.gaps) write(JSON.stringify(gap));
      if (this.hasGivenUp) return;
      this.listeners = [...this.listeners, listener];
      for (const actor of [...this.known.values()]) this.introduceRunning(listener, actor.deref());
    });
    return () => {
      held?.clear();
      this.listeners = this.listeners.filter((other) => other !== listener);
    };
  }

  idOf(actor: AnyActorRef): string | undefined {
    return this.watchedActors.get(actor)?.id;
  }

  obey({ actor, event }: Order): void {
    this.known.get(actor)?.deref()?.send(event);
  }

  private canWatch(actor: object | undefined): actor is Watchable {
    if (!isWatchable(actor)) return false;
    if (this.watchedActors.has(actor) || isSupportedActor(actor)) return true;
    if (!this.gaps.has(UNSUPPORTED)) this.reportGap(UNSUPPORTED);
    return false;
  }

  private reportGap(gap: GapLine): void {
    this.gaps.add(gap);
    warn(gap.reason);
    for (const listener of this.listeners) this.safely(() => listener.write(JSON.stringify(gap)));
  }

  private giveUp(error: unknown): void {
    this.hasGivenUp = true;
    const reason = `The inspector failed, and has stopped watching this app: ${errorWords(error)}`;
    this.reportGap({ type: 'gap', reason, isFinal: true });
    for (const { held } of this.listeners) held?.clear();
    this.listeners = [];
  }

  private keepRoot(root: Watchable): void {
    muteWhileIdle(root, this.inspect, this.isOn);
    if (this.newestRoots.push(root) > KEPT_ROOTS) this.newestRoots.shift();
    if (!this.isOn()) this.remember(root);
  }

  private hear(inspected: InspectionEvent, actor: Watchable): void {
    if (inspected.type === '@xstate.microstep') {
      const frame = Frame.current;
      if (!frame?.machine || frame.isInApp) return;
      const { value = {}, context } = inspected.snapshot as ActorSnapshot;
      frame.closeStart();
      frame.close(inspected._transitions[0]?.eventType === '' ? undefined : inspected.event, value, context);
    } else if (inspected.type === '@xstate.actor') {
      this.watchedOf(actor);
      const machine = machineOf(actor.logic);
      if (machine) for (const listener of this.listeners) this.count(listener, machine);
    } else if (inspected.type === '@xstate.event') {
      this.hearEvent(this.watchedOf(actor), inspected.event, inspected.sourceRef as AnyActorRef | undefined);
    }
  }

  private hearEvent(watched: WatchedActor, event: EventObject, source?: AnyActorRef): void {
    // XState names no source for an action's own call of `send`.
    const from = source ?? Frame.current?.actor;
    if (event.type === 'xstate.init') this.begin(watched, source);
    else if (from && !hasEnded(watched.actor)) watched.mailbox.push({ event, from });
  }

  private remember(actor: Watchable): string {
    const id = `${this.prefix}.${++this.serial}`;
    this.known.set(id, new WeakRef(actor));
    this.collected.register(actor, id);
    return id;
  }

  private watchedOf(actor: Watchable): WatchedActor {
    const found = this.watchedActors.get(actor);
    if (found) return found;
    const watched: WatchedActor = { id: this.remember(actor), actor, mailbox: [] };
    this.watchedActors.set(actor, watched);
    watch(actor, {
      safely: this.safely,
      isOn: this.isOn,
      onBirth: (birth) => (watched.birth = birth),
      onStarted: () => watched.finishStart?.(false),
      onEvent: (event) => {
        if (event.type === 'xstate.stop') watched.wasStopped = true;
        const place = watched.mailbox.findIndex((sent) => sent.event === event);
        // The actor has dropped any events that were sent before this one.
        const from = watched.mailbox.splice(0, place + 1).at(-1)?.from;
        const inOrder = this.queue.reserve();
        return (report) => inOrder(() => this.tell(watched, report, from));
      },
      onFailure: (error) => {
        watched.finishStart?.(true);
        if (!this.isOn()) return;
        const ending = endingOf({ status: 'error', error });
        this.queue.reserve()(() => this.tell(watched, { steps: [], ending }));
      },
    });
    return watched;
  }

  /**
   * @xstate/react stops an actor, puts its snapshot back and starts it again, as under StrictMode. The new run is
   * told as a new actor, which takes the place of the one that stopped.
   */
  private renew(watched: WatchedActor): void {
    this.known.delete(watched.id);
    watched.id = this.remember(watched.actor);
    watched.ending = undefined;
    for (const { actors } of this.listeners) actors.delete(watched);
  }

  private begin(watched: WatchedActor, parent?: AnyActorRef): void {
    const { actor } = watched;
    const isRestart = watched.wasStopped === true && snapshotOf(actor).status === 'active';
    const isRestored = isRestart || Boolean(actor.options.snapshot);
    const birth = (watched.birth ??= { report: unseenStart(actor, isRestored) });
    watched.wasStopped = false;
    const inOrder = this.queue.reserve();
    watched.finishStart = (hasFailed) => {
      watched.finishStart = undefined;
      const report = (hasFailed ? birth.cutShort?.() : undefined) ?? birth.report;
      inOrder(() => {
        if (isRestart) this.renew(watched);
        this.tell(watched, report, parent);
        watched.birth = undefined;
      });
    };
    if (!birth.cutShort) watched.finishStart(false);
  }

  private tell(watched: WatchedActor, { steps, rest, ending }: EventTrace, from?: AnyActorRef): void {
    if (watched.ending && !overrules(ending, watched.ending)) return;
    watched.ending = ending;
    const sender = from && this.idOf(from);
    const text = JSON.stringify({
      type: 'steps',
      actor: watched.id,
      sender,
      steps,
      rest,
      ending,
    } satisfies Line);
    for (const listener of this.listeners) {
      this.introduce(listener, watched);
      if (ending) listener.held?.delete(watched);
      if (steps.length > 0 || ending) listener.write(text);
    }
  }

  /** For a listener that has just come: an actor and its children, as they are at present. */
  private introduceRunning(listener: Listener, actor: AnyActorRef | undefined): void {
    if (!this.canWatch(actor)) return;
    const watched = this.watchedOf(actor);
    if (!isRunning(actor)) return;
    const { status, children = {} } = snapshotOf(actor);
    // It may have been started, or started again, while nobody listened.
    if (watched.ending && status === 'active') this.renew(watched);
    watched.birth = undefined;
    this.introduce(listener, watched);
    for (const child of Object.values(children)) this.introduceRunning(listener, child);
  }

  /** Gives the id by which the listener knows a machine, and describes it first if it is new. */
  private machineId(listener: Listener, description: string): string {
    const known = listener.machines.get(description);
    if (known !== undefined) return known;
    const id = `${this.prefix}.${++this.serial}`;
    listener.machines.set(description, id);
    listener.write(`{"type":"machine","id":"${id}",${description.slice(1)}`);
    return id;
  }

  /** Describes a machine and all that it can start, so that one which never runs is counted as untaken. */
  private count(listener: Listener, machine: AnyStateMachine): void {
    if (!listener.counted || listener.counted.has(machine)) return;
    listener.counted.add(machine);
    this.machineId(listener, describeMachine(machine));
    for (const child of childMachines(machine)) this.count(listener, child);
  }

  private introduce(listener: Listener, watched: WatchedActor): void {
    if (listener.actors.has(watched)) return;
    listener.actors.add(watched);
    listener.held?.add(watched);
    const { id, actor, birth } = watched;
    const parent = actor._parent && this.watchedActors.get(actor._parent);
    const machine = this.machineId(listener, describeLogicOf(actor));
    const now = snapshotOf(actor);
    const { to: value, context } = birth?.report.steps[0] ?? {
      to: now.value ?? {},
      context: plain(now.context),
    };
    const line: Line = {
      type: 'actor',
      id,
      name: fullNameOf(actor),
      machine,
      parent: parent?.id,
      value,
      context,
    };
    listener.write(JSON.stringify(line));
  }
}
