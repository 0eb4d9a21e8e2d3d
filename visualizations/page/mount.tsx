import { render } from 'preact';
import { CHART_STYLE } from '../chart/style.ts';
import { FLOOR_PLAN_CSS } from '../floor-plan/svg.ts';
import { guideTo } from './guide/guide.ts';
import { recall } from './model/address.ts';
import type { PageEngine } from './model/drawings.ts';
import type { Transport } from './model/transport.ts';
import { Viewer } from './model/viewer.ts';
import { App } from './parts/app.tsx';
import { listenForKeys } from './parts/keys.ts';
import { holdWhilePressed } from './parts/presses.ts';
import { restoreSides } from './parts/sides.tsx';

/** Makes the document's body the visualizer. The document brings `styles/page.css`. */
export function mountPage(transport: Transport, engine: PageEngine, historyAddress?: string): Viewer {
  // The exports embed the same rules. They are layered here so that the page's own can override them.
  const pictures = new CSSStyleSheet();
  pictures.replaceSync(`@layer pictures { ${CHART_STYLE} ${FLOOR_PLAN_CSS} }`);
  document.adoptedStyleSheets = [pictures];

  const theme = recall('theme');
  if (theme === 'light' || theme === 'dark') document.documentElement.dataset.theme = theme;
  restoreSides();

  const viewer: Viewer = new Viewer(transport, engine, () => render(<App viewer={viewer} />, document.body));
  viewer.follow = (recording) => viewer.extension?.followed() ?? guideTo(recording).followed;
  viewer.historyAddress = historyAddress;
  // The first news draws the page, and an empty frame would hold it up. This is for when none comes.
  setTimeout(() => viewer.changed(), 1000);
  // Whoever points at the page may soon collapse a state.
  addEventListener('pointerover', () => setTimeout(() => engine.warmUp?.(), 1000), { once: true });
  listenForKeys(viewer);
  holdWhilePressed(viewer);
  return viewer;
}
