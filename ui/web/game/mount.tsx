import { render, type VNode } from 'preact';
import { ignoreDoubleTaps } from '../double-tap.ts';
import { fitViewport } from '../viewport.ts';
import type { PageSession } from './model/page-session.ts';
import { App } from './parts/app.tsx';

/** Makes the document's body the game. `charts` is a panel to offer beside the map. */
export function mountGame(session: PageSession, charts?: VNode): void {
  const root = document.body.appendChild(document.createElement('div'));
  fitViewport(root);
  ignoreDoubleTaps();
  session.onChange = () => render(<App session={session} charts={charts} />, root);
  session.onChange();

  // A phone may end a page that is out of sight without another word.
  addEventListener('pagehide', () => session.flush());
  document.addEventListener('visibilitychange', () => session.flush());
  // Another tab may have gone on from this one's game, also while this one was closed or out of sight.
  for (const event of ['storage', 'pageshow']) addEventListener(event, () => session.reshelve());
}
