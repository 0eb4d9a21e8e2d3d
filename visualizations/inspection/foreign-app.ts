import type { StateValue } from 'xstate';
import { isObject, shorten, textOf, type Json, type JsonObject } from '../../src/statechart/json.ts';
import { eventLabel, type Chart } from '../chart/chart.ts';
import type { Drawable } from '../chart/drawable.ts';
import { lossesOf } from '../chart/losses.ts';
import { readChart } from '../chart/read-chart.ts';
import { guess } from './guess.ts';
import type { Journal } from './journal.ts';
import { WEIGHT, type MachineEvent } from './protocol.ts';

const MOST_ACTORS = 5000;
const MOST_STOPPED = 200;
const MOST_CHARACTERS = 32_000_000;
const DEEPEST = 200;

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

function stateValueOf(value: Json | undefined): StateValue {
  if (!isObject(value)) return textOf(value) ?? {};
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, stateValueOf(inner)]));
}

/** Actors that are no machines have no context, but their input and output are as telling. */
function dataOf({ context, input, output, error }: JsonObject): Json | undefined {
  const others = Object.entries({ input, output, error }).filter(([, value]) => value !== undefined);
  return context ?? (others.length > 0 ? Object.fromEntries(others) : undefined);
}

/** XState 5 names an actor invoked without an id by its place, like `0.player.loading`. Its source says more. */
function invokedAs(name = '', parent?: Chart): string | undefined {
  const [, place, owner] = /^(\d+)\.(.*)/.exec(name) ?? [];
  const state = parent?.states.find(({ path }) => [parent.id, ...path].join('.') === owner);
  const source = state?.invokes[Number(place)];
  return source === 'inline code' || source?.startsWith('xstate.') ? undefined : source;
}

export interface NewActor {
  readonly session: string;
  readonly name?: string;
  readonly parent?: string;
  /** The machine as JSON text. */
  readonly definition: string;
  /** Whether it came through @statelyai/inspect, which sorts keys and cuts what is deep. */
  readonly isLossy?: boolean;
  readonly snapshot: JsonObject;
  readonly send?: (event: MachineEvent) => void;
}

interface Actor {
  readonly service: string;
  readonly definition: string;
  readonly machine: Drawable;
  characters: number;
}

/** The actors of one connection from someone else's program, whichever XState it uses. */
export class ForeignApp {
  private readonly actors = new Map<string, Actor>();
  private readonly machines = new Map<string, { readonly machine: Drawable; users: number }>();
  private readonly stopped = new Set<string>();
  private characters = 0;

  constructor(private readonly journal: Journal) {}

  has(session: string): boolean {
    return this.actors.has(session);
  }

  chartOf(session: string): Chart | undefined {
    return this.actors.get(session)?.machine.chart;
  }

  register({ session, name, parent = '', definition, isLossy = false, snapshot, send }: NewActor): void {
    this.forget(session);
    if (this.actors.size >= MOST_ACTORS) throw new RangeError(`it has more than ${MOST_ACTORS} actors`);
    const machine = this.machineFor(definition, isLossy);
    const events = machine.chart.transitions.filter(
      ({ trigger, event, label }) => trigger === 'event' && event === label,
    );
    const accepts = [...new Set(events.map(({ event }) => event))].filter((event) => !event.includes('*'));
    const service = this.journal.add({
      name: shorten(invokedAs(name, this.actors.get(parent)?.machine.chart) ?? name ?? machine.chart.id, 100),
      machine,
      parent: this.actors.get(parent)?.service,
      value: stateValueOf(snapshot.value),
      context: dataOf(snapshot),
      controls: send && { accepts, send },
    });
    const actor = { service, definition, machine, characters: 0 };
    this.actors.set(session, actor);
    this.weigh(actor, snapshot);
  }

  step(session: string, sent: Json | undefined, snapshot: JsonObject): void {
    const actor = this.actors.get(session);
    if (!actor) return;
    this.weigh(actor, snapshot);
    const { service, machine } = actor;
    const fields = isObject(sent) ? sent : {};
    const event = { ...fields, type: textOf(fields.type) || '(unnamed event)' };
    const to = stateValueOf(snapshot.value);
    const isStart = event.type === 'xstate.init';
    const considered = isStart ? [] : guess(machine.chart, this.journal.valueOf(service), event.type, to);
    const weight =
      machine.chart.states.length > 1 || considered.length > 0 ? WEIGHT.routine : WEIGHT.background;
    this.journal.record(shorten(eventLabel(machine.chart, event.type), 200), [
      { service, event, to, considered, weight, context: dataOf(snapshot) },
    ]);
  }

  stop(session: string): void {
    const actor = this.actors.get(session);
    if (!actor) return;
    this.journal.stop(actor.service);
    this.stopped.add(session);
    const [oldest = ''] = this.stopped;
    if (this.stopped.size > MOST_STOPPED) this.forget(oldest);
  }

  stopAll(): void {
    for (const { service } of this.actors.values()) this.journal.stop(service);
  }

  forgetAll(): void {
    for (const session of [...this.actors.keys()]) this.forget(session);
  }

  private forget(session: string): void {
    const actor = this.actors.get(session);
    if (!actor) return;
    this.actors.delete(session);
    this.stopped.delete(session);
    this.characters -= actor.characters;
    this.journal.stop(actor.service, { forget: true });
    const shared = this.machines.get(actor.definition);
    if (!shared || --shared.users > 0) return;
    this.machines.delete(actor.definition);
    this.characters -= actor.definition.length;
  }

  private machineFor(text: string, isLossy: boolean): Drawable {
    let shared = this.machines.get(text);
    if (!shared) {
      const definition = parseObject(text);
      const read = readChart(definition);
      const chart = isLossy ? { ...read, losses: lossesOf(definition, read) } : read;
      shared = { machine: { definition, chart }, users: 0 };
      this.machines.set(text, shared);
      this.characters += text.length;
    }
    shared.users++;
    return shared.machine;
  }

  private weigh(actor: Actor, snapshot: JsonObject): void {
    const characters = JSON.stringify(snapshot).length;
    this.characters += characters - actor.characters;
    actor.characters = characters;
    if (this.characters > MOST_CHARACTERS)
      throw new RangeError(`its machines and states take more than ${MOST_CHARACTERS / 1e6} MB`);
  }
}
