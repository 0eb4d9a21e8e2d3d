import type { Hint } from '../kit/key-hints.ts';

const KEYS = {
  toggle: ['space', 'p', 'enter'],
  step: ['s', '.', 'right'],
  faster: ['+', '=', 'f'],
  slower: ['-', '_'],
  again: ['r'],
  new: ['n'],
  pane: ['tab', 'i'],
  up: ['up'],
  down: ['down'],
  pageup: ['pageup'],
  pagedown: ['pagedown'],
  menu: ['m', 'escape'],
  quit: ['q', 'ctrl-d'],
};

export type Wish = keyof typeof KEYS;

const WISHES = new Map(
  Object.entries(KEYS).flatMap(([wish, names]) => names.map((name) => [name, wish as Wish] as const)),
);
const ONLY_DURING_THE_RACE: readonly Wish[] = ['toggle', 'step', 'faster', 'slower'];

/** What a key asks for. On the last frame, a key with nothing left to do leads to the menu. */
export function wishOf(key: string, over: boolean): Wish | undefined {
  const wish = WISHES.get(key.toLowerCase());
  return over && (!wish || ONLY_DURING_THE_RACE.includes(wish)) ? 'menu' : wish;
}

export type Toggle = 'start' | 'pause' | 'resume';

export function hintsFor(toggle: Toggle, over: boolean): Hint[] {
  const during = [
    { key: 'space', does: toggle },
    { key: 's', does: 'step' },
    { key: '+/-', does: 'speed' },
  ];
  return [
    ...(over ? [] : during),
    { key: 'r', does: over ? 'same race again' : 'again' },
    { key: 'n', does: over ? 'new race' : 'new' },
    { key: 'tab', does: 'details' },
    ...(over ? [] : [{ key: 'm', does: 'menu', vital: true }]),
    { key: 'q', does: 'quit', vital: true },
    ...(over ? [{ key: 'other keys', does: 'menu', vital: true }] : []),
  ];
}
