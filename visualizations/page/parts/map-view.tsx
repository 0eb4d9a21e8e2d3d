import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { FloorPlan } from '../../../src/world/floor-plan.ts';
import type { Box } from '../../chart/layout.ts';
import { floorPlanSvg } from '../../floor-plan/svg.ts';
import type { Arrangement, Viewer } from '../model/viewer.ts';
import { Canvas } from './canvas.tsx';
import { download } from './downloads.tsx';

function boxOf(element: Element | null): Box {
  const [x = 0, y = 0, width = 0, height = 0] = ['x', 'y', 'width', 'height'].map((name) =>
    Number(element?.getAttribute(name) ?? 0),
  );
  return { x, y, width, height };
}

interface Props {
  readonly plan: FloorPlan;
  readonly arrangement: Arrangement;
  readonly legible: number;
}

/** The plan in a frame that keeps the player's room in view. */
export function PlanCanvas({ plan, arrangement, legible }: Props): VNode {
  const { markup, picture, here } = useMemo(() => {
    const markup = floorPlanSvg(plan, { inline: true });
    const svg = new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement;
    return { markup, picture: boxOf(svg), here: boxOf(svg.querySelector('.fp-here .fp-walls')) };
  }, [plan]);
  // With its neighbours, so that the doors out of the room stay in sight.
  const focus = { x: here.x - 100, y: here.y - 60, width: here.width + 200, height: here.height + 120 };
  return (
    <Canvas label="Floor plan" picture={picture} legible={legible} focus={focus} arrangement={arrangement}>
      <g dangerouslySetInnerHTML={{ __html: markup }} />
    </Canvas>
  );
}

export function MapView({ viewer, plan }: { readonly viewer: Viewer; readonly plan: FloorPlan }): VNode {
  return (
    <div class="map">
      <PlanCanvas plan={plan} arrangement={viewer.arrangementOf('map')} legible={0.62} />
      <button
        class="save"
        title="Download the floor plan as SVG"
        onClick={() => download(`${viewer.recording.heading.title}-map`, 'svg', floorPlanSvg(plan))}
      >
        ↓ SVG
      </button>
    </div>
  );
}
