import type { StateValue } from 'xstate';
import { eventLabel, inXState4, type Chart } from '../../../src/statechart/chart.ts';
import type { Drawable } from '../../../src/statechart/drawable.ts';
import { readChart } from '../../../src/statechart/read-chart.ts';
import { isObject, listOf, textOf, type Json, type JsonObject } from '../../../src/util/json.ts';
import { truncate } from '../../../src/util/truncate.ts';
import type { Ending } from '../../client/trace.ts';
import type { Journal, Observation } from '../../journal/journal.ts';
import { WEIGHT, type MachineEvent } from '../../journal/protocol.ts';
import { inferTransitions } from './infer-transitions.ts';
import { withLosses } from './losses.ts';
import { isAsked } from './way-out.ts';

/** Actors that have ended make room for others, oldest first. An app is refused only for those that are running. */
const LIMITS = { actors: 5000, characters: 32_000_000 };
const DEEPEST = 200;
const FAILURE = 'xstate.error.actor.';

/** Refuses what is nested so deep that working on it could overflow the stack. */
export function parseObject(text: unknown): JsonObject {
  const isTooDeep = (value: unknown, depth: number): boolean =>
    typeof value === 'object' &&
    value !== null &&
    (depth > DEEPEST || Object.values(value).some((inner) => isTooDeep(inner, depth + 1)));
  let value: unknown;
  try {
    value = JSON.parse(textOf(text) ?? '');
  } catch {
    throw new TypeError('it sent something that is not JSON');
  }
  if (!isObject(value)) throw new TypeError('it sent something that is not a JSON object');
  if (isTooDeep(value, 1)) throw new RangeError(`it sent JSON nested more than ${DEEPEST} deep`);
  return value;
}

export function stateValueOf(value: Json | undefined): StateValue {
  if (!isObject(value)) return textOf(value) ?? {};
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, stateValueOf(inner)]));
}

/** A promise or a callback has no context, so its input and output are shown instead. */
function dataOf({ context, input, output, error }: JsonObject): Json | undefined {
  const others = Object.entries({ input, output, error }).filter(([, value]) => value !== undefined);
  return context ?? (others.length > 0 ? Object.fromEntries(others) : undefined);
}

/** @statelyai/inspect sends an `Error` as `{}`. */
function errorWords(error: Json | undefined): string | undefined {
  const words = textOf(isObject(error) ? error.message : error) ?? JSON.stringify(error);
  return error === undefined || words === '{}' ? undefined : truncate(words, 10_000);
}

/** XState 5 has a `status`, and XState 4 only `done`. */
function endingOf({ status, done, output, error }: JsonObject): Ending | undefined {
  if (status === 'done' || done === true) return { status: 'done', output };
  if (status === 'error') return { status: 'failed', error: errorWords(error) };
  return status === 'stopped' ? { status } : undefined;
}

/** XState 5 names an actor invoked without an id by its place, like `0.player.loading`. Its source says more. */
export function invokedAs(name = '', parent?: Chart): string | undefined {
  const [, place, owner] = /^(\d+)\.(.*)/.exec(name) ?? [];
  const state = parent?.states.find(({ path }) => [parent.id, ...path].join('.') === owner);
  const source = state?.invokes[Number(place)];
  return source === 'inline code' || source?.startsWith('xstate.') ? undefined : source;
}

/** @statelyai/inspect sorts keys and cuts what is deep, and XState 4 has rules of its own. */
type Via = '@statelyai/inspect' | 'XState 4';

function drawableOf(text: string, via?: Via): Drawable {
  const definition = parseObject(text);
  const chart = readChart(definition);
  if (via === 'XState 4') return { definition, chart: inXState4(chart) };
  return { definition, chart: via ? withLosses(definition, chart) : chart };
}

export interface NewActor {
  readonly session: string;
  readonly name?: string;
  readonly parent?: string;
  /** The machine as JSON text. */
  readonly definition: string;
  readonly via?: Via;
  readonly snapshot: JsonObject;
  readonly send?: (event: MachineEvent) => void;
}

