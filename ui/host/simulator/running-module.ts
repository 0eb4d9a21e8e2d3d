import { Worker } from 'node:worker_threads';
import { errorWords } from '../../../inspector/client/plain.ts';
import type { Exported, Job, News, Purpose } from '../../../inspector/simulate/messages.ts';
import { UserError } from '../../../src/util/errors.ts';
import { packageFile } from '../package-files.ts';

const LOADING_SECONDS = 20;

export interface RunningModule {
  readonly worker: Worker;
  readonly machines: readonly Exported[];
}

/** Runs a bundled module in a thread, so that ending the thread ends all that the module has started. */
export function runModule(name: string, code: string, purpose: Purpose = 'simulate'): Promise<RunningModule> {
  const worker = new Worker(packageFile('dist/simulator.js'), {
    workerData: { code, purpose } satisfies Job,
    stdout: true,
  });
  // Standard output may be carrying an export.
  worker.stdout.on('data', (chunk: Buffer) => process.stderr.write(chunk));
  let patience: NodeJS.Timeout;
  return new Promise<RunningModule>((resolve, reject) => {
    const fail = (reason: string): void => reject(new UserError(`Cannot load ${name}: ${reason}`));
    patience = setTimeout(
      () => fail(`it was still running after ${LOADING_SECONDS} s.`),
      LOADING_SECONDS * 1000,
    );
    worker.on(
      'message',
      (news: News) => news.type === 'loaded' && resolve({ worker, machines: news.machines }),
    );
    worker.on('error', (error) => fail(errorWords(error)));
    worker.on('exit', () => fail('it exited.'));
  })
    .catch(async (error: unknown) => {
      await worker.terminate();
      throw error;
    })
    .finally(() => clearTimeout(patience));
}
