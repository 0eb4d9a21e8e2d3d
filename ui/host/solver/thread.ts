// The main thread's end of the solver's worker.
import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads';
import type { Errand, WayFound } from '../../../src/author/reach.ts';
import type { CheckOptions } from '../../../src/check/check.ts';
import type { SearchStatus } from '../../../src/check/common/budget.ts';
import type { Findings } from '../../../src/check/common/findings.ts';
import type { FoundWayOut, Refusal } from '../../../src/check/common/ways.ts';
import type { OrderBox } from '../../../src/check/order/dependencies.ts';
import type { WorldDefinition } from '../../../src/schema/world.ts';
import type { Advice } from '../../../src/session/host.ts';
import { packageFile } from '../package-files.ts';

export type Question =
  | ({ readonly kind: 'check' } & Omit<CheckOptions, 'onFindings'>)
  | { readonly kind: 'advise'; readonly history: readonly number[][] }
  | { readonly kind: 'prepare' }
  | { readonly kind: 'order' }
  | { readonly kind: 'reach'; readonly errand: Errand }
  | { readonly kind: 'way out'; readonly refusal: Refusal };

export type Answer =
  | { readonly kind: 'progress'; readonly progress: SearchStatus }
  | { readonly kind: 'so far'; readonly findings: Findings }
  | { readonly kind: 'findings'; readonly findings: Findings }
  | { readonly kind: 'prepared' }
  | { readonly kind: 'order'; readonly boxes: readonly OrderBox[] }
  | { readonly kind: 'way out'; readonly found: FoundWayOut }
  | { readonly kind: 'way'; readonly found: WayFound }
  | { readonly kind: 'advice'; readonly advice: Advice }
  /** Without a last word of its own: it ran out of memory, or did not heed its time. */
  | { readonly kind: 'stopped'; readonly reason: string }
  | { readonly kind: 'error'; readonly message: string };

export interface SolverLimits {
  /** For each question. */
  readonly seconds: number;
  readonly maxStates?: number | undefined;
}

export interface ThreadData extends SolverLimits {
  readonly definition: WorldDefinition;
  readonly port: MessagePort;
  /** Shared memory, since a busy thread reads no messages. */
  readonly signals: Int32Array;
}

export const INTERRUPTED = 0;
export const ANSWERED = 1;
export const OUT_OF_MEMORY = { kind: 'stopped', reason: 'it ran out of memory' } as const;
export const timedOut = (seconds: number): string => `it reached the --timeout of ${seconds} s`;
export const WAS_INTERRUPTED = 'it was interrupted';
/** The solver looks at the clock as it works. Should it fail to, it is stopped from outside after so long. */
const GRACE_SECONDS = 1;
/** Beside the diagrams, which have a limit of their own. */
const MOST_HEAP_MB = 1024;
/** Reading the rules makes much short-lived garbage. */
const YOUNG_HEAP_MB = 96;

export class SolverThread {
  readonly #port: MessagePort;
  readonly #signals = new Int32Array(new SharedArrayBuffer(8));
  readonly #worker: Worker;
  #failure: Answer | undefined;

  constructor(
    definition: WorldDefinition,
    private readonly limits: SolverLimits,
  ) {
    const { port1, port2: port } = new MessageChannel();
    this.#port = port1;
    const workerData: ThreadData = { ...limits, definition, port, signals: this.#signals };
    // Diagrams recurse once for each variable.
    const resourceLimits = {
      stackSizeMb: 64,
      maxOldGenerationSizeMb: MOST_HEAP_MB,
      maxYoungGenerationSizeMb: YOUNG_HEAP_MB,
    };
    this.#worker = new Worker(packageFile('dist/solver.js'), {
      workerData,
      transferList: [port],
      resourceLimits,
    });
    this.#worker.on(
      'error',
      ({ message, code }: NodeJS.ErrnoException) =>
        (this.#failure = code === 'ERR_WORKER_OUT_OF_MEMORY' ? OUT_OF_MEMORY : { kind: 'error', message }),
    );
    this.#worker.unref();
  }

  /** The process may end while this is pending, unless the caller keeps it alive. */
  ask(question: Question, onNews?: (news: Answer) => void): Promise<Answer> {
    return new Promise((resolve) => {
      const hear = (answer: Answer): void => {
        if (answer.kind === 'progress' || answer.kind === 'so far') return onNews?.(answer);
        this.#port.off('message', hear);
        this.#worker.off('exit', die);
        clearTimeout(watchdog);
        resolve(answer);
      };
      const die = (): void => hear(this.#failure ?? { kind: 'error', message: 'the solver stopped' });
      const watchdog = this.#stopAfter(this.limits.seconds, timedOut(this.limits.seconds));
      this.#port.on('message', hear).unref();
      this.#worker.once('exit', die);
      if (this.#failure) die();
      else this.#port.postMessage(question);
    });
  }

  /** Blocks this thread until the answer comes. */
  askAndWait(question: Question): Answer {
    Atomics.store(this.#signals, ANSWERED, 0);
    if (!this.#failure) {
      this.#port.postMessage(question);
      Atomics.wait(this.#signals, ANSWERED, 0, (this.limits.seconds + GRACE_SECONDS) * 1000);
    }
    const answer = receiveMessageOnPort(this.#port)?.message as Answer | undefined;
    return answer ?? (this.#failure ??= { kind: 'error', message: 'the solver did not answer' });
  }

  keepAlive(): void {
    this.#worker.ref();
  }

  /** Asks for what is known so far. */
  interrupt(): void {
    Atomics.store(this.#signals, INTERRUPTED, 1);
    this.#stopAfter(0, WAS_INTERRUPTED);
  }

  #stopAfter(seconds: number, reason: string): NodeJS.Timeout {
    const stop = (): void => {
      this.#failure ??= { kind: 'stopped', reason };
      this.close();
    };
    return setTimeout(stop, (seconds + GRACE_SECONDS) * 1000).unref();
  }

  close(): void {
    void this.#worker.terminate();
  }
}
