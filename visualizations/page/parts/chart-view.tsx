import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { transitionAt } from '../../../src/statechart/statechart.ts';
import { isLarge } from '../../chart/layout.ts';
import type { Layout } from '../../chart/placed.ts';
import type { Point } from '../model/camera.ts';
import type { Drawing } from '../model/drawings.ts';
import { driftAt, driftOfButton, sightsOf, sightsOfPart } from '../model/landmarks.ts';
import type { Marks } from '../model/marks.ts';
import type { Service } from '../model/recording.ts';
import { lightsOf, statePart, transitionPart } from '../model/selection.ts';
import type { Viewer } from '../model/viewer.ts';
import { Canvas } from './canvas.tsx';
import { paint, type Painting } from './paint.ts';
import { SMALL_SCALE, useDrawing } from './use-drawing.ts';

/** A large chart is never shown so small by itself that its least text, of 12 pixels, is under 9. */
const LARGE_CLOSE_UP = { scale: 0.9, least: 0.76, most: 1.1 };

export function Painted({ drawing, marks }: { readonly drawing: Drawing; readonly marks: Painting }): VNode {
  const element = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (element.current) paint(element.current, marks);
  });
  return <g ref={element} class="chart" dangerouslySetInnerHTML={{ __html: drawing.markup }} />;
}

/** The number in the `data-` attribute of this name, on the nearest element that has it. */
function numberAt({ target }: Event, name: string): number | undefined {
  const element = target instanceof Element ? target.closest(`[data-${name}]`) : null;
  return element ? Number(element.getAttribute(`data-${name}`)) : undefined;
}

/** A target's name leads to it. A transition sends its event if it can, and else a far one is followed too. */
function actOn(viewer: Viewer, { machine: { chart } }: Service, event: MouseEvent): void {
  const [index, state] = [numberAt(event, 'transition'), numberAt(event, 'state')];
  if (index === undefined) return viewer.select(state === undefined ? undefined : statePart(state));
  const { event: type, targets } = transitionAt(chart, index);
  const named = numberAt(event, 'target');
  if (named === undefined && viewer.sendable.has(index) && !event.shiftKey) return viewer.sendToShown(type);
  const isFar = event.target instanceof Element && event.target.closest('.distant') !== null;
  const target = named ?? (isFar && !event.shiftKey ? targets[0] : undefined);
  if (target === undefined) return viewer.select(transitionPart(index));
  viewer.reveal(chart, statePart(target));
  viewer.showsSelection = true;
}

interface Props {
  readonly viewer: Viewer;
  readonly service: Service;
  readonly marks: Marks;
}

function FoldAll({ viewer, service }: Omit<Props, 'marks'>): VNode | null {
  const { chart } = service.machine;
  const { folds } = viewer.arrangementOf(service.machine);
  const isNested = chart.states.some(({ parent }) => parent);
  if (!isLarge(chart) || !isNested || viewer.drawings.engine.isFixed) return null;
  function toggle(): void {
    folds.reset(!folds.isAllOpen);
    viewer.attendTo(undefined);
  }
  return <button onClick={toggle}>{folds.isAllOpen ? 'Fold to active' : 'Unfold all'}</button>;
}

export function ChartView({ viewer, service, marks }: Props): VNode {
  const { machine } = service;
  const { chart } = machine;
  const { selected, request } = viewer;
  const arrangement = viewer.arrangementOf(machine);
  const choices = viewer.choicesFor(service);
  const { drawing, isFresh, isBrief, onFrame, onGesture } = useDrawing(viewer, machine, choices);
  const collapsed = choices.collapsed ?? new Set<number>();
  const lights = useMemo(
    () => selected && lightsOf(chart, selected, collapsed),
    [chart, selected, [...collapsed].join()],
  );

  /** The state whose fold button was pressed, until the chart has been drawn again. */
  const toggled = useRef<number | undefined>(undefined);
  useLayoutEffect(() => {
    if (toggled.current === undefined) return;
    document
      .querySelector<SVGElement>(`main [data-fold="${toggled.current}"]`)
      ?.focus({ preventScroll: true });
    toggled.current = undefined;
  }, [drawing]);

  // On a narrow page a link to the chart may be a long way from it.
  useLayoutEffect(() => {
    if (request?.isClose) document.querySelector('main .canvas')?.scrollIntoView({ block: 'nearest' });
  }, [request]);

  function fold(event: Event): boolean {
    const state = numberAt(event, 'fold');
    if (state === undefined) return false;
    event.preventDefault();
    toggled.current = state;
    arrangement.folds.choose(chart, state, collapsed.has(state));
    viewer.attendTo(statePart(state));
    return true;
  }

  if (!drawing || drawing instanceof Error)
    return <p class="canvas empty">{drawing?.message ?? `Laying out ${chart.states.length} states…`}</p>;
  const { layout } = drawing;
  const drift = (before: Layout, point: Point): Point =>
    driftOfButton(before, layout, toggled.current) ?? driftAt(before, layout, point);
  const { attended } = viewer;
  return (
    <Canvas
      label={`Statechart of ${chart.id}`}
      picture={layout}
      least={isLarge(chart) ? LARGE_CLOSE_UP.least : SMALL_SCALE.least}
      closeUp={isLarge(chart) ? LARGE_CLOSE_UP : undefined}
      isBrief={isBrief}
      focusBoxes={attended ? sightsOfPart(chart, layout, attended) : sightsOf(chart, layout, marks)}
      request={isFresh ? request : undefined}
      onCloseUp={() => viewer.attendTo(undefined)}
      tools={<FoldAll viewer={viewer} service={service} />}
      {...{ arrangement, drift, onFrame, onGesture }}
    >
      <g
        onClick={(event) => fold(event) || actOn(viewer, service, event)}
        onKeyDown={(event) => (event.key === 'Enter' || event.key === ' ') && fold(event)}
      >
        <Painted drawing={drawing} marks={{ ...marks, lights, sendable: viewer.sendable }} />
      </g>
    </Canvas>
  );
}
