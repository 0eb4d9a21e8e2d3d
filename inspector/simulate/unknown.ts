// A value that only the real app has: `window`, an import that is not installed, a factory's parameter.
//
// It is an inert proxy. Reading from it, calling it or awaiting it gives another unknown, and it calls nothing that it
// is given. As text it is its name in marks, so `{ [Steps.First]: … }` still has a key: `‹Steps·First›`.
import { truncate } from '../../src/util/truncate.ts';
import { UNKNOWN_MARK } from '../client/plain.ts';

const LONGEST_NAME = 60;
/** An iterator must end, and this is enough for `const [value, setValue] = useState()`. */
const ITEMS = 4;

const marks = new WeakMap<object, string>();
const reasons = new Map<string, string>();
const calls = new Map<string, number>();
let uses = 0;

/** It goes up whenever an unknown is used, so that an error can be put down to one. */
export const usesOfUnknowns = (): number => uses;

/** The mark of an unknown, or the first in a text that was made from one. */
export function markIn(value: unknown): string | undefined {
  if (typeof value === 'function') return marks.get(value);
  if (typeof value !== 'string' || !value.includes('‹')) return undefined;
  return value.match(/‹[^‹›]*›/g)?.find((mark) => reasons.has(mark));
}

export const isUnknown = (value: unknown): boolean => markIn(value) !== undefined;

/** Such as `"react" is not installed`. */
export const whyUnknown = (value: unknown): string => reasons.get(markIn(value) ?? '') ?? '';

const argumentWords = (value: unknown): string =>
  markIn(value)?.slice(1, -1) ?? (Object(value) === value ? '…' : String(value));

/** How `await` hands over its own `resolve`. */
const isResolve = (value: unknown): value is (result: unknown) => void =>
  typeof value === 'function' && value.name === '' && String(value).includes('[native code]');

interface Options {
  /** For a module, whose fields go by their own names: those that `export *` is to find. */
  readonly exports?: readonly string[];
  readonly isAwaited?: boolean;
}

export function unknown(name: string, why: string, { exports, isAwaited }: Options = {}): object {
  // XState would read a dot as a step of a path, and a star as a wildcard.
  const mark = `‹${truncate(name, LONGEST_NAME).replace(/[.\\*‹›]/g, '·')}›`;
  const fields = new Map<PropertyKey, unknown>([
    ['__esModule', undefined],
    [UNKNOWN_MARK, mark],
    ['toJSON', () => mark],
    [Symbol.toPrimitive, (hint: string) => (hint === 'number' ? NaN : mark)],
    [Symbol.iterator, () => Array<unknown>(ITEMS).fill(field('item')).values()],
    ['then', isAwaited || exports ? undefined : then],
  ]);
  function then(callback: unknown): object {
    if (isResolve(callback)) callback(unknown(name, why, { isAwaited: true }));
    return self;
  }
  function field(key: PropertyKey): unknown {
    uses++;
    if (typeof key === 'string' && !fields.has(key))
      fields.set(key, unknown(exports ? key : `${name}.${key}`, why));
    return fields.get(key);
  }
  function result(values: readonly unknown[]): object {
    uses++;
    const call = `${name}(${values.map(argumentWords).join(', ')})`;
    // Two results that could be told apart only by their objects must not become one key.
    const times = call.includes('…') ? (calls.get(call) ?? 0) + 1 : 1;
    calls.set(call, times);
    return unknown(times > 1 ? `${times}: ${call}` : call, why);
  }
  function describe(_: object, key: PropertyKey): PropertyDescriptor | undefined {
    const isOwn = key === mark || key === UNKNOWN_MARK || exports?.includes(key as string);
    return isOwn ? { value: field(key), enumerable: true, configurable: true } : undefined;
  }
  // A bound function can be called and constructed, and has no fixed property that a proxy would have to report.
  const self: object = new Proxy(function () {}.bind(null), {
    get: (_, key) => field(key),
    set(_, key, value: unknown, receiver: object) {
      if (receiver === self) return Boolean(fields.set(key, value));
      return Reflect.defineProperty(receiver, key, {
        value,
        writable: true,
        enumerable: true,
        configurable: true,
      });
    },
    has: () => false,
    apply: (_, __, values) => result(values),
    // A class of the user's own that extends it keeps its methods.
    construct: (_, values, made) =>
      made === self ? result(values) : (Object.create(made.prototype as object) as object),
    // So `{ ...unknown }` has one key, which is the mark.
    ownKeys: () => [mark, ...(exports ?? [])],
    getOwnPropertyDescriptor: describe,
    // esbuild reads named imports from an object with the module's prototype.
    getPrototypeOf: () => (exports ? new Proxy({}, { get: (_, key) => field(key) }) : Function.prototype),
  });
  fields.set(mark, self);
  marks.set(self, mark);
  reasons.set(mark, why);
  return self;
}
