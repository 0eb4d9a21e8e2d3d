import type { Size } from '../../chart/cards.ts';
import type { Box } from '../../chart/layout.ts';

/** Where a picture's corner lies in its frame, and how large it is drawn. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

const SCALE = { least: 0.03, most: 4, mostFitted: 1.3 };
const MARGIN = 6;

const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** The whole picture, or if it would be smaller than `legible`, as much of it as fits around `focus`. */
export function fitted(picture: Size, frame: Size, legible = SCALE.least, focus?: Box): Camera {
  const fitting = ({ width, height }: Size): number =>
    Math.min((frame.width - 2 * MARGIN) / width, (frame.height - 2 * MARGIN) / height);
  // The picture shrinks a little further for the focus, but only if that brings all of the focus in.
  const needed = focus ? fitting(focus) : SCALE.least;
  const least = focus && needed < legible * 0.7 ? legible : Math.min(needed, legible);
  const scale = clamp(fitting(picture), least, SCALE.mostFitted);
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

/** The point `x`, `y` of the frame keeps what is under it. */
export function zoomed(camera: Camera, factor: number, x: number, y: number): Camera {
  const scale = clamp(camera.scale * factor, SCALE.least, SCALE.most);
  const growth = scale / camera.scale;
  return { x: x - (x - camera.x) * growth, y: y - (y - camera.y) * growth, scale };
}
