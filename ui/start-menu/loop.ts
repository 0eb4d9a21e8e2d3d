import { printable } from '../../src/text/printable.ts';
import { farewell } from '../adventure/farewell.ts';
import { showAdventure } from '../adventure/screen.ts';
import { withVisualizer } from '../play/with-visualizer.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { choicesNow, tryOpening } from './choices.ts';
import { showMenu } from './screen.ts';

/** The start menu and whatever is chosen from it, in turn, until the player quits. */
export async function runMenu(terminal: Terminal): Promise<void> {
  let isOpen = true;
  terminal.onClose(() => (isOpen = false));
  let notice: string | undefined;
  let word: string | undefined;

  while (isOpen) {
    const choices = choicesNow();
    const last = choices.findIndex((choice) => choice.word === word);
    const choice = await showMenu(terminal, { choices, chosen: Math.max(0, last), notice });
    if (!choice) return;
    [word, notice] = [choice.word, undefined];

    if (choice.starts === 'race') {
      const { showRace } = await import('../race/screen.ts');
      if ((await showRace(terminal)) === 'quit') return;
      continue;
    }
    const runner = await tryOpening(choice.starts('screen'));
    if (typeof runner !== 'string')
      await withVisualizer(runner, { open: true }, () => showAdventure(terminal, runner));
    notice = typeof runner === 'string' ? printable(runner) : farewell(runner.game);
  }
}
