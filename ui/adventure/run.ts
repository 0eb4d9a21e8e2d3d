import type { GameRunner } from '../play/runner.ts';
import { runScreens } from '../screens.ts';
import { farewell } from './farewell.ts';
import { showAdventure } from './screen.ts';

/** `questchart play` on a terminal. `address` is that of a visualizer that already runs. */
export function playOnScreen(runner: GameRunner, address?: string): Promise<void> {
  return runScreens(async (terminal) => {
    terminal.onClose(() => console.log(farewell(runner.game)));
    await showAdventure(terminal, runner, address);
    return 'quit';
  });
}
