import { render, type VNode } from 'preact';
import { fitViewport } from '../viewport.ts';
import { App } from './parts/app.tsx';
import type { PageSession } from './page-session.ts';

/** Makes the document's body the game. `charts` is a panel to offer beside the map. */
export function mountGame(session: PageSession, charts?: VNode): void {
  const root = document.body.appendChild(document.createElement('div'));
  fitViewport(root);
  session.onChange = () => render(<App session={session} charts={charts} />, root);
  session.onChange();

  // A phone may end a page that is out of sight without another word.
  addEventListener('pagehide', () => session.flush());
  document.addEventListener('visibilitychange', () => session.flush());
}
