import { openRunner } from '../../host/games/runner.ts';
import { withVisualizer } from '../../host/visualizer/with-visualizer.ts';
import { playByLines } from '../../terminal/plain/play.ts';
import { hasScreen } from '../common/flags.ts';
import type { PlayFlags } from './command.ts';

export async function play(world: string, flags: PlayFlags): Promise<void> {
  const isAtPrompt = process.stdin.isTTY && !flags.json;
  const mode = !flags.plain && !flags.json && hasScreen() ? 'screen' : isAtPrompt ? 'prompt' : 'pipe';
  const runner = await openRunner(world, { ...flags, mode, author: flags.author || flags.watch });
  if (flags.watch) (await import('../../host/games/watch.ts')).watchWorld(runner, world);
  await withVisualizer(runner, flags, async (open) => {
    const address = flags.inspect ? await open() : undefined;
    if (mode === 'screen')
      return (await import('../../terminal/play-on-screen.ts')).playOnScreen(runner, address);
    if (address !== undefined) console.error(`Visualizer: ${address}`);
    await playByLines(runner, flags.json ? 'json' : 'plain');
  });
}
