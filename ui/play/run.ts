import { hasScreen } from '../cli/flags.ts';
import type { PlayFlags } from '../cli/play.ts';
import { playByLines } from './lines.ts';
import { openRunner } from './runner.ts';
import { withVisualizer } from './with-visualizer.ts';

export async function play(world: string, flags: PlayFlags): Promise<void> {
  const isAtPrompt = process.stdin.isTTY && !flags.json;
  const mode = !flags.plain && !flags.json && hasScreen() ? 'screen' : isAtPrompt ? 'prompt' : 'pipe';
  const runner = await openRunner(world, { ...flags, mode });
  if (flags.watch) (await import('./watch.ts')).watchWorld(runner, world);
  await withVisualizer(runner, flags, async (open) => {
    const address = flags.inspect ? await open() : undefined;
    if (mode === 'screen') return (await import('../adventure/run.ts')).playOnScreen(runner, address);
    if (address !== undefined) console.error(`Visualizer: ${address}`);
    await playByLines(runner, flags.json ? 'json' : 'plain');
  });
}
