import type { Hint } from '../kit/key-hints.ts';

/** What can take the whole screen in place of the game. */
export type Overlay = 'help' | 'map' | 'machines';

/** Each has a Ctrl key as well, since many laptops and terminals keep the function keys to themselves. */
const SHORTCUTS = [
  { opens: 'help', number: 1, letter: 'g' },
  { opens: 'map', number: 2, letter: 'r' },
  { opens: 'machines', number: 3, letter: 't' },
  { opens: 'visualizer', number: 4, letter: 'o' },
] as const;

export function shortcutOf(key: string): Overlay | 'visualizer' | undefined {
  return SHORTCUTS.find(({ number, letter }) => key === `f${number}` || key === `ctrl-${letter}`)?.opens;
}

export function gameHints(hasVisualizer: boolean): Hint[] {
  return [
    ...SHORTCUTS.filter(({ opens }) => hasVisualizer || opens !== 'visualizer').map((shortcut) => ({
      key: `F${shortcut.number}/^${shortcut.letter.toUpperCase()}`,
      does: shortcut.opens,
      vital: shortcut.opens === 'help',
    })),
    { key: 'Tab', does: 'complete' },
    { key: 'PgUp', does: 'scroll' },
    { key: '^D', does: 'quit', vital: true },
  ];
}
