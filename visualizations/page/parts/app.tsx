import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FloorPlan } from '../../../src/world/floor-plan.ts';
import type { Viewer } from '../model/viewer.ts';
import { Balloons } from './balloons.tsx';
import { ViewerContext } from './chart-link.tsx';
import { ContextTree } from './context-tree.tsx';
import { Controls } from './controls.tsx';
import { CoverageTable } from './coverage-table.tsx';
import { GuideCard } from './guide.tsx';
import { Header } from './header.tsx';
import { MachineList } from './machine-list.tsx';
import { MapView } from './map-view.tsx';
import { Selected } from './selected.tsx';
import { Splitter } from './sides.tsx';
import { Stage } from './stage.tsx';
import { Story } from './story.tsx';
import { Timeline } from './timeline.tsx';
import { Waiting } from './waiting.tsx';
import { Why } from './why.tsx';

type Panel = 'Map' | 'Balloons' | 'Context' | 'Coverage' | 'Selected';

function panelsOf({ moment, recording }: Viewer): Panel[] {
  if (moment.plan) return ['Map', 'Context', 'Coverage'];
  return recording.heading.isRace ? ['Balloons', 'Context', 'Coverage'] : ['Context', 'Coverage'];
}

function PanelView({ viewer, panel }: { readonly viewer: Viewer; readonly panel: Panel | undefined }): VNode {
  const { shown, moment, selected } = viewer;
  const plan = moment.plan as FloorPlan | undefined;
  return (
    <div class="panel" role="tabpanel" aria-label={panel} tabIndex={0}>
      {panel === 'Selected' && shown && selected && (
        <Selected viewer={viewer} chart={shown.machine.chart} part={selected} />
      )}
      {panel === 'Map' && plan && <MapView viewer={viewer} plan={plan} />}
      {panel === 'Balloons' && <Balloons viewer={viewer} />}
      {panel === 'Context' && shown && <ContextTree viewer={viewer} service={shown} />}
      {panel === 'Coverage' && shown && <CoverageTable viewer={viewer} machine={shown.machine} />}
    </div>
  );
}

function LoadError({ viewer: { recording } }: { readonly viewer: Viewer }): VNode | null {
  if (recording.loadError === undefined) return null;
  return (
    <div class="load-error" role="alert" tabIndex={0}>
      <b>The file does not load. This is the last version that did.</b>
      <pre>{recording.loadError}</pre>
    </div>
  );
}

function Main({
  viewer,
  isCoverageOpen,
}: {
  readonly viewer: Viewer;
  readonly isCoverageOpen: boolean;
}): VNode {
  const { shown, moment, recording, extension } = viewer;
  const showsCoverage = isCoverageOpen && !(moment.entry && recording.heading.source);
  const stage = shown ? (
    <Stage viewer={viewer} service={shown} showsCoverage={showsCoverage} />
  ) : (
    <Waiting text={recording.heading.waiting} />
  );
  return (
    <main>
      {extension?.top() ?? <GuideCard viewer={viewer} />}
      <Splitter side="left" />
      <LoadError viewer={viewer} />
      {extension?.stage() ?? stage}
      {shown && <Controls viewer={viewer} />}
      {extension?.bottom()}
      <Splitter side="right" />
    </main>
  );
}

export function App({ viewer }: { readonly viewer: Viewer }): VNode {
  const { recording, game } = viewer;
  const panels = panelsOf(viewer);
  const [wanted, setPanel] = useState<Panel>();
  const usual = recording.heading.source === 'recording' ? 'Coverage' : panels[0];
  const behind = wanted && panels.includes(wanted) ? wanted : usual;
  const panel = viewer.selected && viewer.showsSelection ? 'Selected' : behind;
  const tabs: Panel[] = viewer.selected ? [...panels, 'Selected'] : panels;
  function show(name: Panel): void {
    if (name !== 'Selected') setPanel(name);
    viewer.change(() => (viewer.showsSelection = name === 'Selected'));
  }
  return (
    <ViewerContext.Provider value={viewer}>
      <Header viewer={viewer} />
      {game && <Story viewer={viewer} service={game} />}
      <aside class="left" aria-label="Machines and timeline">
        <MachineList viewer={viewer} />
        <Timeline viewer={viewer} />
      </aside>
      <Main viewer={viewer} isCoverageOpen={behind === 'Coverage'} />
      <aside class="right" aria-label="Details">
        <Why viewer={viewer} />
        <div class="tabs" role="tablist">
          {tabs.map((name) => (
            <button key={name} role="tab" aria-selected={name === panel} onClick={() => show(name)}>
              {name}
            </button>
          ))}
        </div>
        <PanelView viewer={viewer} panel={panel} />
      </aside>
    </ViewerContext.Provider>
  );
}
