import { hasScreen } from '../cli/flags.ts';
import type { PlayFlags } from '../cli/play.ts';
import { playByLines } from './lines.ts';
import { openSitting } from './sitting.ts';
import { withVisualizer } from './with-visualizer.ts';

export async function play(world: string, flags: PlayFlags): Promise<void> {
  const isAtPrompt = process.stdin.isTTY && !flags.json;
  const mode = !flags.plain && !flags.json && hasScreen() ? 'screen' : isAtPrompt ? 'prompt' : 'pipe';
  const sitting = await openSitting(world, { ...flags, mode });
  await withVisualizer(sitting, flags, async (open) => {
    if (flags.inspect) console.error(`Visualizer: ${await open()}`);
    await playByLines(sitting, flags.json ? 'json' : 'plain');
  });
}
