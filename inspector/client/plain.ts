import type { Json } from '../../src/util/json.ts';
import { truncate } from '../../src/util/truncate.ts';

const DEEPEST = 30;
const LONGEST_TEXT = 10_000;
/** For one context, event or output. */
const MOST_CHARACTERS = 200_000;
const CUT = '[cut short]';

/** The key under which a simulation's stand-in for an unknown value keeps its name. */
export const UNKNOWN_MARK = Symbol('unknown');

const isError = (value: object): value is Error =>
  value instanceof Error || Object.prototype.toString.call(value) === '[object Error]';

const isMachineSnapshot = (value: object): value is { value: unknown; context: unknown } =>
  '_nodes' in value && 'context' in value && 'value' in value;

const isActor = (value: object): value is { id: unknown } =>
  'sessionId' in value && 'logic' in value && 'id' in value;

/** Any value as JSON. It calls no getter and no `toJSON`, since those are the app's code. */
export function plain(root: unknown): Json | undefined {
  const within: object[] = [];
  let room = MOST_CHARACTERS;

  function list(items: Iterable<unknown>): Json {
    const copied: Json[] = [];
    for (const item of items) {
      if (room < 0) return [...copied, CUT];
      copied.push(copy(item) ?? null);
    }
    return copied;
  }

  function fields(value: object, copied: Record<string, Json | undefined>): Json {
    for (const key of Object.keys(value)) {
      if ((room -= key.length) < 0) return { ...copied, '…': CUT };
      const field = Object.getOwnPropertyDescriptor(value, key);
      copied[key === '__proto__' ? '[__proto__]' : key] = field?.get ? '[getter]' : copy(field?.value);
    }
    return copied;
  }

  function inside(value: object): Json {
    if (Array.isArray(value)) return list(value);
    if (Object.getPrototypeOf(value) === Object.prototype && !('_nodes' in value)) return fields(value, {});
    if (isMachineSnapshot(value)) return fields({ value: value.value, context: value.context }, {});
    if (isActor(value)) return `[actor ${String(value.id)}]`;
    if (isError(value)) return fields(value, { name: copy(value.name), message: copy(value.message) });
    if (value instanceof Date) return Number.isNaN(value.getTime()) ? 'Invalid Date' : value.toISOString();
    if (value instanceof Map || value instanceof Set) return list(value);
    if (ArrayBuffer.isView(value)) return `[${value.byteLength} bytes]`;
    if (value instanceof URL || value instanceof RegExp) return copy(String(value)) ?? null;
    return fields(value, {});
  }

  function copy(value: unknown): Json | undefined {
    room -= 8;
    switch (typeof value) {
      case 'undefined':
      case 'boolean':
        return value;
      case 'number':
        return Number.isFinite(value) ? value : String(value);
      case 'string':
        room -= Math.min(value.length, LONGEST_TEXT);
        return truncate(value, LONGEST_TEXT);
      case 'bigint':
        return `${value}n`;
      case 'symbol':
        return value.toString();
      case 'function':
        return (Object.getOwnPropertyDescriptor(value, UNKNOWN_MARK)?.value as Json) ?? '[function]';
      case 'object': {
        if (value === null) return null;
        if (within.includes(value)) return '[circular]';
        if (within.length >= DEEPEST) return CUT;
        within.push(value);
        try {
          return inside(value);
        } catch {
          // A revoked proxy, say. Watching must not throw where the app would not.
          return '[unreadable]';
        } finally {
          within.pop();
        }
      }
    }
  }

  return copy(root);
}

/** Whatever was thrown, in words. */
export function errorWords(error: unknown): string {
  const copied = plain(error);
  if (typeof copied === 'string') return copied;
  const { name, message } = Object(copied) as Record<string, unknown>;
  if (typeof message !== 'string') return truncate(JSON.stringify(copied) ?? 'undefined', LONGEST_TEXT);
  return typeof name === 'string' && name !== 'Error' ? `${name}: ${message}` : message;
}
