import { NOTHING_FOUND, type FoundWayOut, type Refusal } from '../../../../src/check/common/ways.ts';
import type { Advice, Advise } from '../../../../src/session/host.ts';
import { valuesOf } from '../../../../src/world/state.ts';
import type { World } from '../../../../src/world/world.ts';
import { unpack } from '../../embedded.ts';
import type { SolverRequest } from './hint-worker.ts';

/** The code that the page and the worker share, as `scripts/share-engine.js` leaves it in the page's script. */
declare const questchartEngine: () => unknown;

async function startWorker(): Promise<Worker> {
  const code = [`var questchartEngine=${String(questchartEngine)};`, await unpack('hints')];
  return new Worker(URL.createObjectURL(new Blob(code, { type: 'text/javascript' })));
}

function ask<Answer>(worker: Worker, request: SolverRequest): Promise<Answer> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      reject(new Error(event.message));
    };
    worker.postMessage(request);
  });
}

/** Asks one worker, which starts with the first question. If it fails, as by a stack overflow on a huge world, the answer is `otherwise`. */
function askerFor<Answer>(
  { definition }: World,
  otherwise: Answer,
): (question: Omit<SolverRequest, 'definition'>) => Promise<Answer> {
  let worker: Promise<Worker> | undefined;
  let previous: Promise<Answer> = Promise.resolve(otherwise);
  async function answer(request: SolverRequest): Promise<Answer> {
    try {
      return await ask<Answer>(await (worker ??= startWorker()), request);
    } catch {
      worker = undefined;
      return otherwise;
    }
  }
  return (question) => (previous = previous.then(() => answer({ definition, ...question })));
}

export function adviserFor(world: World): Advise {
  const asker = askerFor<Advice>(world, { kind: 'unknown' });
  return (states) => asker({ history: states.map((state) => valuesOf(world, state)) });
}

/** A worker of its own, so that it never waits for a hint. It reads the rules at once, to be ready for the first refusal. */
export function wayFinderFor(world: World): (refusal: Refusal) => Promise<FoundWayOut> {
  const asker = askerFor(world, NOTHING_FOUND);
  if (world.puzzles.length > 0) setTimeout(() => void asker({}));
  return (refusal) => asker({ refusal });
}
