// Loads the installed packages that a module imports. XState is among them, and is handed over with its makers of
// machines wrapped, so that every config is settled first and every machine is seen.
import { createRequire } from 'node:module';
import type * as XState from 'xstate';
import { errorWords } from '../../../../inspector/client/plain.ts';
import type { Script } from '../../../../inspector/simulate/messages.ts';
import { unknown } from '../../../../inspector/simulate/unknown.ts';
import type { Callable } from './branching.ts';
import { asNamed, settle } from './settle.ts';
import { slipIn } from './slips.ts';

type Exports = Record<string, unknown>;

/** The build would turn a written `import()` into `require`. */
// eslint-disable-next-line @typescript-eslint/no-implied-eval
const load = new Function('url', 'return import(url)') as (url: string) => Promise<Exports>;

/** XState's functions that only describe something, and run nothing that they are given. */
const DESCRIBES =
  /^(setup|extend|create(Machine|StateConfig|Action)|assign|raise|send(To|Parent)|forwardTo|emit|log|cancel|stop(Child)?|spawnChild|enqueueActions|and|or|not|stateIn|from[A-Z]\w+)$/;

export class Packages {
  /** The functions that a factory's copy may call. */
  readonly describers = new WeakSet<object>();
  /** The errors that no unknown excuses: slips, and what XState threw at a config of which all was known. */
  readonly rejections = new WeakSet<object>();
  /** Why any could not be loaded. */
  readonly failures = new Set<string>();
  /** Of the XState beside the module. */
  xstate?: Partial<typeof XState> | undefined;
  private readonly loaded = new Map<string, object>();

  constructor(
    private readonly script: Script,
    private readonly onMachine: (machine: unknown) => void,
  ) {}

  async loadAll(): Promise<void> {
    for (const [url, name] of this.script.packages) {
      const exports = await load(url).then(
        (found) => this.wrapped(withCommonJsNames(found), name),
        (error: unknown) => this.failed(name, error, this.script.names),
      );
      this.loaded.set(url, exports);
    }
  }

  exportsOf(url: string): object | undefined {
    return this.loaded.get(url);
  }

  require(path: string, name: string): unknown {
    try {
      return this.wrapped(createRequire(this.script.file)(path) as Exports, name);
    } catch (error) {
      return this.failed(name, error, []);
    }
  }

  private failed(name: string, error: unknown, exports: readonly string[]): object {
    const why = `"${name}" does not load here (${errorWords(error).replace(/\n[^]*/, '')})`;
    this.failures.add(why);
    return unknown(name, why, { exports });
  }

  /** A package may pass XState on under a name of its own. */
  private wrapped(exports: Exports, name: string): Exports {
    const has = (key: string): boolean => typeof exports?.[key] === 'function';
    const isXState = (has('setup') && has('createMachine')) || name.startsWith('xstate/');
    return isXState ? this.wrapDescribers(exports) : exports;
  }

  private wrapDescribers(owner: Exports): Exports {
    const copy = { ...owner };
    for (const [name, original] of Object.entries(owner)) {
      if (typeof original !== 'function' || !DESCRIBES.test(name)) continue;
      const wrapper = this.wrap(name, original.bind(owner) as Callable);
      this.describers.add(wrapper);
      copy[name] = wrapper;
    }
    return copy;
  }

  private wrap(name: string, original: Callable): Callable {
    if (name === 'setup' || name === 'extend')
      return (...values) => this.wrapDescribers(original(...values) as Exports);
    if (name === 'not') return (guard) => original(asNamed(guard));
    if (name === 'and' || name === 'or') return (guards) => original([...(guards as unknown[])].map(asNamed));
    if (name !== 'createMachine') return original;
    return (written, ...rest) => this.machineFrom(written, (config) => original(config, ...rest));
  }

  private machineFrom(written: unknown, create: (config: unknown) => unknown): unknown {
    const config = settle(written);
    let machine: unknown;
    try {
      machine = create(config);
    } catch (error) {
      this.refuseSlip(config, true);
      if (config === written && error instanceof Error) this.rejections.add(error);
      throw error;
    }
    this.refuseSlip(config, false);
    this.onMachine(machine);
    return machine;
  }

  private refuseSlip(config: unknown, isRefused: boolean): void {
    const slip = slipIn(config, isRefused);
    if (!slip) return;
    this.rejections.add(slip);
    throw slip;
  }
}

/** Node finds only some of a CommonJS package's names. A bundler gives them all, and an `__esModule`'s own default. */
function withCommonJsNames(found: Exports): Exports {
  const whole = found.default as Exports | undefined;
  if (Object(whole) !== whole || !whole) return { ...found };
  const exports = { ...found };
  for (const key of Object.keys(whole).filter((each) => !(each in found)))
    Object.defineProperty(exports, key, { enumerable: true, configurable: true, get: () => whole[key] });
  return Object.assign(
    exports,
    whole.__esModule === true && 'default' in whole ? { default: whole.default } : {},
  );
}
