import { unwatchFile } from 'node:fs';
import { basename, resolve } from 'node:path';
import { parseObject, Succession } from '../../../inspector/adapters/apps/foreign-app.ts';
import { TracedApp } from '../../../inspector/adapters/apps/traced-app.ts';
import { Journal } from '../../../inspector/journal/journal.ts';
import type { News, Request } from '../../../inspector/simulate/messages.ts';
import { printable } from '../../../src/text/printable.ts';
import { reasonOf } from '../../../src/util/errors.ts';
import { onSave } from '../../host/disk/on-save.ts';
import { BrokenModule, bundleModule } from '../../host/simulator/bundle.ts';
import { chooseMachines } from '../../host/simulator/choose.ts';
import { runModule } from '../../host/simulator/running-module.ts';
import { interruption, startVisualizer, type VisualizerFlags } from '../../host/visualizer/visualizer.ts';

/** A module that does not compile is tried this often, since a new file or an installed package may mend it. */
const RETRY_MS = 2000;

/** Simulates a module's machines until interrupted, and again whenever one of its files is saved. */
export async function inspectModule(
  name: string,
  flags: VisualizerFlags & { readonly machine?: string },
): Promise<void> {
  const journal = new Journal();
  const succession = new Succession(journal);
  const watched = new Set<string>();
  let end = async (): Promise<void> => {};
  let loading = Promise.resolve();
  let retry: NodeJS.Timeout | undefined;

  function report(problem: string): void {
    console.error(printable(problem));
    journal.notice(problem);
  }

  function watch(files: readonly string[]): void {
    for (const file of files.filter((each) => !watched.has(each))) {
      watched.add(file);
      onSave(file, () => (loading = loading.then(() => reload())));
    }
  }

  async function load(): Promise<void> {
    const { code, files } = await bundleModule(name);
    watch(files);
    const { worker, machines } = await runModule(name, code);
    const ask = (request: Request): void => worker.postMessage(request);
    try {
      const names = chooseMachines(name, machines, flags.machine).map((machine) => machine.name);
      await end();
      ask({ type: 'start', names });
    } catch (error) {
      await worker.terminate();
      throw error;
    }
    const app = succession.arrive();
    const traced = new TracedApp(app, (order) => ask({ type: 'order', ...order }));
    end = async () => {
      await worker.removeAllListeners('message').removeAllListeners('exit').terminate();
      succession.depart(app);
    };
    worker.on('exit', () => {
      report(`The simulation of ${name} has died. Save the file to start it again.`);
      succession.depart(app);
    });
    worker.on('message', (news: News) => {
      try {
        if (news.type === 'line') traced.take(parseObject(news.text));
        else if (news.type === 'choicePoints')
          journal.offer(app.serviceOf(news.actor) ?? '', news.choicePoints);
        else if (news.type === 'notice') report(news.text);
      } catch (error) {
        report(`Cannot simulate ${name}: ${reasonOf(error)}.`);
        void end();
      }
    });
  }

  /** `knownError` is not printed again. */
  async function reload(knownError?: string): Promise<void> {
    clearTimeout(retry);
    try {
      await load();
      console.error(printable(`Reloaded ${name}.`));
      journal.notice('');
      journal.setLoadError(undefined);
    } catch (error) {
      const reason = reasonOf(error);
      if (reason !== knownError)
        console.error(printable(`${reason}\nThe last version that worked is still shown.`));
      journal.setLoadError(reason);
      if (!(error instanceof BrokenModule)) return;
      watch(error.files);
      retry = setTimeout(() => void (loading = loading.then(() => reload(reason))), RETRY_MS);
    }
  }

  journal.describe({ title: basename(name), source: 'simulation' });
  try {
    await (loading = load());
    watch([resolve(name)]);
    const visualizer = await startVisualizer(flags, journal);
    const interrupted = interruption();
    console.error(
      `${visualizer.notice}\n${printable(name)} has been run, and is run again whenever you save it. Press Ctrl-C to stop.`,
    );
    await interrupted;
    await visualizer.close();
  } finally {
    for (const file of watched) unwatchFile(file);
    clearTimeout(retry);
    await loading.catch(() => {});
    clearTimeout(retry);
    await end();
  }
}
