import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { stateName } from '../../../src/statechart/statechart.ts';
import type { Box, Layout } from '../../chart/layout.ts';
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

const TELLING = new Set<Mark | undefined>(['refused', 'taken', 'trail', 'way']);
/** For a badge, and a glimpse of what lies beyond. */
const ROOM = 16;

/** The box around the innermost active states, the way to them and the ways out. */
function focusOf({ states, arrows }: Layout, marks: Marks): Box | undefined {
  const isActive = (state: number): boolean => (marks.states.get(state) ?? 'unused') !== 'unused';
  const boxes: Box[] = [
    ...states.filter(({ state, shows }) => shows !== 'children' && isActive(state)),
    ...arrows.flatMap(({ label }) =>
      label && TELLING.has(marks.transitions.get(label.transition)) ? label : [],
    ),
  ];
  if (boxes.length === 0) return undefined;
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x: x - ROOM, y: y - ROOM, width: right - x + 2 * ROOM, height: bottom - y + 2 * ROOM };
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
  const fresh = viewer.drawings.get(chart, { collapsed }, true);
  const drawing = fresh ?? (previous.current.machine === machine ? previous.current.drawing : undefined);
  previous.current = { machine, drawing };

  const toggled = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (toggled.current !== undefined)
      document.querySelector<SVGElement>(`[data-fold="${toggled.current}"]`)?.focus();
    toggled.current = undefined;
  }, [drawing]);

  function fold({ target }: Event): void {
    const state =
      target instanceof Element ? target.closest<SVGElement>('[data-fold]')?.dataset.fold : undefined;
    if (state === undefined) return;
    const name = stateName(chart, Number(state));
    toggled.current = state;
    viewer.change(() => arrangement.collapsed.delete(name) || arrangement.collapsed.add(name));
  }

  if (!drawing || drawing instanceof Error)
    return <p class="canvas empty">{drawing?.message ?? `Laying out ${chart.states.length} states…`}</p>;
  const { layout } = drawing;
  return (
    <Canvas
      label={`Statechart of ${chart.id}`}
      picture={layout}
      legible={0.75}
      focus={focusOf(layout, marks)}
      arrangement={arrangement}
    >
      <g onClick={fold} onKeyDown={(event) => (event.key === 'Enter' || event.key === ' ') && fold(event)}>
        <Painted drawing={drawing} marks={marks} />
      </g>
    </Canvas>
  );
}
