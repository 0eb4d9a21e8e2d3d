import type { Viewer } from '../model/viewer.ts';
import { toggleTheme } from './header.tsx';

function openNeighbour(viewer: Viewer, direction: -1 | 1): void {
  const machines = [...viewer.recording.machines.values()];
  const place = machines.findIndex((machine) => machine === viewer.shown?.machine);
  viewer.open(machines.at((place + direction) % machines.length)?.services[0]);
}

const KEYS: Readonly<Record<string, (viewer: Viewer) => void>> = {
  '[': (viewer) => viewer.travel(-1),
  ']': (viewer) => viewer.travel(1),
  l: (viewer) => viewer.choose(undefined),
  o: (viewer) => viewer.open(undefined),
  j: (viewer) => openNeighbour(viewer, 1),
  k: (viewer) => openNeighbour(viewer, -1),
  '/': () => document.getElementById('command')?.focus(),
  f: () => document.getElementById('filter')?.focus(),
  t: toggleTheme,
};

export function listenForKeys(viewer: Viewer): void {
  addEventListener('keydown', (event) => {
    const { target, key } = event;
    if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) {
      if (key === 'Escape') target.blur();
      return;
    }
    const act = KEYS[key.toLowerCase()];
    // Many keyboards type brackets with AltGr, which some systems report as Ctrl and Alt together.
    if (!act || event.metaKey || (event.ctrlKey !== event.altKey && /\w/.test(key))) return;
    event.preventDefault();
    act(viewer);
  });
}
