import type { Size } from '../../chart/cards.ts';
import type { Box } from '../../chart/placed.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a picture's corner lies in its frame, and how large it is drawn. */
export interface Camera extends Point {
  readonly scale: number;
}

/** How the reader has chosen to look at a picture. */
export interface Arrangement {
  /** Absent until the reader moves it: the picture then fits its frame. */
  camera?: Camera;
  /** Whether it follows the action from close by, or is shown whole. Absent until the reader chooses. */
  isClose?: boolean;
  /** The scale that the reader last zoomed to, which decides how much text a chart has. */
  zoom?: number;
}

/** The reader's wish to see something. The camera grants it once. */
export interface Request {
  /** Whether it must be legible as well as in view. */
  readonly isClose: boolean;
  isGranted?: boolean;
}

export const SCALE = { least: 0.03, most: 4 };
const MARGIN = 6;
/** The height of the strip along a frame's bottom edge in which the zoom buttons float. */
const BUTTONS = 40;

/** The part of a frame that no button covers. A close-up can bring the foot of a picture up into it. */
export const aboveButtons = ({ width, height }: Size): Size => ({
  width,
  height: Math.max(height - BUTTONS, height / 2),
});

/** The scales that a camera chooses by itself. */
export interface CloseUp {
  readonly scale: number;
  /** It may shrink to this, if all of its focus then fits. */
  readonly least: number;
  /** A small picture is not blown up beyond this. */
  readonly most: number;
}

export const CLOSE_UP: CloseUp = { scale: 0.8, least: 0.56, most: 1.3 };

const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

const scaleFor = (frame: Size, { width, height }: Size): number =>
  Math.min((frame.width - 2 * MARGIN) / width, (frame.height - 2 * MARGIN) / height);

function around(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

/** The first box, widened to take in each other box that still leaves the text legible. */
export function focusOn(
  [first, ...others]: readonly Box[],
  frame: Size,
  { least }: CloseUp,
): Box | undefined {
  function widened(focus: Box, box: Box): Box {
    const both = around(focus, box);
    return scaleFor(frame, both) >= least ? both : focus;
  }
  return first && others.reduce(widened, first);
}

/** The nearest camera that leaves no empty margin. A picture that is smaller than the frame is centred. */
export function within({ x, y, scale }: Camera, picture: Size, frame: Size): Camera {
  const place = (at: number, room: number, length: number): number =>
    length * scale <= room ? (room - length * scale) / 2 : clamp(at, room - length * scale, 0);
  return { x: place(x, frame.width, picture.width), y: place(y, frame.height, picture.height), scale };
}

export const whole = (picture: Size, frame: Size, most = CLOSE_UP.most): Camera =>
  within({ x: 0, y: 0, scale: clamp(scaleFor(frame, picture), SCALE.least, most) }, picture, frame);

/** The whole picture, or if that would be illegible, as much of it as fits around `focus`. */
export function closeOn(picture: Size, frame: Size, closeUp: CloseUp, focus?: Box): Camera {
  const needed = focus ? scaleFor(frame, focus) : closeUp.scale;
  const least = needed < closeUp.least ? closeUp.scale : Math.min(needed, closeUp.scale);
  const scale = clamp(scaleFor(frame, picture), least, closeUp.most);
  return within(focus ? centredOn(focus, frame, scale) : { x: 0, y: 0, scale }, picture, aboveButtons(frame));
}

export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export function centredOn(box: Box, frame: Size, scale: number): Camera {
  const { x, y } = middleOf(box);
  return { x: frame.width / 2 - x * scale, y: frame.height / 2 - y * scale, scale };
}

/** The point of the picture that is under this point of the frame. */
export const pointAt = ({ x, y, scale }: Camera, point: Point): Point => ({
  x: (point.x - x) / scale,
  y: (point.y - y) / scale,
});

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
