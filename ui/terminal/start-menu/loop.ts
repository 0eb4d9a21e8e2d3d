import { printable } from '../../../src/text/printable.ts';
import { withVisualizer } from '../../host/visualizer/with-visualizer.ts';
import { farewell } from '../adventure/farewell.ts';
import { showAdventure } from '../adventure/screen.ts';
import type { Terminal } from '../kit/terminal.ts';
import { choicesNow, tryOpening, type Choice } from './choices.ts';
import { showMenu } from './screen.ts';

/** The start menu and whatever is chosen from it, in turn, until the player quits. */
export async function runMenu(terminal: Terminal): Promise<void> {
  let isOpen = true;
  terminal.onClose(() => (isOpen = false));
  let notice: string | undefined;
  let previous: Choice | undefined;
  let chosen = 0;

  while (isOpen) {
    const choices = choicesNow(previous);
    // The first of the older games stands where "Older games" did.
    if (previous?.starts !== 'older') chosen = choices.findIndex(({ word }) => word === previous?.word);
    const choice = await showMenu(terminal, { choices, chosen: choices[chosen] ? chosen : 0, notice });
    if (!choice) return;
    [previous, chosen, notice] = [choice, choices.indexOf(choice), undefined];

    if (choice.starts === 'older') continue;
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
