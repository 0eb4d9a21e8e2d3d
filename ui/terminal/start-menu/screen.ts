import { display } from '../kit/frame.ts';
import type { Terminal } from '../kit/terminal.ts';
import type { Choice } from './choices.ts';
import { type MenuContents, menuPage } from './menu-frame.ts';

const LEAVE = ['q', 'Q', 'escape', 'ctrl-d'];

/** Shows the start menu until something is chosen. Resolves to nothing if the player quits. */
export function showMenu(terminal: Terminal, contents: MenuContents): Promise<Choice | undefined> {
  const { choices } = contents;
  let { chosen } = contents;
  const screen = display(terminal, () => menuPage(terminal, { ...contents, chosen }));

  function moved(key: string): number {
    if (['up', 'k', 'ctrl-p', 'shift-tab'].includes(key)) return chosen + choices.length - 1;
    if (['down', 'j', 'ctrl-n', 'tab'].includes(key)) return chosen + 1;
    if (key === 'home' || key === 'pageup') return 0;
    if (key === 'end' || key === 'pagedown') return choices.length - 1;
    return chosen;
  }

  return new Promise((resolve) => {
    function leave(choice: Choice | undefined): void {
      for (const stop of listening) stop();
      screen.remove();
      resolve(choice);
    }
    const listening = [
      terminal.onClose(() => leave(undefined)),
      terminal.onKey(({ name }) => {
        const numbered = /^[1-9]$/.test(name) ? choices[Number(name) - 1] : undefined;
        if (numbered) return leave(numbered);
        if (name === 'enter' || name === 'space') return leave(choices[chosen]);
        if (LEAVE.includes(name)) return leave(undefined);
        chosen = moved(name) % choices.length;
        screen.refresh();
      }),
    ];
  });
}
