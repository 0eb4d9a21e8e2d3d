import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { FloorPlan } from '../../../src/world/floor-plan.ts';
import type { LegendEntry } from '../../floor-plan/svg-legend.ts';
import { floorPlanSvg, inlineFloorPlan } from '../../floor-plan/svg.ts';
import type { Arrangement, CloseUp } from '../model/camera.ts';
import type { Viewer } from '../model/viewer.ts';
import { Canvas } from './canvas.tsx';
import { download } from './downloads.tsx';
import { counted } from './machine-list.tsx';
import { boxOf, letter } from './map-lettering.ts';

/** The scales at which the rooms' large names, and all that is in the rooms, are at least ten pixels high. */
const CLOSE_UPS = {
  names: { scale: 0.45, least: 0.44, most: 1.3 },
  contents: { scale: 0.8, least: 0.8, most: 1.3 },
} satisfies Record<string, CloseUp>;

function Legend({ entries }: { readonly entries: readonly LegendEntry[] }): VNode {
  return (
    <ul class="legend" aria-hidden="true">
      {entries.map(({ meaning, sample, isInRoom }) => (
        <li key={meaning} class={isInRoom ? 'detail' : undefined}>
          <svg class="floor-plan" viewBox="-16 -11 32 22" dangerouslySetInnerHTML={{ __html: sample }} />
          {meaning}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  readonly plan: FloorPlan;
  readonly arrangement: Arrangement;
  /** What must be legible until the reader chooses. */
  readonly legible: keyof typeof CLOSE_UPS;
  readonly decorate?: ((svg: Element) => void) | undefined;
}

/** The plan in a frame that keeps the player's room in view. */
export function PlanCanvas({ plan, arrangement, legible, decorate }: Props): VNode {
  const { markup, picture, here, legend } = useMemo(() => {
    const drawn = inlineFloorPlan(plan);
    const svg = new DOMParser().parseFromString(drawn.svg, 'image/svg+xml').documentElement;
    svg.querySelectorAll('.fp-room').forEach(letter);
    decorate?.(svg);
    return {
      legend: drawn.legend,
      markup: svg.outerHTML,
      picture: boxOf(svg),
      here: boxOf(svg.querySelector('.fp-here .fp-walls')),
    };
  }, [plan, decorate]);
  // Drawn again when the reader asks for a close-up, whose scale is chosen here.
  const [, onFrame] = useState({});
  // With its neighbours, so that the doors out of the room stay in sight.
  const focus = { x: here.x - 100, y: here.y - 60, width: here.width + 200, height: here.height + 120 };
  return (
    <>
      <Canvas
        label="Floor plan"
        picture={picture}
        least={CLOSE_UPS[legible].least}
        closeUp={CLOSE_UPS[arrangement.isClose ? 'contents' : legible]}
        onFrame={onFrame}
        focusBoxes={[focus]}
        arrangement={arrangement}
      >
        <g dangerouslySetInnerHTML={{ __html: markup }} />
      </Canvas>
      <Legend entries={legend} />
    </>
  );
}

export function MapView({ viewer, plan }: { readonly viewer: Viewer; readonly plan: FloorPlan }): VNode {
  const { rooms = 0 } = viewer.recording.heading;
  return (
    <div class="map">
      <PlanCanvas
        plan={plan}
        arrangement={viewer.arrangementOf('map')}
        legible="names"
        decorate={viewer.extension?.markMap()}
      />
      {rooms > plan.rooms.length && (
        <p class="missing">
          The nearest {plan.rooms.length} of {counted(rooms)} rooms.
        </p>
      )}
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
