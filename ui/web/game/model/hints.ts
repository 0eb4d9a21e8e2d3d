import type { Advice, Advise } from '../../../../src/session/host.ts';
import { valuesOf } from '../../../../src/world/state.ts';
import type { World } from '../../../../src/world/world.ts';
import { unpack } from '../../embedded.ts';
import type { HintRequest } from './hint-worker.ts';

/** The code that the page and the worker share, as `scripts/share-engine.js` leaves it in the page's script. */
declare const questchartEngine: () => unknown;

async function startWorker(): Promise<Worker> {
  const code = [`var questchartEngine=${String(questchartEngine)};`, await unpack('hints')];
  return new Worker(URL.createObjectURL(new Blob(code, { type: 'text/javascript' })));
}

function ask(worker: Worker, request: HintRequest): Promise<Advice> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Advice>) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      reject(new Error(event.message));
    };
    worker.postMessage(request);
  });
}

/** The worker starts with the first hint. If it fails, as by a stack overflow on a huge world, the advice is `unknown`. */
export function adviserFor(world: World): Advise {
  let worker: Promise<Worker> | undefined;
  return async (states) => {
    const history = states.map((state) => valuesOf(world, state));
    try {
      return await ask(await (worker ??= startWorker()), { definition: world.definition, history });
    } catch {
      worker = undefined;
      return { kind: 'unknown' };
    }
  };
}
