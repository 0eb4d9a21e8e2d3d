import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Size } from '../../chart/cards.ts';
import { CLOSE_UP, panned, type Camera, type CloseUp, type Point } from '../model/camera.ts';
import { useCamera, type Subject } from './use-camera.ts';
import { useZoom } from './use-zoom.ts';

const ZOOM = 1.25;
/** Below this scale a picture may trade its detail for larger lettering. */
const FAR = 0.8;
const PAN: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [60, 0],
  ArrowRight: [-60, 0],
  ArrowUp: [0, 60],
  ArrowDown: [0, -60],
};

interface Props<Picture extends Size> extends Subject<Picture> {
  readonly label: string;
  readonly closeUp?: CloseUp;
  /** Whether a close-up would show more than this picture has. */
  readonly isBrief?: boolean;
  /** Called when the frame changes size, and when the reader chooses between the whole and a close-up. */
  readonly onFrame?: (frame: Size) => void;
  /** Called as a drag, a pinch or a zoom starts and ends. */
  readonly onGesture?: (isUnderWay: boolean) => void;
  readonly onCloseUp?: () => void;
  /** More buttons, beside those that zoom. */
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A frame in which a picture can be panned and zoomed. Once the reader has moved it, only a request does. */
export function Canvas<Picture extends Size>(props: Props<Picture>): VNode {
  const { label, arrangement, closeUp = CLOSE_UP, isBrief, onFrame, onGesture } = props;
  const element = useRef<SVGSVGElement>(null);
  const lens = useRef<SVGGElement>(null);
  const pointer = useRef<Point | undefined>(undefined);
  const scaleAtStart = useRef(0);
  const [frame, setFrame] = useState<Size>({ width: 1, height: 1 });
  const [, redraw] = useState({});

  useLayoutEffect(() => {
    const svg = element.current;
    if (!svg) return;
    const measure = (): void => setFrame({ width: svg.clientWidth, height: svg.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(svg);
    measure();
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => onFrame?.({ ...frame }), [frame, arrangement.isClose, arrangement.zoom]);

  const { automatic, whole } = useCamera(props, { frame, closeUp, pointer: pointer.current, element: lens });
  const current = (): Camera => arrangement.camera ?? automatic;

  function move(camera: Camera | undefined): void {
    arrangement.camera = camera;
    redraw({});
  }
  const zoom = useZoom(element, current(), move, (isUnderWay) => {
    const { scale } = current();
    if (isUnderWay) scaleAtStart.current = scale;
    else if (scale !== scaleAtStart.current) arrangement.zoom = scale;
    onGesture?.(isUnderWay);
  });
  const canCloseIn = isBrief === true || (props.focusBoxes.length > 0 && whole.scale < CLOSE_UP.scale);
  function fit(closely = false): void {
    // A picture that is legible whole has no need of the choice, which would stop it from closing in as it grows.
    arrangement.isClose = closely || (whole.scale < props.least ? false : undefined);
    arrangement.zoom = undefined;
    if (closely) props.onCloseUp?.();
    move(undefined);
  }

  function trackPointer({ clientX, clientY }: PointerEvent): void {
    const { x = 0, y = 0 } = element.current?.getBoundingClientRect() ?? {};
    pointer.current = { x: clientX - x, y: clientY - y };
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
      <svg ref={element} onPointerMove={trackPointer} onPointerLeave={() => (pointer.current = undefined)}>
        <g
          ref={lens}
          class={scale < FAR ? 'camera far' : 'camera'}
          transform={`translate(${x} ${y}) scale(${scale})`}
        >
          {props.children}
        </g>
      </svg>
      <div class="zoom">
        {props.tools}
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
