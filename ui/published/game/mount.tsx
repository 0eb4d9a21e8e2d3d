import { render, type VNode } from 'preact';
import { fitViewport } from '../viewport.ts';
import { App } from './parts/app.tsx';
import type { Sitting } from './sitting.ts';

/** Makes the document's body the game. `charts` is a panel to offer beside the map. */
export function mountGame(sitting: Sitting, charts?: VNode): void {
  const root = document.body.appendChild(document.createElement('div'));
  sitting.onChange = () => render(<App sitting={sitting} charts={charts} />, root);
  sitting.onChange();
  fitViewport(root);

  // A phone may end a page that is out of sight without another word.
  addEventListener('pagehide', () => sitting.flush());
  document.addEventListener('visibilitychange', () => sitting.flush());
}
