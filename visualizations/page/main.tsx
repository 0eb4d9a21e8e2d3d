import { render } from 'preact';
import { CHART_STYLE } from '../chart/style.ts';
import { FLOOR_PLAN_CSS } from '../floor-plan/svg.ts';
import { startElk } from './model/page-elk.ts';
import { Viewer } from './model/viewer.ts';
import { App } from './parts/app.tsx';
import { toggleTheme } from './parts/header.tsx';

// The exports embed the same rules. They are layered here so that the page's own can override them.
const pictures = new CSSStyleSheet();
pictures.replaceSync(`@layer pictures { ${CHART_STYLE} ${FLOOR_PLAN_CSS} }`);
document.adoptedStyleSheets = [pictures];

const theme = location.hash.slice(1);
if (theme === 'light' || theme === 'dark') document.documentElement.dataset.theme = theme;

const viewer: Viewer = new Viewer(() => render(<App viewer={viewer} />, document.body));
// The server's first news draws the page, and an empty frame would hold it up. This is for when none comes.
setTimeout(() => viewer.changed(), 1000);
// Whoever points at the page may soon collapse a state.
addEventListener('pointerover', () => setTimeout(startElk, 1000), { once: true });

function openNeighbour(direction: -1 | 1): void {
  const machines = [...viewer.recording.machines.values()];
  const place = machines.findIndex((machine) => machine === viewer.shown?.machine);
  viewer.open(machines.at((place + direction) % machines.length)?.services[0]);
}

const KEYS: Readonly<Record<string, () => void>> = {
  '[': () => viewer.travel(-1),
  ']': () => viewer.travel(1),
  l: () => viewer.choose(undefined),
  o: () => viewer.open(undefined),
  j: () => openNeighbour(1),
  k: () => openNeighbour(-1),
  '/': () => document.getElementById('command')?.focus(),
  f: () => document.getElementById('filter')?.focus(),
  t: toggleTheme,
};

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
  act();
});
