import type { Size } from '../../chart/cards.ts';
import type { Box } from '../../chart/layout.ts';

/** Where a picture's corner lies in its frame, and how large it is drawn. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export const SCALE = { least: 0.03, most: 4, mostFitted: 1.3 };
const MARGIN = 6;
/** A close-up may shrink to this share of the legible scale, if all of its focus then fits. */
const SQUEEZE = 0.7;

const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

const scaleFor = (frame: Size, { width, height }: Size): number =>
  Math.min((frame.width - 2 * MARGIN) / width, (frame.height - 2 * MARGIN) / height);

function around(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

/** The first box, widened to take in each other box that still leaves the text legible. */
export function focusOn([first, ...others]: readonly Box[], frame: Size, legible: number): Box | undefined {
  function widened(focus: Box, box: Box): Box {
    const both = around(focus, box);
    return scaleFor(frame, both) >= legible * SQUEEZE ? both : focus;
  }
  return first && others.reduce(widened, first);
}

/** The whole picture, or if it would be smaller than `legible`, as much of it as fits around `focus`. */
export function fitted(picture: Size, frame: Size, legible = SCALE.least, focus?: Box): Camera {
  const needed = focus ? scaleFor(frame, focus) : SCALE.least;
  const least = focus && needed < legible * SQUEEZE ? legible : Math.min(needed, legible);
  const scale = clamp(scaleFor(frame, picture), least, SCALE.mostFitted);
  const place = (room: number, length: number, middle: number): number =>
    length * scale <= room
      ? (room - length * scale) / 2
      : clamp(room / 2 - middle * scale, room - length * scale, 0);
  return {
    x: place(frame.width, picture.width, focus ? focus.x + focus.width / 2 : 0),
    y: place(frame.height, picture.height, focus ? focus.y + focus.height / 2 : 0),
    scale,
  };
}

export const shows = ({ x, y, scale }: Camera, frame: Size, box: Box): boolean =>
  x + box.x * scale >= 0 &&
  y + box.y * scale >= 0 &&
  x + (box.x + box.width) * scale <= frame.width &&
  y + (box.y + box.height) * scale <= frame.height;

export const panned = (camera: Camera, dx: number, dy: number): Camera => ({
  ...camera,
  x: camera.x + dx,
  y: camera.y + dy,
});
