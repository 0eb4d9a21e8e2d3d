import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { FloorPlan } from '../../../src/world/floor-plan.ts';
import type { Box } from '../../chart/placed.ts';
import { escapeXml, tag } from '../../markup.ts';
import { wrapName } from '../../floor-plan/names.ts';
import { floorPlanSvg } from '../../floor-plan/svg.ts';
import type { Arrangement } from '../model/camera.ts';
import type { Viewer } from '../model/viewer.ts';
import { Canvas } from './canvas.tsx';
import { download } from './downloads.tsx';
import { counted } from './machine-list.tsx';

function boxOf(element: Element | null): Box {
  const [x = 0, y = 0, width = 0, height = 0] = ['x', 'y', 'width', 'height'].map((name) =>
    Number(element?.getAttribute(name) ?? 0),
  );
  return { x, y, width, height };
}

/** In the plan's units: the lettering for a map that is seen from afar, and how many letters a line holds. */
const LARGE = { size: 30, columns: 8 };

/** The name, and under the room the marks of its stairs and other ways that have no line. */
function addLargeTexts(room: Element): void {
  const { x, y, width, height } = boxOf(room.querySelector('.fp-walls'));
  const [name = '', marks = ''] = ['.fp-name', '.fp-end'].map((kind) =>
    [...room.querySelectorAll(kind)].map(({ textContent }) => textContent).join(' '),
  );
  const lines = wrapName(
    name,
    Math.min(12, Math.max(LARGE.columns, ...name.split(' ').map(({ length }) => length))),
    2,
  );
  const top = y + (height - LARGE.size * (lines.length - 1.7)) / 2;
  const large = (text: string, place: Record<string, string | number>, squeezedTo?: number): string =>
    tag(
      'text',
      {
        class: 'large',
        display: 'none',
        ...place,
        ...(squeezedTo && { textLength: squeezedTo, lengthAdjust: 'spacingAndGlyphs' }),
      },
      escapeXml(text),
    );
  const texts = lines.map((line, place) =>
    large(
      line,
      { x: x + width / 2, y: top + place * LARGE.size },
      line.length > LARGE.columns ? width - 8 : 0,
    ),
  );
  // Clear of a door in the middle of the wall.
  const beside = { class: 'large fp-end', x: x + width / 2 + 10, y: y + height + LARGE.size - 3 };
  if (marks) texts.push(large(marks, beside, marks.length > 5 ? width - 30 : 0));
  room.insertAdjacentHTML('beforeend', texts.join(''));
}

interface Props {
  readonly plan: FloorPlan;
  readonly arrangement: Arrangement;
  readonly legible: number;
}

/** The plan in a frame that keeps the player's room in view. */
export function PlanCanvas({ plan, arrangement, legible }: Props): VNode {
  const { markup, picture, here } = useMemo(() => {
    const svg = new DOMParser().parseFromString(
      floorPlanSvg(plan, { inline: true }),
      'image/svg+xml',
    ).documentElement;
    svg.querySelectorAll('.fp-room').forEach(addLargeTexts);
    return {
      markup: svg.outerHTML,
      picture: boxOf(svg),
      here: boxOf(svg.querySelector('.fp-here .fp-walls')),
    };
  }, [plan]);
  // With its neighbours, so that the doors out of the room stay in sight.
  const focus = { x: here.x - 100, y: here.y - 60, width: here.width + 200, height: here.height + 120 };
  return (
    <Canvas
      label="Floor plan"
      picture={picture}
      least={legible}
      focusBoxes={[focus]}
      arrangement={arrangement}
    >
      <g dangerouslySetInnerHTML={{ __html: markup }} />
    </Canvas>
  );
}

export function MapView({ viewer, plan }: { readonly viewer: Viewer; readonly plan: FloorPlan }): VNode {
  const { rooms = 0 } = viewer.recording.heading;
  return (
    <div class="map">
      <PlanCanvas plan={plan} arrangement={viewer.arrangementOf('map')} legible={0.2} />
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
