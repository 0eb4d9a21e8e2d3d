import { watchGame } from '../../../inspector/adapters/games/watch-game.ts';
import { Journal } from '../../../inspector/journal/journal.ts';
import type { Game } from '../../../src/session/game.ts';
import { reasonOf } from '../../../src/util/errors.ts';
import type { GameRunner } from '../games/runner.ts';
import { wayFinderFor } from '../solver/ways-out.ts';
import { startVisualizer, type Visualizer, type VisualizerFlags } from './visualizer.ts';

export const AUTOSAVED = 'The game is saved. Run questchart to continue it.';

/** Shows a game with its ways out, until the function that it returns is called. `play` is given the page's lines. */
export function showGame(
  journal: Journal,
  game: Game,
  play: (line: string) => void,
  finder = wayFinderFor(game.world),
): () => void {
  try {
    const stop = watchGame(journal, game, { play, findWayOut: finder.find });
    return () => (stop(), finder.close());
  } catch (error) {
    // A world that cannot be drawn can still be played.
    journal.begin({ title: game.world.definition.title, waiting: reasonOf(error) });
    return () => finder.close();
  }
}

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
    unwatch = showGame(journal, game, play);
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
