// What a rewritten module calls as it runs (see `compile/instrument.ts`), and the machines that this turns up.
import { isAnyMachine } from '../../../../inspector/client/versions.ts';
import type { Script } from '../../../../inspector/simulate/messages.ts';
import {
  isUnknown,
  markIn,
  unknown,
  usesOfUnknowns,
  whyUnknown,
} from '../../../../inspector/simulate/unknown.ts';
import { Calls } from './calls.ts';
import { Refusal } from './offline.ts';
import { Packages } from './packages.ts';
import { at } from './places.ts';
import { placedWords } from './stacks.ts';

interface Site {
  readonly number: number;
  readonly name: string;
  readonly place: string;
}

/** The top-level statement that is running. */
interface Statement {
  readonly place?: string;
  readonly isInEntry: boolean;
  /** The variable that it declares. */
  readonly name?: string | undefined;
  readonly usesBefore: number;
}

export class Runtime {
  readonly packages: Packages;
  readonly calls: Calls;
  readonly at = at;
  readonly unknown = unknown;
  readonly meta = unknown('import.meta', 'import.meta is filled in by a bundler');
  /** The operands that `test` was last given. */
  tested: unknown;
  second: unknown;

  /** The module's exports, once it has run. */
  found: Readonly<Record<string, unknown>> = {};
  /** The machines that its own file made, each with a name. */
  readonly machines = new Map<object, string | undefined>();
  /** What went wrong without ending the load. */
  readonly warnings = new Set<string>();

  private statement: Statement = { isInEntry: false, usesBefore: 0 };
  private cause: unknown;
  private serial = 0;
  private readonly copies = new Map<Site, () => unknown>();
  private readonly sitesRun = new Set<number>();

  constructor(private readonly script: Script) {
    this.packages = new Packages(script, (machine) => this.keep(machine));
    this.calls = new Calls(this.packages);
  }

  get place(): string | undefined {
    return this.statement.place;
  }

  /** A module that is not code, or is not there. */
  absent(specifier: string, why: string): object {
    const { names, passedOn } = this.script;
    return unknown(specifier, why, { exports: passedOn.includes(specifier) ? names : [] });
  }

  begin(place: string, isInEntry: boolean, name?: string): void {
    this.statement = { place, isInEntry, name, usesBefore: usesOfUnknowns() };
  }

  attempt(work: () => unknown): unknown {
    try {
      return work();
    } catch (error) {
      return this.failed(error);
    }
  }

  /** An error in the module's own file ends the load, unless it may be for want of something that the app has. */
  readonly failed = (error: unknown): object => {
    const { place, isInEntry, name = '…', usesBefore } = this.statement;
    const isExcused = error instanceof Refusal || usesOfUnknowns() > usesBefore;
    if (isInEntry && (!isExcused || this.packages.rejections.has(error as object))) throw error;
    const words = placedWords(error, place).replace(/\n[^]*/, '');
    this.warnings.add(`${words}. What that statement sets is unknown.`);
    return unknown(name, `${place} threw as it loaded`);
  };

  /** As `attempt`, in a factory's copy. */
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

  converting(convert: (...values: unknown[]) => unknown): unknown {
    return (...values: unknown[]) => (this.test(values[0], values[1]) ? this.either() : convert(...values));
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

  made(site: number, machine: unknown): unknown {
    if (isAnyMachine(machine)) this.sitesRun.add(site);
    this.keep(machine);
    return machine;
  }

  site(site: Site, copy: () => unknown): void {
    this.copies.set(site, copy);
  }

  finish(found: Runtime['found'], xstate: Packages['xstate']): void {
    this.found = found;
    this.packages.xstate = xstate;
    this.statement = { isInEntry: false, usesBefore: 0 };
    for (const [site, copy] of this.copies) if (!this.sitesRun.has(site.number)) this.evaluate(site, copy);
  }

  private keep(machine: unknown): void {
    const { isInEntry, name } = this.statement;
    if (isInEntry && isAnyMachine(machine) && !this.machines.has(machine)) this.machines.set(machine, name);
  }

  /** Makes the machine of a call that the module did not run. */
  private evaluate({ name, place }: Site, copy: () => unknown): void {
    let machine: unknown;
    try {
      machine = copy();
    } catch (error) {
      const why = `${place} could not be worked out: ${placedWords(error).replace(/^\S+:\d+: /, '')}`;
      this.warnings.add(why);
      machine = this.packages.xstate?.createMachine?.(unknown(name, why));
    }
    if (isAnyMachine(machine)) this.machines.set(machine, name);
    else this.warnings.add(`${place}: this createMachine gives no machine, since ${whyUnknown(machine)}.`);
  }
}
