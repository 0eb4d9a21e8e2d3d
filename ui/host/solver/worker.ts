// The worker thread in which worlds are solved, so that the screen and Ctrl-C stay alive.
import { workerData } from 'node:worker_threads';
import { startTurnCycle } from '../../../machines/turn-cycle.ts';
import { Adviser } from '../../../src/check/adviser.ts';
import { check } from '../../../src/check/check.ts';
import { Budget } from '../../../src/check/common/budget.ts';
import type { Findings } from '../../../src/check/common/findings.ts';
import { compileWorld } from '../../../src/turn/compile.ts';
import { reasonOf } from '../../../src/util/errors.ts';
import { ANSWERED, INTERRUPTED, type Answer, type Question, type ThreadData } from './thread.ts';

const PROGRESS_EVERY_MS = 100;
const { definition, port, signals, seconds, maxStates } = workerData as ThreadData;
const send = (answer: Answer): void => port.postMessage(answer);

let deadline = 0;
let nextProgress = Infinity;
const budget = new Budget(maxStates, (progress) => {
  const now = performance.now();
  if (now > nextProgress) {
    nextProgress = now + PROGRESS_EVERY_MS;
    send({ kind: 'progress', progress });
  }
  if (Atomics.load(signals, INTERRUPTED)) return 'it was interrupted';
  return now > deadline ? `it reached the --timeout of ${seconds} s` : undefined;
});

const world = compileWorld(definition);
const adviser = new Adviser(world, budget);

port.on('message', (question: Question) => {
  deadline = performance.now() + seconds * 1000;
  nextProgress = question.kind === 'check' ? performance.now() + 5 * PROGRESS_EVERY_MS : Infinity;
  try {
    const onFindings = (findings: Findings): void => send({ kind: 'so far', findings });
    if (question.kind === 'check')
      send({ kind: 'findings', findings: check(world, startTurnCycle, budget, { ...question, onFindings }) });
    else send({ kind: 'advice', advice: adviser.advise(question.history) });
  } catch (error) {
    const isMemory = error instanceof RangeError && /allocation|call stack/i.test(error.message);
    send(isMemory ? { kind: 'out of memory' } : { kind: 'error', message: reasonOf(error) });
  }
  Atomics.store(signals, ANSWERED, 1);
  Atomics.notify(signals, ANSWERED);
});
