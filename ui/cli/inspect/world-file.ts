import { unwatchFile } from 'node:fs';
import { Journal } from '../../../inspector/journal/journal.ts';
import { printable } from '../../../src/text/printable.ts';
import { reasonOf } from '../../../src/util/errors.ts';
import { onSave } from '../../host/disk/on-save.ts';
import type { RunnerOptions } from '../../host/games/runner.ts';
import { reloadWorld } from '../../host/games/watch.ts';
import { AUTOSAVED } from '../../host/visualizer/inspect-runner.ts';
import { interruption, startVisualizer, type VisualizerFlags } from '../../host/visualizer/visualizer.ts';
import { WorldWorkbench } from '../../host/visualizer/workbench.ts';

/** Opens the workbench on a world file, until its author quits there or interrupts here. */
export async function inspectWorldFile(
  name: string,
  settings: RunnerOptions,
  flags: VisualizerFlags,
): Promise<void> {
  const journal = new Journal();
  const report = (message: string): void => console.error(printable(message));
  let onQuit = (): void => {};
  const quitting = new Promise<void>((resolve) => (onQuit = resolve));
  const workbench = new WorldWorkbench(journal, { name, settings, report, onQuit });
  let isOpen = true;
  let loading = Promise.resolve();

  async function load(): Promise<void> {
    try {
      const loaded = await reloadWorld(name);
      if (isOpen) workbench.take(loaded);
    } catch (error) {
      if (isOpen) workbench.refuse(reasonOf(error));
    }
  }

  try {
    // Before the first load, so that no save falls between the two.
    onSave(name, () => (loading = loading.then(load)));
    // A file that is bad from the start stops the command, as it does any other.
    const first = reloadWorld(name).then((loaded) => workbench.take(loaded));
    loading = first.catch(() => {});
    await first;
    const visualizer = await startVisualizer(flags, journal);
    const interrupted = interruption();
    console.error(
      `${visualizer.notice}\nPlay in the page. ${printable(name)} is loaded and checked again whenever you save it. Press Ctrl-C to stop.`,
    );
    await Promise.race([quitting, interrupted]);
    await visualizer.close();
  } finally {
    isOpen = false;
    unwatchFile(name);
    workbench.close();
  }
  if (workbench.canBeContinued) console.error(AUTOSAVED);
}
