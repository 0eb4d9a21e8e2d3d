import type { AnyStateMachine } from 'xstate';
import { isObject, type Json, type JsonObject } from '../src/statechart/json.ts';
import { definitionOf } from '../visualizations/chart/definition.ts';
import { AS_WRITTEN, INLINE } from '../visualizations/chart/wording.ts';
import { plain } from './plain.ts';
import { sourceOf } from './source.ts';
import type { GuardShape } from './trace.ts';

/** A guard or an action: a name, a name with parameters, or a function, on which built-in ones keep their parts. */
export type Code =
  | string
  | { readonly type: string; readonly params?: unknown }
  | (((...args: unknown[]) => unknown) & {
      readonly type?: string;
      readonly check?: (...args: unknown[]) => unknown;
      readonly guards?: readonly Code[];
      readonly stateValue?: unknown;
    });

/** An app's own data, which is no part of the chart, and may differ from one run to the next. */
const DATA = new Set(['context', 'input', 'output', 'meta', 'types', 'schemas']);
/** Under these, keys are the author's names for states and events. */
const TABLES = new Set(['states', 'on', 'after']);

/** Told by what XState's own `check` does with stand-ins, since bundlers rename `and`, `or` and `not`. */
function operatorOf({ check }: Extract<Code, (...args: never[]) => unknown>): string {
  const holds = (...answers: boolean[]): unknown =>
    check?.({}, {}, { guards: answers.map((answer) => () => answer) });
  return holds(false, true) ? (holds(true, false) ? 'or' : 'not') : 'and';
}

/** A guard with no name is known by its source, which needs brackets inside `and`, `or` and `not`. */
function guardData(guard: Code, isPart = false): unknown {
  if (typeof guard !== 'function') return withoutData(guard);
  if (guard.check && guard.guards)
    return { type: operatorOf(guard), params: guard.guards.map((part) => guardData(part, true)) };
  if ('stateValue' in guard) return { type: 'stateIn', params: plain(guard.stateValue) };
  if (AS_WRITTEN.guard(guard.name) !== INLINE) return guard;
  const source = sourceOf(guard);
  return { type: isPart && source.includes(' ') ? `(${source})` : source };
}

function withoutData(value: unknown, isTable = false): unknown {
  if (Array.isArray(value)) return value.map((item) => withoutData(item));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).flatMap(([key, inner]: [string, unknown]): [string, unknown][] => {
    // An event with no transition is forbidden, which JSON would drop.
    if (isTable) return [[key, withoutData(inner ?? {})]];
    if (DATA.has(key)) return [];
    if (key === 'guard') return [[key, guardData(inner as Code)]];
    if (key === 'params') return typeof inner === 'function' ? [] : [[key, plain(inner)]];
    return [[key, key === 'src' ? inner : withoutData(inner, TABLES.has(key))]];
  });
  return Object.fromEntries(entries);
}

/** A machine's chart as JSON, with a name wherever it has code. */
export const chartOf = (machine: AnyStateMachine): JsonObject =>
  definitionOf(withoutData(machine.config) as object);

const asJson = (code: unknown): Json => definitionOf({ code }).code ?? null;

export const actionWords = (action: Code): string => AS_WRITTEN.action(asJson(withoutData(action)));

export const guardWords = (guard: Code): string => AS_WRITTEN.guard(asJson(guardData(guard)));

export const nameOf = (code: Exclude<Code, (...args: never[]) => unknown>): string =>
  typeof code === 'string' ? code : code.type;

/** `seen` stops at a guard that is defined by itself. */
export function shapeOf(guard: Code, machine: AnyStateMachine, seen: readonly string[] = []): GuardShape {
  const words = guardWords(guard);
  if (typeof guard === 'function')
    return { words, parts: guard.guards?.map((part) => shapeOf(part, machine, seen)) };
  const name = nameOf(guard);
  const meaning = machine.implementations.guards[name] as Code | undefined;
  if (meaning === undefined || seen.includes(name)) return { words };
  return { words, parts: shapeOf(meaning, machine, [...seen, name]).parts };
}
