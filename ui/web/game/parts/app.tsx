import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Tool } from '../../tool.tsx';
import { isWide } from '../../viewport.ts';
import type { PageSession } from '../model/page-session.ts';
import { MapPanel } from './map-panel.tsx';
import { Menu } from './menu.tsx';
import { Prompt } from './prompt.tsx';
import { Story } from './story.tsx';
import { Tray } from './tray.tsx';

interface Props {
  readonly session: PageSession;
  readonly charts: VNode | undefined;
}

type Panel = 'map' | 'charts' | undefined;

export function App({ session, charts }: Props): VNode {
  const { title, maxScore } = session.world.definition;
  const { room, score, turn } = session.game.view();
  const [panel, setPanel] = useState<Panel>(() => (charts ? 'charts' : isWide() ? 'map' : undefined));
  const [isInMenu, setInMenu] = useState(false);
  // The opening and the prompt are painted first, with room left for the tray and the panel.
  // An effect alone would run while that frame is still being drawn, and hold it up.
  const [isPainted, setPainted] = useState(false);
  useEffect(() => void requestAnimationFrame(() => setPainted(true)), []);
  const toggle = (wanted: Panel) => () => setPanel(panel === wanted ? undefined : wanted);
  const points = maxScore === undefined ? score !== 0 && `Score ${score}` : `Score ${score}/${maxScore}`;
  return (
    <div class="app" data-panel={panel}>
      <header>
        <div class="heading">
          <h1>{title}</h1>
          <p class="status">
            <span class="room">{room}</span> {points && <span>{points} </span>}
            <span>Turn {turn}</span>
          </p>
        </div>
        <Tool name="Undo" onClick={() => session.command('undo')} />
        {session.hasHints && <Tool name="Hint" onClick={() => session.command('hint')} />}
        <Tool name="Map" isOn={panel === 'map'} onClick={toggle('map')} />
        {charts && <Tool name="Charts" isOn={panel === 'charts'} onClick={toggle('charts')} />}
        <Tool name="Menu" onClick={() => setInMenu(true)} />
      </header>
      <main>
        <Story passages={session.passages} definition={session.world.definition} />
        <div class="dock">
          <Prompt session={session} />
          {isPainted ? <Tray session={session} /> : <div class="tray" />}
        </div>
      </main>
      {isPainted && panel === 'map' && <MapPanel game={session.game} />}
      {panel === 'charts' && (isPainted ? charts : <aside class="charts" />)}
      {isInMenu && <Menu session={session} onClose={() => setInMenu(false)} />}
    </div>
  );
}
