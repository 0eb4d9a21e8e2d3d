import { openTerminal, type Screen } from './kit/terminal.ts';

/** Takes the terminal, shows `first` and then the start menu until the player quits, and gives it back. */
export async function runScreens(first?: Screen): Promise<void> {
  const terminal = openTerminal();
  try {
    if ((await first?.(terminal)) === 'quit') return;
    const { runMenu } = await import('./start-menu/loop.ts');
    await runMenu(terminal);
  } finally {
    terminal.close();
  }
}
