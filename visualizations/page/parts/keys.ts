import { serviceToOpen } from '../model/family.ts';
import type { Viewer } from '../model/viewer.ts';
import { toggleTheme } from './header.tsx';
import { showSide, toggleSides } from './sides.tsx';

function openNeighbour(viewer: Viewer, direction: -1 | 1): void {
  const machines = [...viewer.recording.machines.values()];
  const place = machines.findIndex((machine) => machine === viewer.shown?.machine);
  viewer.open(serviceToOpen(machines.at((place + direction) % machines.length)?.services ?? []));
}

function focusOnTheLeft(id: string): void {
  const box = document.getElementById(id);
  if (box) showSide('left', true);
  box?.focus();
}

const KEYS: Readonly<Record<string, (viewer: Viewer) => void>> = {
  '[': (viewer) => viewer.travel(-1),
  ']': (viewer) => viewer.travel(1),
  l: (viewer) => viewer.choose(undefined),
  o: (viewer) => viewer.open(undefined),
  j: (viewer) => openNeighbour(viewer, 1),
  k: (viewer) => openNeighbour(viewer, -1),
  f: () => focusOnTheLeft('filter'),
  s: () => document.getElementById('find')?.focus(),
  p: toggleSides,
  t: toggleTheme,
};

/** The shortcut that a key stands for. In a game a letter is one only with Alt, so that typing never is. */
function shortcutOf(event: KeyboardEvent, isGame: boolean): string | undefined {
  const { target, key, code, altKey, ctrlKey, metaKey } = event;
  const box = target instanceof HTMLInputElement ? target : undefined;
  if (metaKey) return undefined;
  // Many keyboards type brackets with AltGr, which some systems report as Ctrl and Alt together.
  if (key === '[' || key === ']') return !box || (box.id === 'command' && box.value === '') ? key : undefined;
  if (ctrlKey || altKey !== isGame || (box && !isGame)) return undefined;
  // On a Mac, Alt types other characters, which a text box must still get.
  return (!altKey || box || /^\w$/.test(key) ? key : code.replace('Key', '')).toLowerCase();
}

const typesCharacter = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  /^\S$/u.test(key) && !ctrlKey && !metaKey;

export function listenForKeys(viewer: Viewer): void {
  addEventListener('keydown', (event) => {
    const { target, key } = event;
    const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (key === 'Escape') return isField ? target.blur() : viewer.select(undefined);
    if (event.defaultPrevented || target instanceof HTMLSelectElement) return;
    const act = KEYS[shortcutOf(event, viewer.game !== undefined) ?? ''];
    const isTyping = !isField && typesCharacter(event);
    if (act || (isTyping && key === '/' && viewer.game)) event.preventDefault();
    if (act) act(viewer);
    else if (isTyping) focusOnTheLeft('command');
  });
}