/** A step whose transitions are known, without what the app and the journal add to it. */
export type KnownStep = Omit<Observation, 'service'>;

interface Actor {
  readonly service: string;
  readonly definition: string;
  readonly machine: Drawable;
  characters: number;
  /** As JSON text, where steps are inferred. */
  context?: string;
  /** How many steps have been inferred. */
  steps: number;
  /** Its id among its parent's children, and the parent's `steps` when it came. */
  readonly birth: { readonly id?: string; readonly parent: string; readonly steps: number };
}

/** The actors of one connection from someone else's program, whichever XState it uses. */
export class ForeignApp {
  private readonly actors = new Map<string, Actor>();
  private readonly machines = new Map<string, { readonly machine: Drawable; users: number }>();
  private readonly stopped = new Set<string>();
  private characters = 0;

  constructor(
    readonly journal: Journal,
    private readonly limits = LIMITS,
  ) {}

  has(session: string): boolean {
    return this.actors.has(session);
  }

  serviceOf(session: string): string | undefined {
    return this.actors.get(session)?.service;
  }

  chartOf(session: string): Chart | undefined {
    return this.actors.get(session)?.machine.chart;
  }

  register({
    session,
    name,
    parent = this.invokerOf(name),
    definition,
    via,
    snapshot,
    send,
  }: NewActor): void {
    this.forget(session);
    const { actors } = this.limits;
    if (!this.makeRoom(() => this.actors.size < actors))
      throw new RangeError(`it has more than ${actors} actors`);
    const machine = this.machineFor(definition, via);
    const events = machine.chart.transitions.filter(
      ({ trigger, event, label }) => trigger === 'event' && event === label,
    );
    const accepts = [...new Set(events.map(({ event }) => event))].filter((event) => !event.includes('*'));
    const service = this.journal.add({
      name: truncate(
        invokedAs(name, this.actors.get(parent)?.machine.chart) ?? name ?? machine.chart.id,
        100,
      ),
      machine,
      key: definition,
      parent: this.actors.get(parent)?.service,
      value: stateValueOf(snapshot.value),
      context: dataOf(snapshot),
      controls: send && { accepts, isOpen: true, send },
    });
    const context = JSON.stringify(snapshot.context);
    const birth = { id: name, parent, steps: this.actors.get(parent)?.steps ?? 0 };
    const actor = { service, definition, machine, characters: 0, context, steps: 0, birth };
    this.actors.set(session, actor);
    this.weigh(actor, snapshot);
  }

  /** For an app that reports only where each event left it. */
  step(session: string, sent: Json | undefined, snapshot: JsonObject): void {
    const actor = this.actors.get(session);
    if (!actor) return;
    const { chart } = actor.machine;
    const fields = isObject(sent) ? sent : {};
    const event = { ...fields, type: textOf(fields.type) || '(unnamed event)' };
    const to = stateValueOf(snapshot.value);
    const [from, context] = [this.journal.valueOf(actor.service), JSON.stringify(snapshot.context)];
    const considered = isAsked(event.type)
      ? inferTransitions(chart, from, event.type, to, context !== actor.context)
      : [];
    actor.context = context;
    const weight = chart.states.length > 1 || considered.length > 0 ? WEIGHT.routine : WEIGHT.background;
    const ending = endingOf(snapshot);
    if (event.type.startsWith(FAILURE))
      this.failChild(session, event.type.slice(FAILURE.length), fields.error);
    actor.steps++;
    this.record(session, [{ event, to, considered, weight, context: dataOf(snapshot), ending }]);
  }

  /** The steps that one event caused. */
  record(session: string, steps: readonly KnownStep[]): void {
    const actor = this.actors.get(session);
    const [first] = steps;
    if (!actor || !first) return;
    const { service, machine } = actor;
    const context = steps.findLast((step) => step.context !== undefined)?.context;
    if (context !== undefined) this.weigh(actor, context);
    this.journal.record(
      truncate(eventLabel(machine.chart, first.event.type), 200),
      steps.map((step) => ({ ...step, service })),
    );
    const ending = steps.at(-1)?.ending;
    if (ending) this.stop(session, ending);
  }

