import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Size } from '../../chart/cards.ts';
import type { Box } from '../../chart/layout.ts';
import { fitted, focusOn, panned, shows, type Camera } from '../model/camera.ts';
import type { Arrangement } from '../model/viewer.ts';
import { useZoom } from './use-zoom.ts';

const ZOOM = 1.25;
/** The scale of a close-up. */
const CLOSE = 0.8;
/** Below this scale a picture may trade its detail for larger lettering. */
const FAR = 0.55;
const PAN: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [60, 0],
  ArrowRight: [-60, 0],
  ArrowUp: [0, 60],
  ArrowDown: [0, -60],
};

interface Props {
  readonly label: string;
  readonly picture: Size;
  /** A picture opens whole, unless that takes a scale below this. Its focus is then kept in view instead. */
  readonly least: number;
  /** What a close-up should keep in view, the most important first. */
  readonly focusBoxes: readonly Box[];
  readonly arrangement: Arrangement;
  /** Whether a close-up would show more than this picture has. */
  readonly isBrief?: boolean;
  /** Called when the frame changes size, and when the reader chooses between the whole and a close-up. */
  readonly onFrame?: (frame: Size) => void;
  readonly children: ComponentChildren;
}

/** A frame in which a picture can be panned and zoomed. Once the reader has moved it, nothing else does. */
export function Canvas({
  label,
  picture,
  least,
  focusBoxes,
  arrangement,
  isBrief,
  onFrame,
  children,
}: Props): VNode {
  const element = useRef<SVGSVGElement>(null);
  const [frame, setFrame] = useState<Size>({ width: 1, height: 1 });
  const [, redraw] = useState({});
  const automatic = useRef<{ camera: Camera; key: string } | undefined>(undefined);

  useLayoutEffect(() => {
    const svg = element.current;
    if (!svg) return;
    const measure = (): void => setFrame({ width: svg.clientWidth, height: svg.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(svg);
    measure();
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => onFrame?.({ ...frame }), [frame, arrangement.isClose]);

  const focus = focusOn(focusBoxes, frame, CLOSE);
  const whole = fitted(picture, frame);
  const isClose = arrangement.isClose ?? whole.scale < least;
  const key = [label, isClose, picture.width, picture.height, frame.width, frame.height].join();
  if (automatic.current?.key !== key || (focus && !shows(automatic.current.camera, frame, focus)))
    automatic.current = { key, camera: isClose ? fitted(picture, frame, CLOSE, focus) : whole };
  const { camera: fallback } = automatic.current;
  const current = (): Camera => arrangement.camera ?? fallback;

  function move(camera: Camera | undefined): void {
    arrangement.camera = camera;
    redraw({});
  }
  const zoom = useZoom(element, current(), move);
  const canCloseIn = isBrief === true || (focus !== undefined && whole.scale < CLOSE);
  function fit(closely = false): void {
    arrangement.isClose = closely;
    move(undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = PAN[event.key];
    if (step) move(panned(current(), ...step));
    else if (event.key === '+' || event.key === '=') zoom(ZOOM);
    else if (event.key === '-') zoom(1 / ZOOM);
    else if (event.key === '0') fit();
    else return;
    event.preventDefault();
  }

  const { x, y, scale } = current();
  return (
    <div class="canvas" tabIndex={0} role="group" aria-label={label} onKeyDown={onKeyDown}>
      <svg ref={element}>
        <g class={scale < FAR ? 'camera far' : 'camera'} transform={`translate(${x} ${y}) scale(${scale})`}>
          {children}
        </g>
      </svg>
      <div class="zoom">
        <button aria-label="Zoom out" title="Zoom out (-)" onClick={() => zoom(1 / ZOOM)}>
          −
        </button>
        <button aria-label="Zoom in" title="Zoom in (+)" onClick={() => zoom(ZOOM)}>
          +
        </button>
        {canCloseIn && (
          <button title="Follow the action from close by" onClick={() => fit(true)}>
            Close up
          </button>
        )}
        <button title="Show all of it (0)" onClick={() => fit()}>
          Fit
        </button>
      </div>
    </div>
  );
}
