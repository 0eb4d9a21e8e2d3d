import type { GameRunner } from '../games/runner.ts';
import type { VisualizerFlags, Visualizer } from './visualizer.ts';

/** Lets the runner open the visualizer while `play` runs. None of its code is loaded until it does. */
export async function withVisualizer<Result>(
  runner: GameRunner,
  flags: VisualizerFlags,
  play: (open: () => Promise<string>) => Promise<Result>,
): Promise<Result> {
  let starting: Promise<Visualizer> | undefined;
  async function open(): Promise<string> {
    starting ??= import('./inspect-runner.ts').then(({ inspectRunner }) => inspectRunner(runner, flags));
    try {
      return (await starting).pageAddress;
    } catch (error) {
      starting = undefined;
      throw error;
    }
  }
  runner.openVisualizer = open;
  try {
    return await play(open);
  } finally {
    await starting?.then(
      (visualizer) => visualizer.close(),
      () => {},
    );
  }
}
