// What a rewritten module calls as it runs (see `compile/instrument.ts`), and the machines that this turns up.
import { errorWords } from '../../../../inspector/client/plain.ts';
import { isAnyMachine } from '../../../../inspector/client/versions.ts';
import type { Script } from '../../../../inspector/simulate/messages.ts';
import { unknown, usesOfUnknowns, whyUnknown } from '../../../../inspector/simulate/unknown.ts';
import { Branching } from './branching.ts';
import { Calls } from './calls.ts';
import { isRefusal, Refusal } from './offline.ts';
import { Packages } from './packages.ts';
import { at } from './places.ts';
import { Placed, placedWords } from './stacks.ts';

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
  readonly wantsBefore: number;
}

/** For all of a module's top-level waits together, and then for each further one. */
const [PATIENCE_MS, LEAST_PATIENCE_MS] = [5000, 200];

export class Runtime extends Branching {
  readonly packages: Packages;
  readonly calls: Calls;
  readonly at = at;
  readonly unknown = unknown;
  readonly meta = unknown('import.meta', 'import.meta is filled in by a bundler');

  /** The module's exports, once it has run. */
  found: Readonly<Record<string, unknown>> = {};
  /** The machines that its own file made, each with a name. */
  readonly machines = new Map<object, string | undefined>();
  /** What went wrong without ending the load. */
  readonly warnings = new Set<string>();

  private statement: Statement = { isInEntry: false, wantsBefore: 0 };
  private waited = 0;
  private unsetVariables = 0;
  private readonly copies = new Map<Site, () => unknown>();
  private readonly sitesRun = new Set<number>();

  constructor(private readonly script: Script) {
    super();
    this.packages = new Packages(script, (machine) => this.keep(machine));
    this.calls = new Calls(this.packages, this);
  }

  get place(): string | undefined {
    return this.statement.place;
  }

  /** It goes up whenever the module uses something that only the app has. */
  private get wants(): number {
    return usesOfUnknowns() + this.unsetVariables;
  }

  /** Counts each reading of an environment variable that is not set. */
  watchEnvironment(): void {
    process.env = new Proxy(process.env, {
      get: (real, name): unknown => {
        if (!(name in real)) this.unsetVariables++;
        return Reflect.get(real, name);
      },
      set: (real, name, value) => Reflect.set(real, name, value),
    });
  }

  /** A module that is not code, or is not there. */
  absent(specifier: string, why: string): object {
    const { names, passedOn } = this.script;
    return unknown(specifier, why, { exports: passedOn.includes(specifier) ? names : [] });
  }

  begin(place: string, isInEntry: boolean, name?: string): void {
    this.statement = { place, isInEntry, name, wantsBefore: this.wants };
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
    const { place, isInEntry, name = '…', wantsBefore } = this.statement;
    const isExcused = isRefusal(error) || this.wants > wantsBefore;
    if (isInEntry && (!isExcused || this.packages.rejections.has(error as object))) throw error;
    const words = placedWords(error, place).replace(/\n[^]*/, '');
    this.warnings.add(`${words}. What that statement sets is unknown.`);
    return unknown(name, `${place} threw as it loaded`);
  };

  /** A top-level `await` may be for a server or for a person, and neither will answer. */
  async patiently(awaited: unknown): Promise<unknown> {
    const began = performance.now();
    let timer: NodeJS.Timeout | undefined;
    const impatience = new Promise((_, reject) => {
      const wait = Math.max(PATIENCE_MS - this.waited, LEAST_PATIENCE_MS);
      timer = setTimeout(() => reject(new Refusal('questchart gave up waiting for this')), wait);
    });
    try {
      return await Promise.race([awaited, impatience]);
    } finally {
      clearTimeout(timer);
      this.waited += performance.now() - began;
    }
  }

  made(site: number, machine: unknown): unknown {
    if (!isAnyMachine(machine)) return machine;
    this.sitesRun.add(site);
    if (!this.machines.has(machine)) this.machines.set(machine, this.statement.name);
    return machine;
  }

  site(site: Site, copy: () => unknown): void {
    this.copies.set(site, copy);
  }

  finish(found: Runtime['found'], xstate: Packages['xstate']): void {
    this.found = found;
    this.packages.xstate = xstate;
    this.statement = { isInEntry: false, wantsBefore: 0 };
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
      if (error instanceof Placed) throw error;
      const reason = errorWords(error);
      if (this.packages.rejections.has(error as object)) throw new Placed(`${place}: ${reason}`);
      const why = `${place} could not be worked out: ${reason.replace(/\n[^]*/, '')}`;
      this.warnings.add(why);
      machine = this.packages.xstate?.createMachine?.(unknown(name, why));
    }
    if (isAnyMachine(machine)) this.machines.set(machine, name);
    else this.warnings.add(`${place}: this createMachine gives no machine, since ${whyUnknown(machine)}.`);
  }
}
