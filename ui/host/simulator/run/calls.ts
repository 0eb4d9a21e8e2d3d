// The calls of a factory's copy (see `compile/factories.ts`). Those of XState that describe a machine are made, and
// those of the language that work on plain data. Any other gives an unknown, so no function of the user's runs.
import { isVersion5 } from '../../../../inspector/client/versions.ts';
import { isUnknown, unknown, whyUnknown } from '../../../../inspector/simulate/unknown.ts';
import { isObject } from '../../../../src/util/json.ts';
import { SEARCH } from '../compile/branches.ts';
import type { Branching, Callable } from './branching.ts';
import type { Packages } from './packages.ts';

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

const getterResult = (key: PropertyKey): object =>
  unknown(String(key), `${String(key)} is a getter, which is not called`);

export class Calls {
  private readonly callbacks = new WeakSet<object>([Boolean, String, Number]);
  private readonly templates = new WeakMap<object, Callable>();

  constructor(
    private readonly packages: Packages,
    private readonly branching: Branching,
  ) {}

  /** Marks a callback that is written in place, and whose own calls all come here. */
  inPlace(callback: object): object {
    this.callbacks.add(callback);
    return callback;
  }

  /** Has a copy, whose own calls all come here, stand in for a function of the user's. */
  template(original: object, copy: Callable): void {
    this.templates.set(original, copy);
  }

  /** An object that can be spread or taken apart without running its getters. */
  inert(value: unknown): unknown {
    if (!isObject(value) || !Object.keys(value).some((key) => isGetter(value, key))) return value;
    return Object.fromEntries(
      Object.keys(value).map((key) => [key, isGetter(value, key) ? getterResult(key) : value[key]]),
    );
  }

  /** As that of `Branching`, and no getter is run. */
  holder(owner: unknown, key: PropertyKey): unknown {
    const holder = this.branching.holder(owner, key);
    return isGetter(holder, key) ? { [key]: getterResult(key) } : holder;
  }

  method(name: string, owner: unknown, key: PropertyKey, values: unknown[]): unknown {
    // The chart does not depend on what `setup` was given.
    if (key === 'createMachine' && isUnknown(owner) && isObject(values[0]))
      return this.call(name, this.packages.xstate?.createMachine, values);
    if (key === 'provide' && isVersion5(owner)) return owner.provide(values[0] as never);
    return this.call(name, Reflect.get(Object(this.holder(owner, key)) as object, key), values, owner);
  }

  call(name: string, callee: unknown, values: unknown[], owner?: unknown): unknown {
    if (typeof callee === 'function' && (isUnknown(callee) || this.packages.describers.has(callee)))
      return Reflect.apply(callee, owner, values);
    const copy = this.templates.get(callee as object);
    if (copy)
      return Reflect.apply(
        copy,
        owner,
        values.map((value) => this.inert(value)),
      );
    const doubt = [owner, ...values].find((value) => typeof value === 'function' && isUnknown(value));
    const isUsersFunction = (value: unknown): boolean =>
      typeof value === 'function' && !this.callbacks.has(value);
    if (!OF_THE_LANGUAGE.has(callee) || doubt || isUnknown(owner) || values.some(isUsersFunction)) {
      const why =
        OF_THE_LANGUAGE.has(callee) && doubt ? whyUnknown(doubt) : `questchart does not call ${name}`;
      // An unknown names a call's result by its arguments, so that `t('a')` and `t('b')` differ.
      return (unknown(name, why) as Callable)(...values);
    }
    const { name: method } = callee as Callable;
    const safe = SEARCH.test(method) ? this.branching.searching(owner, method) : (callee as Callable);
    return safe.apply(
      owner,
      values.map((value) => this.inert(value)),
    );
  }
}
