import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { stateName } from '../../../src/statechart/statechart.ts';
import type { Size } from '../../chart/cards.ts';
import type { Box, Layout } from '../../chart/layout.ts';
import { fitted, panned } from '../model/camera.ts';
import type { Drawing } from '../model/drawings.ts';
import type { Mark, Marks } from '../model/marks.ts';
import type { Machine } from '../model/recording.ts';
import type { Viewer } from '../model/viewer.ts';
import { Canvas } from './canvas.tsx';
import { paint } from './paint.ts';

/** The markup is safe to insert: `drawChart` escapes every text that it is given. */
export function Painted({ drawing, marks }: { readonly drawing: Drawing; readonly marks: Marks }): VNode {
  const element = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (element.current) paint(element.current, marks);
  });
  return <g ref={element} class="chart" dangerouslySetInnerHTML={{ __html: drawing.markup }} />;
}

const TELLING = new Set<Mark | undefined>(['refused', 'fatal', 'taken', 'trail', 'way']);
/** For a badge, and a glimpse of what lies beyond. */
const ROOM = 16;

/** The innermost active states, the way to them and the ways out. First is the state nearest to what happened. */
function sightsOf({ states, arrows }: Layout, marks: Marks): Box[] {
  const isActive = (state: number): boolean => (marks.states.get(state) ?? 'unused') !== 'unused';
  const labels = arrows.flatMap(({ label }) =>
    label && TELLING.has(marks.transitions.get(label.transition)) ? label : [],
  );
  const [happening] = labels;
  const distance = ({ x, y }: Box): number => (happening ? Math.hypot(x - happening.x, y - happening.y) : 0);
  const active = states
    .filter(({ state, shows }) => shows !== 'children' && isActive(state))
    .sort((a, b) => distance(a) - distance(b));
  return [...active.slice(0, 1), ...labels, ...active.slice(1)].map(({ x, y, width, height }) => ({
    x: x - ROOM,
    y: y - ROOM,
    width: width + 2 * ROOM,
    height: height + 2 * ROOM,
  }));
}

/** Scales of a whole chart: below the first its lettering is too small, and below the last no cutting would help. */
const SCALE = { comfortable: 0.55, least: 0.45, hopeless: 0.25 };

/** The chart in full, unless only a brief one can be read whole. */
function useDrawing(
  viewer: Viewer,
  machine: Machine,
  collapsed: ReadonlySet<number>,
): { fresh?: Drawing | Error; isBrief: boolean; onFrame: (frame: Size) => void } {
  const { drawings } = viewer;
  const [frame, onFrame] = useState<Size>({ width: 0, height: 0 });
  const scaleOf = (drawing?: Drawing | Error): number =>
    !drawing || drawing instanceof Error ? 0 : fitted(drawing.layout, frame).scale;
  const full = drawings.get(machine.chart, { collapsed }, true);
  const isCramped = scaleOf(full) < SCALE.comfortable && scaleOf(full) > SCALE.hopeless;
  const brief =
    isCramped && !drawings.engine.isFixed && !viewer.arrangementOf(machine).isClose
      ? drawings.get(machine.chart, { collapsed, brief: true }, true)
      : undefined;
  const isBrief = scaleOf(brief) >= Math.max(SCALE.least, scaleOf(full) * 1.1);
  return { fresh: isBrief ? brief : full, isBrief, onFrame };
}

interface Props {
  readonly viewer: Viewer;
  readonly machine: Machine;
  readonly marks: Marks;
}

export function ChartView({ viewer, machine, marks }: Props): VNode {
  const { chart } = machine;
  const arrangement = viewer.arrangementOf(machine);
  const collapsed = new Set(
    chart.states
      .map(({ index }) => index)
      .filter((state) => arrangement.collapsed.has(stateName(chart, state))),
  );
  // While a fold is laid out, the picture from before it stays up.
  const previous = useRef<{ machine: Machine; drawing?: Drawing | Error }>({ machine });
  const { fresh, isBrief, onFrame } = useDrawing(viewer, machine, collapsed);
  const drawing = fresh ?? (previous.current.machine === machine ? previous.current.drawing : undefined);
  previous.current = { machine, drawing };

  /** The state last collapsed or expanded, which is kept in view until the next step. */
  const toggled = useRef<{ machine: Machine; state: number; steps: number; button?: DOMRect } | undefined>(
    undefined,
  );
  if (toggled.current?.machine !== machine || toggled.current.steps !== viewer.recording.steps)
    toggled.current = undefined;
  useLayoutEffect(() => {
    if (!toggled.current?.button) return;
    const { state, button: was } = toggled.current;
    const button = document.querySelector<SVGElement>(`[data-fold="${state}"]`);
    toggled.current.button = undefined;
    button?.focus({ preventScroll: true });
    const { camera } = arrangement;
    const now = button?.getBoundingClientRect();
    if (camera && now)
      viewer.change(() => (arrangement.camera = panned(camera, was.x - now.x, was.y - now.y)));
  }, [drawing]);

  function fold({ target }: Event): void {
    const button = target instanceof Element ? target.closest<SVGElement>('[data-fold]') : undefined;
    if (!button) return;
    const state = Number(button.dataset.fold);
    const name = stateName(chart, state);
    toggled.current = {
      machine,
      state,
      steps: viewer.recording.steps,
      button: button.getBoundingClientRect(),
    };
    viewer.change(() => arrangement.collapsed.delete(name) || arrangement.collapsed.add(name));
  }

  if (!drawing || drawing instanceof Error)
    return <p class="canvas empty">{drawing?.message ?? `Laying out ${chart.states.length} states…`}</p>;
  const { layout } = drawing;
  const folded = layout.states.find(({ state }) => state === toggled.current?.state);
  return (
    <Canvas
      label={`Statechart of ${chart.id}`}
      picture={layout}
      least={SCALE.least}
      isBrief={isBrief}
      onFrame={onFrame}
      focusBoxes={folded ? [folded] : sightsOf(layout, marks)}
      arrangement={arrangement}
    >
      <g onClick={fold} onKeyDown={(event) => (event.key === 'Enter' || event.key === ' ') && fold(event)}>
        <Painted drawing={drawing} marks={marks} />
      </g>
    </Canvas>
  );
}
