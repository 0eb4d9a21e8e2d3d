import { isList, isObject, type Json } from '../../src/util/json.ts';

/** One difference between two JSON values. It holds both sides, so it can be made and unmade. */
export interface Change {
  readonly path: readonly string[];
  /** Absent if the key is new. */
  readonly was?: Json;
  /** Absent if the key is gone. */
  readonly now?: Json;
}

export const childOf = (value: Json | undefined, key: string): Json | undefined =>
  typeof value === 'object' && value !== null && Object.hasOwn(value, key)
    ? (Reflect.get(value, key) as Json)
    : undefined;

export function changesBetween(before: Json | undefined, after: Json | undefined): Change[] {
  const changes: Change[] = [];
  const path: string[] = [];
  function compareAt(key: string, was: Json | undefined, now: Json | undefined): void {
    if (was === now) return;
    path.push(key);
    compare(was, now);
    path.pop();
  }
  function compare(was: Json | undefined, now: Json | undefined): void {
    if (isList(was) && isList(now) && was.length === now.length) {
      if (was !== now) now.forEach((item, index) => compareAt(String(index), was[index], item));
    } else if (isObject(was) && isObject(now)) {
      if (was === now) return;
      for (const key of Object.keys(now)) compareAt(key, childOf(was, key), now[key]);
      for (const key of Object.keys(was)) if (!Object.hasOwn(now, key)) compareAt(key, was[key], undefined);
    } else if (was !== now) {
      changes.push({ path: [...path], was, now });
    }
  }
  compare(before, after);
  return changes;
}

/** A new value that shares with the old one all that no change touches. Each container is copied once. */
function edited(value: Json | undefined, changes: readonly Change[], side: 'was' | 'now'): Json | undefined {
  const copies = new Set<Json>();
  function put(into: Json | undefined, change: Change, depth: number): Json | undefined {
    const key = change.path[depth];
    if (key === undefined) return change[side];
    if (typeof into !== 'object' || into === null) return into;
    const copy = copies.has(into) ? into : isList(into) ? [...into] : { ...into };
    copies.add(copy);
    const inner = put(childOf(copy, key), change, depth + 1);
    // Plain assignment to a key named `__proto__` would set the prototype.
    if (inner === undefined) Reflect.deleteProperty(copy, key);
    else
      Object.defineProperty(copy, key, {
        value: inner,
        enumerable: true,
        writable: true,
        configurable: true,
      });
    return copy;
  }
  return changes.reduce((current, change) => put(current, change, 0), value);
}

export const withChanges = (value: Json | undefined, changes: readonly Change[]): Json | undefined =>
  edited(value, changes, 'now');

export const withoutChanges = (value: Json | undefined, changes: readonly Change[]): Json | undefined =>
  edited(value, changes.toReversed(), 'was');
