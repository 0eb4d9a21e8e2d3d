// Where a picture's camera is. Until the reader moves it, it shows the whole picture or follows the focus.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '../../chart/cards.ts';
import type { Box } from '../../chart/placed.ts';
import {
  aboveButtons,
  centredOn,
  closeOn,
  focusOn,
  middleOf,
  panned,
  pointAt,
  shows,
  whole as wholeOf,
  within,
} from '../model/camera.ts';
import type { Arrangement, Camera, CloseUp, Point, Request } from '../model/camera.ts';

const GLIDE_MS = 240;
/** A frame that gains or loses less height than this, such as a row of buttons, keeps its close-up. */
const SLIGHT = 80;

export interface Subject<Picture extends Size> {
  readonly picture: Picture;
  /** A picture opens whole, unless that takes a scale below this. Its focus is then kept in view instead. */
  readonly least: number;
  /** What a close-up should keep in view, the most important first. */
  readonly focusBoxes: readonly Box[];
  readonly arrangement: Arrangement;
  /** How far the place at `point` of an earlier picture has moved in this one. The camera moves with it. */
  readonly drift?: (before: Picture, point: Point) => Point;
  /** A new one brings the focus into view, even after the reader has moved the camera. */
  readonly request?: Request;
}

interface Shot<Picture> {
  readonly arrangement: Arrangement;
  readonly picture: Picture;
  readonly frame: Size;
  readonly focus?: Box;
  /** The reader's choice between the whole and a close-up. */
  readonly isClose?: boolean;
  /** The camera to use if the reader has none. */
  readonly automatic: Camera;
}

/** The last shot, moved so that the reader's place in a new picture is where it was in the old one. */
function carried<Picture extends Size>(
  shot: Shot<Picture>,
  subject: Subject<Picture>,
  pointer?: Point,
): Shot<Picture> | undefined {
  const { picture, arrangement, drift } = subject;
  if (shot.arrangement !== arrangement) return undefined;
  if (!drift)
    return shot.picture.width === picture.width && shot.picture.height === picture.height ? shot : undefined;
  if (shot.picture === picture) return shot;
  const camera = arrangement.camera ?? shot.automatic;
  const middle = middleOf({ x: 0, y: 0, ...shot.frame });
  const place =
    !pointer && !arrangement.camera && shot.focus ? middleOf(shot.focus) : pointAt(camera, pointer ?? middle);
  const { x, y } = drift(shot.picture, place);
  const moved = panned(camera, -x * camera.scale, -y * camera.scale);
  if (arrangement.camera) arrangement.camera = moved;
  return { ...shot, automatic: moved };
}

/** Brings the focus into view, and for a request to look closely, makes it legible too. */
function grant(request: Request, subject: Omit<Subject<Size>, 'drift'>, { frame, closeUp }: View): void {
  const { arrangement, focusBoxes } = subject;
  const { camera } = arrangement;
  request.isGranted = true;
  if (!camera) {
    if (request.isClose && arrangement.isClose === false) arrangement.isClose = undefined;
    return;
  }
  const scale = request.isClose && camera.scale < closeUp.least ? closeUp.scale : camera.scale;
  const focus = focusOn(focusBoxes, frame, { ...closeUp, least: scale });
  if (focus && (scale !== camera.scale || !shows(camera, aboveButtons(frame), focus)))
    arrangement.camera = centredOn(focus, frame, scale);
}

/** The last shot's camera, if it is legible and has the focus in view. */
function stillServing(
  shot: Shot<unknown>,
  picture: Size,
  { frame, closeUp }: View,
  focus?: Box,
): Camera | undefined {
  const isSameFrame = shot.frame.width === frame.width && Math.abs(shot.frame.height - frame.height) < SLIGHT;
  const clear = aboveButtons(frame);
  const camera = within(shot.automatic, picture, clear);
  return isSameFrame && camera.scale >= closeUp.least && (!focus || shows(camera, clear, focus))
    ? camera
    : undefined;
}

const css = ({ x, y, scale }: Camera): string => `translate(${x}px, ${y}px) scale(${scale})`;

interface View {
  readonly frame: Size;
  readonly closeUp: CloseUp;
  /** Where the pointer is in the frame. */
  readonly pointer?: Point;
  /** The element that the camera's transform is on. */
  readonly element: RefObject<SVGGElement | null>;
}

/** Gives the automatic camera, and the one that would show the whole picture. */
export function useCamera<Picture extends Size>(
  subject: Subject<Picture>,
  view: View,
): { automatic: Camera; whole: Camera } {
  const { picture, arrangement, request } = subject;
  const { frame, closeUp, pointer, element } = view;
  const last = useRef<Shot<Picture> | undefined>(undefined);
  const before = last.current && carried(last.current, subject, pointer);
  const from = before && (arrangement.camera ?? before.automatic);
  // Not before the frame has been measured.
  if (request && !request.isGranted && frame.width > 1) grant(request, subject, view);

  const focus = focusOn(subject.focusBoxes, frame, closeUp);
  const whole = wholeOf(picture, frame, closeUp.most);
  const isClose = arrangement.isClose ?? whole.scale < subject.least;
  const kept =
    before && before.isClose === arrangement.isClose ? stillServing(before, picture, view, focus) : undefined;
  const automatic = isClose ? (kept ?? closeOn(picture, frame, closeUp, focus)) : whole;
  last.current = { arrangement, picture, frame, focus, automatic, isClose: arrangement.isClose };

  // A chart's camera glides when it moves by itself, so that the eye can follow.
  const to = arrangement.camera ?? automatic;
  useLayoutEffect(() => {
    if (!from || !subject.drift || before.frame !== frame || css(from) === css(to)) return;
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    element.current?.animate({ transform: [css(from), css(to)] }, { duration: GLIDE_MS, easing: 'ease-out' });
  });
  return { automatic, whole };
}
