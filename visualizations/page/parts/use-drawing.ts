// Chooses how much text the chart on the stage has, and keeps the last drawing up while the next is laid out.
import { useRef, useState } from 'preact/hooks';
import type { Size } from '../../chart/cards.ts';
import { isLarge } from '../../chart/layout.ts';
import type { LayoutChoices } from '../../chart/placed.ts';
import { whole } from '../model/camera.ts';
import type { Drawing } from '../model/drawings.ts';
import type { Machine } from '../model/recording.ts';
import type { Viewer } from '../model/viewer.ts';

/** Scales of a whole small chart: below the first its lettering is too small, and below the last no cutting would help. */
export const SMALL_SCALE = { comfortable: 0.55, least: 0.45, hopeless: 0.25 };
/** Once the reader has zoomed to these scales, a chart has its usual text, and all of it. */
const ZOOMED = { usual: 0.7, whole: 0.9 };

type Attempt = Drawing | Error | undefined;

interface Chosen {
  readonly drawing: Attempt;
  /** Whether it is the one that was asked for, and not the one before. */
  readonly isFresh: boolean;
  readonly isBrief: boolean;
  readonly onFrame: (frame: Size) => void;
  readonly onGesture: (isUnderWay: boolean) => void;
}

/** The chart with its usual text, or in brief if only then it can be read whole, or with all of it once zoomed in. */
function wanted(
  viewer: Viewer,
  machine: Machine,
  choices: LayoutChoices,
  frame: Size,
): { fresh: Attempt; isBrief: boolean } {
  const { drawings } = viewer;
  const { chart } = machine;
  const { zoom = 0, isClose } = viewer.arrangementOf(machine);
  if (zoom >= ZOOMED.whole)
    return { fresh: drawings.get(chart, { ...choices, detail: 'whole' }, true), isBrief: false };
  const scaleOf = (drawing: Attempt): number =>
    !drawing || drawing instanceof Error ? 0 : whole(drawing.layout, frame).scale;
  const usual = drawings.get(chart, choices, true);
  const isCramped = scaleOf(usual) < SMALL_SCALE.comfortable && scaleOf(usual) > SMALL_SCALE.hopeless;
  const mayBeBrief = !isLarge(chart) && !drawings.engine.isFixed && !isClose && zoom < ZOOMED.usual;
  const brief =
    isCramped && mayBeBrief ? drawings.get(chart, { ...choices, detail: 'brief' }, true) : undefined;
  const isBrief = scaleOf(brief) >= Math.max(SMALL_SCALE.least, scaleOf(usual) * 1.1);
  return { fresh: isBrief ? brief : usual, isBrief };
}

export function useDrawing(viewer: Viewer, machine: Machine, choices: LayoutChoices): Chosen {
  const [frame, onFrame] = useState<Size>({ width: 0, height: 0 });
  const last = useRef<{ machine: Machine; drawing: Attempt } | undefined>(undefined);
  // A finger's events stop if what it touches is replaced, so nothing is while the picture is being moved.
  const isMoving = useRef(false);
  const { fresh, isBrief } = wanted(viewer, machine, choices, frame);
  const previous = last.current?.machine === machine ? last.current.drawing : undefined;
  const drawing = isMoving.current ? (previous ?? fresh) : (fresh ?? previous);
  last.current = { machine, drawing };

  function onGesture(isUnderWay: boolean): void {
    isMoving.current = isUnderWay;
    if (!isUnderWay) viewer.changed();
  }
  return { drawing, isFresh: drawing === fresh, isBrief, onFrame, onGesture };
}
