import { unwatchFile } from 'node:fs';
import { basename, resolve } from 'node:path';
import { parseObject, Succession } from '../../../inspector/adapters/apps/foreign-app.ts';
import { TracedApp } from '../../../inspector/adapters/apps/traced-app.ts';
import { Journal } from '../../../inspector/journal/journal.ts';
import type { News, Request, Settings } from '../../../inspector/simulate/messages.ts';
import { printable } from '../../../src/text/printable.ts';
import { reasonOf, UserError } from '../../../src/util/errors.ts';
import { onSave } from '../../host/disk/on-save.ts';
import { replayOf } from '../../host/simulator/checked.ts';
import { chooseMachines, withoutChildren } from '../../host/simulator/choose.ts';
import { BrokenModule, bundleModule, shortPath } from '../../host/simulator/compile/bundle.ts';
import type { Missing } from '../../host/simulator/compile/imports.ts';
import { runModule } from '../../host/simulator/load.ts';
import { tracesOf } from '../../host/simulator/missing.ts';
import { interruption, startVisualizer, type VisualizerFlags } from '../../host/visualizer/visualizer.ts';

/** How often to look whether a missing import has been created or installed. */
const POLL_MS = 500;

/** A file of the user's own that has gone missing since the last load is more likely a slip than left to a build. */
function refuseNewlyMissing(name: string, now: readonly Missing[], before: readonly Missing[]): void {
  const lost = now.find(
    ({ isOwn, specifier }) => isOwn && !before.some((each) => each.specifier === specifier),
  );
  if (lost)
    throw new UserError(
      `Cannot load ${name}: ${shortPath(lost.importer)} imports "${lost.specifier}", which is not there.`,
    );
}

/** Simulates a module's machines until interrupted, and again whenever one of its files is saved. */
export async function inspectModule(
  name: string,
  flags: VisualizerFlags & { readonly machine?: string; readonly finding?: number },
): Promise<void> {
  const journal = new Journal();
  const succession = new Succession(journal);
  const watched = new Set<string>();
  let end = async (): Promise<void> => {};
  let loading = Promise.resolve();
  let poll: NodeJS.Timeout | undefined;
  let settings: Settings | undefined;
  /** What the version on show lacks. Absent until there is one. */
  let lacking: readonly Missing[] | undefined;

  function report(problem: string): void {
    console.error(printable(problem));
    journal.notice(problem);
  }

  function watch(files: readonly string[]): void {
    for (const file of files.filter((each) => !watched.has(each))) {
      watched.add(file);
      onSave(file, () => (loading = loading.then(reload)));
    }
  }

  function awaitMissing(missing: readonly Missing[]): void {
    clearInterval(poll);
    const traces = tracesOf(missing);
    poll = setInterval(() => {
      if (tracesOf(missing) === traces) return;
      awaitMissing(missing);
      loading = loading.then(reload);
    }, POLL_MS);
  }

  async function load(): Promise<void> {
    const bundle = await bundleModule(name);
    watch(bundle.files);
    awaitMissing(bundle.missing);
    if (lacking) refuseNewlyMissing(name, bundle.missing, lacking);
    // A save may mend the finding, and renumber the others.
    const finding = lacking ? undefined : flags.finding;
    const { worker, machines } = await runModule(name, bundle, {
      purpose: 'simulate',
      needsOutlines: finding !== undefined,
    });
    const ask = (request: Request): void => worker.postMessage(request);
    try {
      const chosen = chooseMachines(name, machines, flags.machine);
      const replay = finding === undefined ? undefined : replayOf(chosen, finding);
      await end();
      lacking = bundle.missing;
      journal.notice('');
      const names = replay ? [replay.name] : withoutChildren(chosen).map((machine) => machine.name);
      ask({ type: 'start', names, settings, replay });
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
        else if (news.type === 'settings') settings = news.settings;
        else if (news.type === 'notice') report(news.text);
      } catch (error) {
        report(`Cannot simulate ${name}: ${reasonOf(error)}.`);
        void end();
      }
    });
  }

  async function reload(): Promise<void> {
    try {
      await load();
      console.error(printable(`Reloaded ${name}.`));
      journal.setLoadError(undefined);
    } catch (error) {
      const reason = reasonOf(error);
      console.error(printable(`${reason}\nThe last version that worked is still shown.`));
      journal.setLoadError(reason);
      if (error instanceof BrokenModule) watch(error.files);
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
    clearInterval(poll);
    await loading.catch(() => {});
    clearInterval(poll);
    await end();
  }
}
