// Panning and zooming by drag, wheel and pinch, which d3-zoom does. The camera itself stays with the caller.
import { select } from 'd3-selection';
import { zoom, ZoomTransform, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { SCALE, type Camera } from '../model/camera.ts';

/** A press that moves no further than this is a click. */
const CLICK_PIXELS = 3;

/** As a power of two. A trackpad's pinch arrives as a wheel with Ctrl, in much smaller steps. */
function wheelDelta({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  const pixels = deltaY * (deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
  return -pixels * (ctrlKey ? 0.0144 : 0.0022);
}

/** Where the styles leave a swipe to the page, which must then scroll, it takes two fingers to move the picture. */
function startsGesture(this: SVGSVGElement, event: MouseEvent | TouchEvent): boolean {
  if ('touches' in event) return event.touches.length > 1 || getComputedStyle(this).touchAction !== 'pan-y';
  return event.type === 'wheel' || (!event.ctrlKey && event.button === 0);
}

const transformOf = ({ x, y, scale }: Camera): ZoomTransform => new ZoomTransform(scale, x, y);

const isNear = ({ x, y, k }: ZoomTransform, camera: Camera, pixels: number): boolean =>
  k === camera.scale && Math.hypot(x - camera.x, y - camera.y) <= pixels;

/** Calls `onMove` when the reader moves the camera. Returns a function that zooms about the middle of the frame. */
export function useZoom(
  element: RefObject<SVGSVGElement | null>,
  camera: Camera,
  onMove: (camera: Camera) => void,
  onGesture: (isUnderWay: boolean) => void,
): (factor: number) => void {
  const gesture = useRef({ hasMoved: false }).current;
  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([SCALE.least, SCALE.most])
        .clickDistance(CLICK_PIXELS)
        .wheelDelta(wheelDelta)
        .filter(startsGesture)
        .touchable(true),
    [],
  );

  useLayoutEffect(() => {
    if (!element.current) return;
    select(element.current)
      .call(behaviour)
      // Two clicks on a fold button must only fold and unfold.
      .on('dblclick.zoom', null)
      // At the limits of the scale d3 would let the wheel scroll the page.
      .on('wheel', (event: WheelEvent) => event.preventDefault(), { passive: false });
  }, []);

  useLayoutEffect(() => {
    const svg = element.current;
    if (!svg) return;
    function onZoom({ transform }: D3ZoomEvent<SVGSVGElement, unknown>): void {
      // An unsteady click must not count as a move, after which the picture would stop following the action.
      gesture.hasMoved ||= !isNear(transform, camera, CLICK_PIXELS);
      if (gesture.hasMoved) onMove({ x: transform.x, y: transform.y, scale: transform.k });
    }
    function onStart(): void {
      gesture.hasMoved = false;
      onGesture(true);
    }
    function onEnd(): void {
      if (!gesture.hasMoved) updateD3();
      onGesture(false);
    }
    // d3 keeps its own copy of the camera, which is stale after such a click, a key, or a move to follow the action.
    const updateD3 = (): void => {
      behaviour.on('start zoom end', null);
      if (!isNear(zoomTransform(svg), camera, 0)) behaviour.transform(select(svg), transformOf(camera));
      behaviour.on('start', onStart).on('zoom', onZoom).on('end', onEnd);
    };
    updateD3();
  });

  return (factor) => {
    if (element.current) behaviour.scaleBy(select(element.current), factor);
  };
}
