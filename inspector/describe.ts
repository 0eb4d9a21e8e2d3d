import type { AnyStateMachine } from 'xstate';
import { isObject, shorten, type Json, type JsonObject } from '../src/statechart/json.ts';
import { definitionOf } from '../visualizations/chart/definition.ts';
import { AS_WRITTEN } from '../visualizations/chart/wording.ts';
import { plain } from './plain.ts';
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

const LONGEST_SOURCE = 100;
/** An app's own data, which is no part of the chart, and may differ from one run to the next. */
const DATA = new Set(['context', 'input', 'output', 'meta', 'types', 'schemas']);
/** Under these, keys are the author's names for states and events. */
const TABLES = new Set(['states', 'on', 'after']);

function withoutData(value: unknown, isTable = false): unknown {
  if (Array.isArray(value)) return value.map((item) => withoutData(item));
  if (typeof value === 'function' && 'guards' in value)
    return { type: value.name, params: withoutData(value.guards) };
  if (typeof value === 'function' && 'stateValue' in value)
    return { type: value.name, params: plain(value.stateValue) };
  if (!isObject(value)) return value;
  const entries = Object.entries(value).flatMap(([key, inner]: [string, unknown]): [string, unknown][] => {
    // An event with no transition is forbidden, which JSON would drop.
    if (isTable) return [[key, withoutData(inner ?? {})]];
    if (DATA.has(key)) return [];
    if (key === 'params') return typeof inner === 'function' ? [] : [[key, plain(inner)]];
    return [[key, key === 'src' ? inner : withoutData(inner, TABLES.has(key))]];
  });
  return Object.fromEntries(entries);
}

/** A machine's chart as JSON, with a name wherever it has code. */
export const chartOf = (machine: AnyStateMachine): JsonObject =>
  definitionOf(withoutData(machine.config) as object);

const asJson = (code: Code): Json => definitionOf({ code: withoutData(code) }).code ?? null;

export const actionWords = (action: Code): string => AS_WRITTEN.action(asJson(action));

/** A guard with no name is known by its source. */
export function guardWords(guard: Code): string {
  const words = AS_WRITTEN.guard(asJson(guard));
  if (typeof guard !== 'function' || words !== 'inline code') return words;
  const source = String(guard).replace(/\s+/g, ' ');
  return shorten(source.replace(/^(\([^()]*\)|\w+) ?=> ?/, ''), LONGEST_SOURCE);
}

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
