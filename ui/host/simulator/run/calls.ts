// The calls of a factory's copy (see `compile/factories.ts`). Those of XState that describe a machine are made, and
// those of the language that work on plain data. Any other gives an unknown, so no function of the user's runs.
import { isVersion5 } from '../../../../inspector/client/versions.ts';
import { isUnknown, unknown } from '../../../../inspector/simulate/unknown.ts';
import { isObject } from '../../../../src/util/json.ts';
import type { Packages } from './packages.ts';

type Callable = (...values: unknown[]) => unknown;

const valuesOf = (owner: object): unknown[] =>
  Object.entries(Object.getOwnPropertyDescriptors(owner)).flatMap(([key, { value }]): unknown[] =>
    key === 'constructor' ? [] : [value],
  );

const PROTOTYPES = [Array, String, Number, Map, Set].map(({ prototype }) => prototype as object);
const OF_THE_LANGUAGE = new Set([
  String,
  Number,
  Boolean,
  ...[Object, Array, Math, ...PROTOTYPES].flatMap(valuesOf),
]);
OF_THE_LANGUAGE.delete(Math.random);

function isGetter(owner: unknown, key: PropertyKey): boolean {
  if (Object(owner) !== owner || isUnknown(owner)) return false;
  const field = Object.getOwnPropertyDescriptor(owner, key);
  return field ? field.get !== undefined : isGetter(Object.getPrototypeOf(owner), key);
}

export class Calls {
  /** The key that `holder` was last given. */
  key: PropertyKey = '';
  private readonly callbacks = new WeakSet<object>([Boolean, String, Number]);

  constructor(private readonly packages: Packages) {}

  /** Marks a callback that is written in place, and whose own calls all come here. */
  inPlace(callback: object): object {
    this.callbacks.add(callback);
    return callback;
  }

  /** The object to read `key` from: an unknown if that would run a getter, or if the key is itself unknown. */
  holder(owner: unknown, key: PropertyKey): unknown {
    this.key = key;
    if (isUnknown(key) && !(String(key) in Object(owner))) return key;
    return isGetter(owner, key) ? unknown('…', `${String(key)} is a getter, which is not called`) : owner;
  }

  method(name: string, owner: unknown, key: PropertyKey, values: unknown[]): unknown {
    // The chart does not depend on what `setup` was given.
    if (key === 'createMachine' && isUnknown(owner) && isObject(values[0]))
      return this.call(name, this.packages.xstate?.createMachine, values);
    const callee: unknown = Reflect.get(Object(this.holder(owner, key)) as object, key);
    if (key === 'provide' && isVersion5(owner)) return owner.provide(values[0] as never);
    return this.call(name, callee, values, owner);
  }

  call(name: string, callee: unknown, values: unknown[], owner?: unknown): unknown {
    const isUsersFunction = (value: unknown): boolean =>
      typeof value === 'function' && !this.callbacks.has(value);
    const isSafe =
      (typeof callee === 'function' && (isUnknown(callee) || this.packages.describers.has(callee))) ||
      (OF_THE_LANGUAGE.has(callee) && !values.some(isUsersFunction) && !isUnknown(owner));
    if (isSafe) return (callee as Callable).apply(owner, values);
    // An unknown names a call's result by its arguments, so that `t('a')` and `t('b')` differ.
    return (unknown(name, `questchart does not call ${name}`) as Callable)(...values);
  }
}
