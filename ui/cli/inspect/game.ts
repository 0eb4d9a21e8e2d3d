import { printable } from '../../../src/text/printable.ts';
import { openRunner, type RunnerOptions } from '../../host/games/runner.ts';
import { isWorldFile } from '../../host/games/watch.ts';
import { AUTOSAVED, inspectRunner } from '../../host/visualizer/inspect-runner.ts';
import { interruption, type VisualizerFlags } from '../../host/visualizer/visualizer.ts';
import { inspectWorldFile } from './world-file.ts';

/** Plays in the page alone, until the player quits there or interrupts here. */
export async function inspectWorld(
  world: string,
  flags: VisualizerFlags & { readonly seed?: string },
): Promise<void> {
  const settings: RunnerOptions = { seed: flags.seed, mode: 'pipe', author: true, patience: 'later' };
  if (isWorldFile(world)) return inspectWorldFile(world, settings, flags);
  const runner = await openRunner(world, settings);
  const visualizer = await inspectRunner(runner, flags);
  const { game } = runner;
  runner.onNotice((message) => console.error(printable(message)));
  const quitting = new Promise<void>((resolve) => game.onReply(() => game.hasQuit && resolve()));
  const interrupted = interruption();
  console.error(`${visualizer.notice}\nPlay in the page. Press Ctrl-C to stop.`);
  await Promise.race([quitting, interrupted]);
  await visualizer.close();
  if (runner.canBeContinued) console.error(AUTOSAVED);
}
