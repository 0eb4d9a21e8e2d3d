import type { Sitting } from '../play/sitting.ts';
import { runScreens } from '../screens.ts';
import { farewell } from './farewell.ts';
import { showAdventure } from './screen.ts';

/** `questchart play` on a terminal. `address` is that of a visualizer that already runs. */
export function playOnScreen(sitting: Sitting, address?: string): Promise<void> {
  return runScreens(async (terminal) => {
    terminal.onClose(() => console.log(farewell(sitting.game)));
    await showAdventure(terminal, sitting, address);
    return 'quit';
  });
}
