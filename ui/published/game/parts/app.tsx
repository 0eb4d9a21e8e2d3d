import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Tool } from '../../tool.tsx';
import { isWide } from '../../viewport.ts';
import type { Sitting } from '../sitting.ts';
import { MapPanel } from './map-panel.tsx';
import { Menu } from './menu.tsx';
import { Prompt } from './prompt.tsx';
import { Story } from './story.tsx';
import { Tray } from './tray.tsx';

interface Props {
  readonly sitting: Sitting;
  readonly charts: VNode | undefined;
}

type Panel = 'map' | 'charts' | undefined;

export function App({ sitting, charts }: Props): VNode {
  const { title, maxScore } = sitting.world.definition;
  const { room, score, turn } = sitting.game.view();
  const [panel, setPanel] = useState<Panel>(() => (isWide() ? (charts ? 'charts' : 'map') : undefined));
  const [isInMenu, setInMenu] = useState(false);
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
        <Tool name="Undo" onClick={() => sitting.command('undo')} />
        {sitting.hasHints && <Tool name="Hint" onClick={() => sitting.command('hint')} />}
        <Tool name="Map" isOn={panel === 'map'} onClick={toggle('map')} />
        {charts && <Tool name="Charts" isOn={panel === 'charts'} onClick={toggle('charts')} />}
        <Tool name="Menu" onClick={() => setInMenu(true)} />
      </header>
      <main>
        <Story passages={sitting.passages} definition={sitting.world.definition} />
        <div class="dock">
          <Prompt sitting={sitting} />
          <Tray sitting={sitting} />
        </div>
      </main>
      {panel === 'map' && <MapPanel game={sitting.game} />}
      {panel === 'charts' && charts}
      {isInMenu && <Menu sitting={sitting} onClose={() => setInMenu(false)} />}
    </div>
  );
}
