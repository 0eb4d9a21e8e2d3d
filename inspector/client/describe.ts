import type { AnyStateMachine } from 'xstate';
import { definitionOf } from '../../src/statechart/definition.ts';
import { AS_WRITTEN, INLINE } from '../../src/statechart/wording.ts';
import { isObject, type Json, type JsonObject } from '../../src/util/json.ts';
import { addTo } from '../../src/util/lists.ts';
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
      /** On a guard that a simulation has replaced: the author's original, which gives it its name. */
      readonly standsFor?: Code;
    });

/** An app's own data, which is no part of the chart, and may differ from one run to the next. */
const DATA = new Set(['context', 'input', 'output', 'meta', 'types', 'schemas']);
/** Under these, keys are the author's names for states and events. */
const TABLES = new Set(['states', 'on']);

/** Finds out whether a guard is `and`, `or` or `not` by running its `check` on stubs, since bundlers rename them. */
function operatorOf({ check }: Extract<Code, (...args: never[]) => unknown>): string {
  const holds = (...answers: boolean[]): unknown =>
    check?.({}, {}, { guards: answers.map((answer) => () => answer) });
  return holds(false, true) ? (holds(true, false) ? 'or' : 'not') : 'and';
}

/** A guard with no name is known by its source. */
const inlineWords = (guard: (...args: never[]) => unknown): string =>
  AS_WRITTEN.guard(guard.name) === INLINE ? sourceOf(guard) : guard.name;

const numbersByMachine = new WeakMap<AnyStateMachine, Map<Code, number>>();

/** Different functions that read alike, as one factory's do, are numbered. */
function numbersOf(machine: AnyStateMachine): ReadonlyMap<Code, number> {
  let numbers = numbersByMachine.get(machine);
  if (numbers) return numbers;
  const alike = new Map<string, Code[]>();
  function note(guard: Code | undefined): void {
    if (typeof guard !== 'function') return;
    if (guard.check) guard.guards?.forEach(note);
    else addTo(alike, inlineWords(guard), guard);
  }
  withoutData(machine.config, note);
  for (const named of Object.values(machine.implementations.guards) as (Code | undefined)[])
    if (typeof named === 'function') named.guards?.forEach(note);
  const groups = [...alike.values()].map((group) => [...new Set(group)]).filter(({ length }) => length > 1);
  numbers = new Map(groups.flatMap((group) => group.map((guard, place) => [guard, place + 1] as const)));
  numbersByMachine.set(machine, numbers);
  return numbers;
}

/** A guard that is shown as source code needs brackets inside `and`, `or` and `not`. */
function guardData(guard: Code, machine: AnyStateMachine, isPart = false): unknown {
  if (typeof guard !== 'function') return withoutData(guard);
  if (guard.standsFor) return guardData(guard.standsFor, machine, isPart);
  if (guard.check && guard.guards)
    return { type: operatorOf(guard), params: guard.guards.map((part) => guardData(part, machine, true)) };
  if ('stateValue' in guard) return { type: 'stateIn', params: plain(guard.stateValue) };
  const [words, number] = [inlineWords(guard), numbersOf(machine).get(guard)];
  return { type: (isPart && words.includes(' ') ? `(${words})` : words) + (number ? ` #${number}` : '') };
}

/** In a delay's list, unlike any other, XState takes a bare name for a transition with no target. */
const asCompiled = (after: unknown): object =>
  Object.fromEntries(
    Object.entries(after ?? {}).map(([delay, all]) => [
      delay,
      Array.isArray(all) ? all.map((each: unknown) => (typeof each === 'string' ? {} : each)) : all,
    ]),
  );

function withoutData(value: unknown, onGuard?: (guard: Code) => unknown, isTable = false): unknown {
  if (Array.isArray(value)) return value.map((item) => withoutData(item, onGuard));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).flatMap(([key, inner]: [string, unknown]): [string, unknown][] => {
    // An event with no transition is forbidden, which JSON would drop.
    if (isTable) return [[key, withoutData(inner ?? {}, onGuard)]];
    if (DATA.has(key)) return [];
    if (key === 'guard') return [[key, onGuard?.(inner as Code)]];
    if (key === 'after') return [[key, withoutData(asCompiled(inner), onGuard, true)]];
    if (key === 'params') return typeof inner === 'function' ? [] : [[key, plain(inner)]];
    return [[key, key === 'src' ? inner : withoutData(inner, onGuard, TABLES.has(key))]];
  });
  return Object.fromEntries(entries);
}

/** A machine's chart as JSON, with a name wherever it has code. */
export const chartOf = (machine: AnyStateMachine): JsonObject =>
  definitionOf(withoutData(machine.config, (guard) => guardData(guard, machine)) as object);

const asJson = (code: unknown): Json => definitionOf({ code }).code ?? null;

export const actionWords = (action: Code): string => AS_WRITTEN.action(asJson(withoutData(action)));

export const guardWords = (guard: Code, machine: AnyStateMachine): string =>
  AS_WRITTEN.guard(asJson(guardData(guard, machine)));

export const nameOf = (code: Exclude<Code, (...args: never[]) => unknown>): string =>
  typeof code === 'string' ? code : code.type;

/** `seen` stops at a guard that is defined by itself. */
export function shapeOf(guard: Code, machine: AnyStateMachine, seen: readonly string[] = []): GuardShape {
  const words = guardWords(guard, machine);
  if (typeof guard === 'function')
    return { words, parts: guard.guards?.map((part) => shapeOf(part, machine, seen)) };
  const name = nameOf(guard);
  const meaning = machine.implementations.guards[name] as Code | undefined;
  if (meaning === undefined || seen.includes(name)) return { words };
  return { words, parts: shapeOf(meaning, machine, [...seen, name]).parts };
}
