import { printable } from '../../src/language/printable.ts';
import { reasonOf } from '../../src/reason.ts';
import type { Game } from '../../src/session/game.ts';
import { Journal } from '../../visualizations/inspection/journal.ts';
import { watchGame } from '../../visualizations/inspection/watch-game.ts';
import type { VisualizerFlags } from '../cli/flags.ts';
import { openSitting, type Sitting } from '../play/sitting.ts';
import { interruption, startVisualizer, type Visualizer } from './visualizer.ts';

/** Starts a visualizer that follows the sitting from one game to the next. */
export async function inspectSitting(sitting: Sitting, flags: VisualizerFlags): Promise<Visualizer> {
  const journal = new Journal();
  const visualizer = await startVisualizer(flags, journal);
  let unwatch = (): void => {};
  function follow(game: Game): void {
    unwatch();
    unwatch = () => {};
    try {
      unwatch = watchGame(journal, game);
    } catch (error) {
      // A world that cannot be drawn can still be played.
      journal.begin({ title: game.world.definition.title, waiting: reasonOf(error) });
    }
  }
  follow(sitting.game);
  const unfollow = sitting.onSwap(follow);
  return {
    ...visualizer,
    close() {
      unfollow();
      unwatch();
      return visualizer.close();
    },
  };
}

/** Plays in the page alone, until the player quits there or interrupts here. */
export async function inspectWorld(
  world: string,
  flags: VisualizerFlags & { readonly seed?: string },
): Promise<void> {
  const sitting = await openSitting(world, { seed: flags.seed, mode: 'pipe' });
  const visualizer = await inspectSitting(sitting, flags);
  const { game } = sitting;
  sitting.onNotice((message) => console.error(printable(message)));
  const quitting = new Promise<void>((resolve) => game.onReply(() => game.hasQuit && resolve()));
  const interrupted = interruption();
  console.error(`${visualizer.notice}\nPlay in the page. Press Ctrl-C to stop.`);
  await Promise.race([quitting, interrupted]);
  await visualizer.close();
}
