import type { AnyActorLogic, AnyActorRef, EventObject, InspectionEvent } from 'xstate';
import { fullNameOf, isMachine, isRunning, nameOf } from './actors.ts';
import { chartOf } from './describe.ts';
import { Frame } from './frame.ts';
import { muteWhileIdle } from './mute.ts';
import { plain } from './plain.ts';
import { probe } from './probes.ts';
import { ReportQueue } from './report-queue.ts';
import { overrules, type Ending, type Line, type Order } from './trace.ts';
import { endingOf, watch, type Birth, type Report, type Standing, type Watchable } from './watch.ts';

/** A file or a connection, and what it has been told so far. */
interface Listener {
  write(line: string): void;
  readonly actors: WeakSet<Subject>;
  /** Ids by text, so that the copies which `provide` makes are described once. */
  readonly machines: Map<string, string>;
  /** Where a reader can send events: those that it is shown as running, which must be there to take them. */
  readonly held?: Set<Subject>;
}

interface Subject {
  readonly id: string;
  readonly actor: Watchable;
  /** Events on their way to it from other actors. */
  readonly post: { readonly event: EventObject; readonly from: AnyActorRef }[];
  birth?: Birth;
  /** While the actions of its start are running: tells of that start. */
  finishStart?: (hasFailed: boolean) => void;
  ending?: Ending;
}

/** An app need not keep an actor that it has started. So many of the newest roots wait for a later inspector. */
const KEPT_ROOTS = 10;

const isWatchable = (ref: object | undefined): ref is Watchable => ref !== undefined && 'logic' in ref;
const standingOf = (actor: AnyActorRef): Standing => actor.getSnapshot() as Standing;

/** Of an actor that was restored from a snapshot, or made while nobody listened. */
function unseenStart(actor: Watchable): Report {
  const now = standingOf(actor);
  const did = [{ kind: 'restore', name: '' } as const];
  const step = {
    event: { type: 'xstate.init' },
    asked: [],
    did,
    to: now.value ?? {},
    context: plain(now.context),
  };
  return { steps: actor.options.snapshot ? [step] : [], ending: endingOf(now) };
}

const descriptions = new WeakMap<AnyActorLogic, string>();

function descriptionOf(actor: Watchable): string {
  const { logic, src } = actor;
  if (!isMachine(logic)) {
    const id = typeof src === 'string' && !src.startsWith('xstate.') ? src : nameOf(actor);
    return JSON.stringify({ definition: JSON.stringify({ id }), parts: [] });
  }
  const text =
    descriptions.get(logic) ??
    JSON.stringify({ definition: JSON.stringify(chartOf(logic)), parts: probe(logic) });
  descriptions.set(logic, text);
  return text;
}

/** Turns XState's inspection events into the lines of a trace. While nobody listens, it only remembers the roots. */
export class Tracer {
  private listeners: readonly Listener[] = [];
  private readonly subjects = new WeakMap<object, Subject>();
  private readonly newestRoots: Watchable[] = [];
  /** Held weakly: an actor that nothing else holds is gone. */
  private readonly known = new Map<string, WeakRef<Watchable>>();
  private readonly collected = new FinalizationRegistry<string>((id) => this.known.delete(id));
  /** Several tracers may write to one file, as jest loads every module again for each test file. */
  private readonly prefix = Math.random().toString(36).slice(2, 10);
  private readonly queue = new ReportQueue();
  private serial = 0;

  readonly inspect = (inspected: InspectionEvent): void => {
    if (
      inspected.type === '@xstate.actor' &&
      isWatchable(inspected.actorRef) &&
      !inspected.actorRef._parent
    ) {
      muteWhileIdle(inspected.actorRef, this.inspect, this.isOn);
      if (this.newestRoots.push(inspected.actorRef) > KEPT_ROOTS) this.newestRoots.shift();
      if (!this.isOn()) this.remember(inspected.actorRef);
    }
    if (this.isOn()) this.hear(inspected);
  };

  private readonly isOn = (): boolean => this.listeners.length > 0;

  /** Tells `write` of the actors that are running, then of all that happens, until what it returns is called. */
  listen(write: (line: string) => void, { canSend = false } = {}): () => void {
    const held = canSend ? new Set<Subject>() : undefined;
    const listener: Listener = { write, actors: new WeakSet(), machines: new Map(), held };
    this.listeners = [...this.listeners, listener];
    const visit = (actor: AnyActorRef | undefined): void => {
      if (!isWatchable(actor)) return;
      const subject = this.subjectOf(actor);
      if (!isRunning(actor)) return;
      this.introduce(listener, subject);
      Object.values(standingOf(actor).children ?? {}).forEach(visit);
    };
    for (const actor of [...this.known.values()]) visit(actor.deref());
    return () => {
      held?.clear();
      this.listeners = this.listeners.filter((other) => other !== listener);
    };
  }

