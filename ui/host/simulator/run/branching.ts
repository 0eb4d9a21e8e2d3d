// What a rewritten module calls wherever it might branch on an unknown (see `compile/branches.ts`).
import { isUnknown, markIn, unknown, whyUnknown } from '../../../../inspector/simulate/unknown.ts';
import { placedWords } from './stacks.ts';

export type Callable = (...values: unknown[]) => unknown;

const TAKES_PREDICATE = /^(filter|find|some|every)/;

export class Branching {
  /** The operands that `test` was last given. */
  tested: unknown;
  second: unknown;
  /** The key that `holder` was last given. */
  key: PropertyKey = '';
  private cause: unknown;
  private serial = 0;

  /** Whether an operand is unknown. */
  test(first: unknown, second?: unknown): boolean {
    this.tested = first;
    this.second = second;
    const isFirst = isUnknown(first);
    if (!isFirst && !isUnknown(second)) return false;
    this.cause = isFirst ? first : second;
    return true;
  }

  /** A value that depends on the last unknown that was tested. */
  either(): object {
    const name = (markIn(this.cause) ?? '').slice(1, -1).replace(/\?\d+$/, '');
    return unknown(`${name}?${++this.serial}`, whyUnknown(this.cause));
  }

  /** The object to read `key` from: an unknown, if the key is unknown and nothing was stored under its mark. */
  holder(owner: unknown, key: PropertyKey): unknown {
    this.key = key;
    const isLost = this.test(key) && !isUnknown(owner) && !(String(key) in Object(owner));
    return isLost ? this.either() : owner;
  }

  converting(convert: Callable): Callable {
    return (...values) => (this.test(values[0], values[1]) ? this.either() : convert(...values));
  }

  /** A method such as `filter` or `includes`, whose result is unknown if what it looks for is. */
  searching(owner: unknown, name: string): Callable {
    const method = (owner as Record<string, Callable>)[name] as Callable;
    if (isUnknown(owner) || !String(method).includes('[native code]'))
      return (...values) => Reflect.apply(method, owner, values);
    return (sought, ...rest) => {
      if (this.test(sought)) return this.either();
      let doubt: unknown;
      const predicate = (...values: unknown[]): unknown => {
        const answer = (sought as Callable).apply(rest[0], values);
        if (isUnknown(answer)) doubt = answer;
        return answer;
      };
      const result = method.call(
        owner,
        TAKES_PREDICATE.test(name) && typeof sought === 'function' ? predicate : sought,
        ...rest,
      );
      return this.test(doubt) ? this.either() : result;
    };
  }

  /** Gives an unknown in place of an error. */
  tried(work: () => unknown): unknown {
    try {
      return work();
    } catch (error) {
      return this.blame(error);
    }
  }

  blame(error: unknown): unknown {
    return (this.cause = unknown(`…${++this.serial}`, `working it out failed: ${placedWords(error)}`));
  }

  /** Each step makes something unknown. One may fail, as when its object is not there. */
  forget(...steps: (() => unknown)[]): void {
    const { cause } = this;
    for (const step of steps) {
      this.tried(step);
      this.cause = cause;
    }
  }

  /** Marks a list or a plain object as having more in it than is known. */
  spoil(value: unknown): void {
    const more = this.either();
    if (Array.isArray(value)) value.push(more);
    else if (value instanceof Set) value.add(more);
    else if (value instanceof Map) value.set(more, more);
    else if (Object.getPrototypeOf(value ?? 0) === Object.prototype) Object.assign(value as object, more);
  }
}
