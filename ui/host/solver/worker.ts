// The worker thread in which worlds are solved, so that the screen and Ctrl-C stay alive.
import { getHeapStatistics } from 'node:v8';
import { workerData } from 'node:worker_threads';
import { startTurnCycle } from '../../../machines/turn-cycle.ts';
import { Adviser } from '../../../src/check/adviser.ts';
import { check } from '../../../src/check/check.ts';
import { Budget } from '../../../src/check/common/budget.ts';
import type { Findings } from '../../../src/check/common/findings.ts';
import { dependenciesOf, numbered } from '../../../src/check/order/dependencies.ts';
import { compileWorld } from '../../../src/turn/compile.ts';
import { reasonOf } from '../../../src/util/errors.ts';
import {
  ANSWERED,
  INTERRUPTED,
  OUT_OF_MEMORY,
  timedOut,
  WAS_INTERRUPTED,
  type Answer,
  type Question,
  type ThreadData,
} from './thread.ts';

const PROGRESS_EVERY_MS = 100;
const { definition, port, signals, seconds, maxStates } = workerData as ThreadData;
const send = (answer: Answer): void => port.postMessage(answer);

/** A thread whose heap is full can take the whole process with it, so it stops well before that. */
const MOST_BYTES = 850 * 2 ** 20;
let nextLookAtMemory = 0;

function isMemoryShort(now: number): boolean {
  if (now < nextLookAtMemory) return false;
  nextLookAtMemory = now + PROGRESS_EVERY_MS;
  return getHeapStatistics().used_heap_size > MOST_BYTES;
}

let deadline = 0;
let nextProgress = Infinity;
const budget = new Budget(maxStates, (progress) => {
  const now = performance.now();
  if (now > nextProgress) {
    nextProgress = now + PROGRESS_EVERY_MS;
    send({ kind: 'progress', progress });
  }
  if (Atomics.load(signals, INTERRUPTED)) return WAS_INTERRUPTED;
  if (isMemoryShort(now)) return OUT_OF_MEMORY.reason;
  return now > deadline ? timedOut(seconds) : undefined;
});

const world = compileWorld(definition);
const adviser = new Adviser(world, budget);

function answerTo(question: Question): Answer {
  switch (question.kind) {
    case 'check': {
      const onFindings = (findings: Findings): void => send({ kind: 'so far', findings });
      return {
        kind: 'findings',
        findings: check(world, startTurnCycle, budget, { ...question, onFindings }),
      };
    }
    case 'advise':
      return { kind: 'advice', advice: adviser.advise(question.history) };
    case 'way out':
      return { kind: 'way out', found: adviser.wayOut(question.refusal) };
    case 'order':
      return { kind: 'order', boxes: numbered(dependenciesOf(world, budget)) };
    case 'reach':
      return { kind: 'way', found: adviser.reach(question.errand) };
    case 'prepare':
      adviser.prepare();
      return { kind: 'prepared' };
  }
}

port.on('message', (question: Question) => {
  deadline = performance.now() + seconds * 1000;
  nextProgress = question.kind === 'check' ? performance.now() + 5 * PROGRESS_EVERY_MS : Infinity;
  try {
    send(answerTo(question));
  } catch (error) {
    const isMemory = error instanceof RangeError && /allocation|call stack/i.test(error.message);
    send(isMemory ? OUT_OF_MEMORY : { kind: 'error', message: reasonOf(error) });
  }
  Atomics.store(signals, ANSWERED, 1);
  Atomics.notify(signals, ANSWERED);
});
