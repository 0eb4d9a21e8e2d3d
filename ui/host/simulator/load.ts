// The one loader of `inspect`, `export` and `check`: `compile/` rewrites and bundles a module, and `run/` runs that.
import { Worker } from 'node:worker_threads';
import { errorWords } from '../../../inspector/client/plain.ts';
import type { Found, Job, News } from '../../../inspector/simulate/messages.ts';
import { listed } from '../../../src/text/english.ts';
import { printable } from '../../../src/text/printable.ts';
import { UserError } from '../../../src/util/errors.ts';
import { truncate } from '../../../src/util/truncate.ts';
import { packageFile } from '../package-files.ts';
import { bundleModule, type Bundle } from './compile/bundle.ts';

const LOADING_SECONDS = 20;
const MOST_WARNINGS = 5;

export interface RunningModule {
  readonly worker: Worker;
  readonly machines: readonly Found[];
  /** What was missing or failed, and was left unknown. */
  readonly warnings: readonly string[];
}

function missingWords({ missing }: Bundle): string[] {
  return [true, false].flatMap((isOwn) => {
    const specifiers = missing
      .filter((each) => each.isOwn === isOwn)
      .map(({ specifier }) => `"${specifier}"`);
    const names = [...new Set(specifiers)].sort();
    const shown = names.length > 5 ? [...names.slice(0, 4), `${names.length - 4} more`] : names;
    return names.length > 0
      ? `${isOwn ? 'Not found' : 'Not installed'}, and so unknown: ${listed(shown)}.`
      : [];
  });
}

function printWarnings(warnings: readonly string[]): void {
  for (const warning of warnings.slice(0, MOST_WARNINGS)) console.error(printable(truncate(warning, 400)));
  if (warnings.length > MOST_WARNINGS)
    console.error(`There are ${warnings.length - MOST_WARNINGS} more such warnings.`);
}

/** Runs a bundled module in a thread, so that ending the thread ends all that the module has started. */
export function runModule(name: string, bundle: Bundle, job: Omit<Job, 'script'>): Promise<RunningModule> {
  const worker = new Worker(packageFile('dist/simulator.js'), {
    workerData: { ...job, script: bundle.script } satisfies Job,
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
    const early: string[] = [];
    worker.on('message', function hear(news: News) {
      if (news.type === 'failed') fail(news.reason);
      if (news.type === 'notice') early.push(news.text);
      if (news.type !== 'loaded') return;
      worker.off('message', hear);
      const warnings = [...missingWords(bundle), ...news.warnings, ...early];
      printWarnings(warnings);
      resolve({ worker, machines: news.machines, warnings });
    });
    worker.on('error', (error) => fail(errorWords(error)));
    worker.on('exit', () => fail('it exited.'));
  })
    .catch(async (error: unknown) => {
      await worker.terminate();
      throw error;
    })
    .finally(() => clearTimeout(patience));
}

/** Runs a module only to learn its machines. */
export async function readModule(
  name: string,
  needsOutlines = false,
): Promise<Omit<RunningModule, 'worker'>> {
  const { worker, ...read } = await runModule(name, await bundleModule(name), {
    purpose: 'read',
    needsOutlines,
  });
  await worker.terminate();
  return read;
}
