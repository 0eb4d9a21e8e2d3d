import { reasonOf } from '../../src/reason.ts';
import type { Game } from '../../src/session/game.ts';
import { printable } from '../../src/text/printable.ts';
import { Journal } from '../../visualizations/inspection/journal.ts';
import { watchGame } from '../../visualizations/inspection/watch-game.ts';
import type { VisualizerFlags } from '../cli/flags.ts';
import { openRunner, type GameRunner } from '../play/runner.ts';
import { interruption, startVisualizer, type Visualizer } from './visualizer.ts';

const AUTOSAVED = 'The game is saved. Run questchart to continue it.';

/** Starts a visualizer that follows the runner from one game to the next. */
export async function inspectRunner(runner: GameRunner, flags: VisualizerFlags): Promise<Visualizer> {
  const journal = new Journal();
  const visualizer = await startVisualizer(flags, journal);
  let unwatch = (): void => {};
  function play(line: string): void {
    runner.startAutosaving();
    runner.game.send(line);
    if (runner.game.hasQuit && runner.canBeContinued) journal.notice(AUTOSAVED);
  }
  function follow(game: Game): void {
    unwatch();
    unwatch = () => {};
    try {
      unwatch = watchGame(journal, game, play);
    } catch (error) {
      // A world that cannot be drawn can still be played.
      journal.begin({ title: game.world.definition.title, waiting: reasonOf(error) });
    }
  }
  follow(runner.game);
  journal.setLoadError(runner.loadError);
  const listening = [runner.onSwap(follow), runner.onLoad((error) => journal.setLoadError(error))];
  return {
    ...visualizer,
    close() {
      for (const stop of listening) stop();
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
  const runner = await openRunner(world, { seed: flags.seed, mode: 'pipe' });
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