  /** Ends an actor if this snapshot is its last. */
  settle(session: string, snapshot: JsonObject): void {
    const ending = endingOf(snapshot);
    if (ending) this.stop(session, ending);
  }

  stop(session: string, ending: Ending = { status: 'stopped' }): void {
    const actor = this.actors.get(session);
    if (!actor) return;
    this.journal.stop(actor.service, ending);
    this.stopped.add(session);
  }

  /** The app has gone. */
  stopAll(): void {
    for (const { service } of this.actors.values()) this.journal.stop(service, { status: 'disconnected' });
  }

  forgetAll(): void {
    for (const session of [...this.actors.keys()]) this.forget(session);
  }

  /** @statelyai/inspect tells of a machine's failure only by its parent's event. A retry may have the same id by then. */
  private failChild(parent: string, id: string, error?: Json): void {
    const { steps = 0 } = this.actors.get(parent) ?? {};
    const [child] =
      [...this.actors].findLast(
        ([, { birth }]) => birth.parent === parent && birth.id === id && birth.steps < steps,
      ) ?? [];
    if (child !== undefined) this.stop(child, { status: 'failed', error: errorWords(error) });
  }

  /** XState 4's server names no parents. One is known if only one living actor invokes a child of this id. */
  private invokerOf(name?: string): string {
    const invokes = (state: Json | undefined): boolean =>
      isObject(state) &&
      (listOf(state.invoke).some(
        (each) => isObject(each) && each.type === 'xstate.invoke' && each.id === name,
      ) ||
        Object.values(isObject(state.states) ? state.states : {}).some(invokes));
    const machines = new Set(
      [...this.machines.values()].flatMap(({ machine }) => (invokes(machine.definition) ? machine : [])),
    );
    if (machines.size === 0) return '';
    const fitting = [...this.actors].filter(
      ([session, { machine }]) => machines.has(machine) && !this.stopped.has(session),
    );
    return fitting.length === 1 ? (fitting[0]?.[0] ?? '') : '';
  }

  /** Forgets ended actors until there is room, and returns whether there is. */
  private makeRoom(hasRoom: () => boolean): boolean {
    for (const session of this.stopped) {
      if (hasRoom()) break;
      this.forget(session);
    }
    return hasRoom();
  }

  private forget(session: string): void {
    const actor = this.actors.get(session);
    if (!actor) return;
    this.actors.delete(session);
    this.stopped.delete(session);
    this.characters -= actor.characters;
    this.journal.release(actor.service);
    const shared = this.machines.get(actor.definition);
    if (!shared || --shared.users > 0) return;
    this.machines.delete(actor.definition);
    this.characters -= actor.definition.length;
  }

  private machineFor(text: string, via?: Via): Drawable {
    let shared = this.machines.get(text);
    if (!shared) {
      shared = { machine: this.journal.machineFor(text) ?? drawableOf(text, via), users: 0 };
      this.machines.set(text, shared);
      this.characters += text.length;
    }
    shared.users++;
    return shared.machine;
  }

  private weigh(actor: Actor, data: Json): void {
    const characters = JSON.stringify(data).length;
    this.characters += characters - actor.characters;
    actor.characters = characters;
    if (!this.makeRoom(() => this.characters <= this.limits.characters))
      throw new RangeError(`its machines and states take more than ${this.limits.characters / 1e6} MB`);
  }
}

/** A disconnected app's actors stay listed until the next app connects, which is usually the same one restarted. */
export class Succession {
  private readonly departed = new Set<ForeignApp>();

  constructor(private readonly journal: Journal) {}

  arrive(): ForeignApp {
    for (const old of this.departed) old.forgetAll();
    this.departed.clear();
    return new ForeignApp(this.journal);
  }

  depart(app: ForeignApp): void {
    app.stopAll();
    this.departed.add(app);
  }
}