  idOf(actor: AnyActorRef): string | undefined {
    return this.subjects.get(actor)?.id;
  }

  obey({ actor, event }: Order): void {
    this.known.get(actor)?.deref()?.send(event);
  }

  private hear(inspected: InspectionEvent): void {
    if (inspected.type === '@xstate.microstep') {
      const frame = Frame.current;
      if (!frame?.machine || frame.isInApp) return;
      const { value = {}, context } = inspected.snapshot as Standing;
      frame.closeStart();
      frame.close(inspected._transitions[0]?.eventType === '' ? undefined : inspected.event, value, context);
    } else if (inspected.type === '@xstate.actor' && isWatchable(inspected.actorRef)) {
      this.subjectOf(inspected.actorRef);
    } else if (inspected.type === '@xstate.event' && isWatchable(inspected.actorRef)) {
      const subject = this.subjectOf(inspected.actorRef);
      const { event } = inspected;
      const source = inspected.sourceRef as AnyActorRef | undefined;
      // XState names no source for an action's own call of `send`.
      const from = source ?? Frame.current?.actor;
      if (event.type === 'xstate.init') this.begin(subject, source);
      else if (from && !subject.ending) subject.post.push({ event, from });
    }
  }

  private remember(actor: Watchable): string {
    const id = `${this.prefix}.${++this.serial}`;
    this.known.set(id, new WeakRef(actor));
    this.collected.register(actor, id);
    return id;
  }

  private subjectOf(actor: Watchable): Subject {
    const found = this.subjects.get(actor);
    if (found) return found;
    const subject: Subject = { id: this.remember(actor), actor, post: [] };
    this.subjects.set(actor, subject);
    watch(actor, {
      isOn: this.isOn,
      onBirth: (birth) => (subject.birth = birth),
      onStarted: () => subject.finishStart?.(false),
      onEvent: (event) => {
        const place = subject.post.findIndex((letter) => letter.event === event);
        // Letters before this one were thrown away unread.
        const from = subject.post.splice(0, place + 1).at(-1)?.from;
        const inOrder = this.queue.take();
        return (report) => inOrder(() => this.tell(subject, report, from));
      },
      onFailure: (error) => {
        subject.finishStart?.(true);
        if (!this.isOn()) return;
        const ending = endingOf({ status: 'error', error });
        this.queue.take()(() => this.tell(subject, { steps: [], ending }));
      },
    });
    return subject;
  }

  private begin(subject: Subject, parent?: AnyActorRef): void {
    const birth = (subject.birth ??= { report: unseenStart(subject.actor) });
    const inOrder = this.queue.take();
    subject.finishStart = (hasFailed) => {
      subject.finishStart = undefined;
      const report = (hasFailed ? birth.cutShort?.() : undefined) ?? birth.report;
      inOrder(() => {
        this.tell(subject, report, parent);
        subject.birth = undefined;
      });
    };
    if (!birth.cutShort) subject.finishStart(false);
  }

  private tell(subject: Subject, { steps, rest, ending }: Report, from?: AnyActorRef): void {
    if (subject.ending && !overrules(ending, subject.ending)) return;
    subject.ending = ending;
    const sender = from && this.idOf(from);
    const text = JSON.stringify({
      type: 'steps',
      actor: subject.id,
      sender,
      steps,
      rest,
      ending,
    } satisfies Line);
    for (const listener of this.listeners) {
      this.introduce(listener, subject);
      if (ending) listener.held?.delete(subject);
      if (steps.length > 0 || ending) listener.write(text);
    }
  }

  private introduce(listener: Listener, subject: Subject): void {
    if (listener.actors.has(subject)) return;
    listener.actors.add(subject);
    listener.held?.add(subject);
    const { id, actor, birth } = subject;
    const parent = actor._parent && this.subjects.get(actor._parent);
    const description = descriptionOf(actor);
    let machine = listener.machines.get(description);
    if (machine === undefined) {
      listener.machines.set(description, (machine = `${this.prefix}.${++this.serial}`));
      listener.write(`{"type":"machine","id":"${machine}",${description.slice(1)}`);
    }
    const now = standingOf(actor);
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
