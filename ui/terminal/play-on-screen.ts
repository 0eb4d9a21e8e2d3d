import type { GameRunner } from '../host/games/runner.ts';
import { farewell } from './adventure/farewell.ts';
import { showAdventure } from './adventure/screen.ts';
import { runScreens } from './screens.ts';

/** `questchart play` on a terminal. `address` is that of a visualizer that already runs. */
export function playOnScreen(runner: GameRunner, address?: string): Promise<void> {
  return runScreens(async (terminal) => {
    terminal.onClose(() => console.log(farewell(runner.game)));
    await showAdventure(terminal, runner, address);
    return 'quit';
  });
}
