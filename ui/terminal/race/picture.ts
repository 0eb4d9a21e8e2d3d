import type { Sighting } from '../../../machines/race.ts';
import { letterOf } from '../../../machines/race-words.ts';
import type { Course } from '../../../machines/race/course.ts';
import { DEFAULT_COLOUR, setCell, type BlessedScreen } from '../kit/blessed.ts';
import { CLOUD, INK, liveryOf, SKY } from './palette.ts';
import { balloonFor, CLOUDS, CROWN, type Sprite } from './sprites.ts';

/** The sky's size in cells, and what flies in it. */
export interface Frame {
  readonly columns: number;
  readonly rows: number;
  readonly colour: boolean;
  readonly course: Course;
  /** Where they are seen now, which may be between two steps. */
  readonly balloons: readonly Sighting[];
  /** Drawn in front, with a crown. */
  readonly winners: readonly number[];
}

// Without colour a pixel is ink or paper. Values from `LETTER` up stand for a character that fills its cell.
const PAPER = 0;
const PEN = 1;
const LETTER = 0x100;

/** Where clouds sit, as shares of the sky's width and height. */
const CLOUD_PLACES = [
  [0.14, 0.16],
  [0.45, 0.5],
  [0.6, 0.11],
  [0.7, 0.4],
  [0.12, 0.74],
  [0.36, 0.09],
  [0.78, 0.76],
] as const;
const PIXELS_PER_CLOUD = 900;

class Canvas {
  readonly pixels: Uint16Array;
  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Uint16Array(width * height);
  }

  set(x: number, y: number, value: number | undefined): void {
    const inside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    if (inside && value !== undefined) this.pixels[y * this.width + x] = value;
  }

  stamp(sprite: Sprite, left: number, top: number, inks: Record<string, number | undefined>): void {
    for (const { x, y, part } of sprite.pixels) this.set(left + x, top + y, inks[part]);
  }

  outline(sprite: Sprite, left: number, top: number): void {
    for (const { x, y, edge } of sprite.pixels) this.set(left + x, top + y, edge ? PEN : PAPER);
  }
}

/** Bands of blue, each fading into the next by a stripe. `y` and `height` count pixels. */
function skyAt(y: number, height: number): number {
  const band = (at: number): number => Math.floor((at / height) * SKY.length);
  const striped = height >= 30 && y + 2 < height && band(y + 2) > band(y + 1);
  return SKY[band(y) + Number(striped)] ?? SKY[0];
}

function paintSky(canvas: Canvas): void {
  const { width, height } = canvas;
  for (let y = 0; y < height; y++) canvas.pixels.fill(skyAt(y, height), y * width, (y + 1) * width);
  CLOUD_PLACES.slice(0, (width * height) / PIXELS_PER_CLOUD).forEach(([across, down], index) => {
    const inks = { '~': CLOUD.top, _: CLOUD.underside };
    canvas.stamp(CLOUDS[index % 2 ? 1 : 0], Math.round(across * width), Math.round(down * height), inks);
  });
}

function paintFinishLine(canvas: Canvas, line: number, colour: boolean): void {
  const [dark, light] = colour ? [INK.black, INK.white] : [PEN, PAPER];
  const square = canvas.width >= 140 ? 2 : 1;
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < 2 * square; x++) {
      canvas.set(line + x, y, (Math.floor(x / square) + Math.floor(y / square)) % 2 ? dark : light);
    }
  }
}

/** The picture as pixels, two to a cell. */
function paint({ columns, rows, colour, course, balloons, winners }: Frame): Canvas {
  const canvas = new Canvas(columns, rows * 2);
  const sprite = balloonFor(canvas.width, canvas.height, balloons.length);
  // A balloon's x is its right edge, counted from the line, so it touches the line only if it has crossed.
  const across = Math.max(1, canvas.width - sprite.width - 1) / (course.width - course.start.x);
  const line = sprite.width + Math.ceil((course.finish - course.start.x) * across);
  const up = Math.max(0, canvas.height - sprite.height) / course.height;

  const leftOf = (x: number): number => line + Math.floor((x - course.finish) * across) - (sprite.width - 1);
  const topOf = (y: number): number => canvas.height - sprite.height - Math.round(y * up);

  function paintBalloon({ x, y, colour: { hex }, phase }: Sighting, index: number): void {
    const [left, top] = [leftOf(x), topOf(y)];
    if (colour) {
      const { body, light, dark } = liveryOf(hex);
      const flame = phase === 'rising' ? INK.flame : undefined;
      const inks = {
        '#': body,
        o: light,
        '%': dark,
        '|': INK.rope,
        '=': INK.rim,
        b: INK.basket,
        '^': flame,
        '!': flame ?? INK.rope,
      };
      canvas.stamp(sprite, left, top, inks);
    } else {
      canvas.outline(sprite, left, top);
      const letters = letterOf(index);
      const first = left + ((sprite.width - letters.length) >> 1);
      const row = (top + Math.floor(sprite.height / 3)) & ~1;
      for (let at = 0; at < letters.length; at++)
        canvas.set(first + at, row, LETTER + letters.charCodeAt(at));
    }
  }

  function paintCrown({ x, y }: Sighting): void {
    const left = leftOf(x) + ((sprite.width - CROWN.width) >> 1);
    canvas.stamp(CROWN, left, topOf(y) - CROWN.height - 1, { c: colour ? INK.crown : PEN });
  }

  if (colour) paintSky(canvas);
  paintFinishLine(canvas, line, colour);
  balloons.forEach(paintBalloon);
  // Crowns first, so that in a tie none hides another winner.
  for (const index of winners) if (balloons[index]) paintCrown(balloons[index]);
  for (const index of winners) if (balloons[index]) paintBalloon(balloons[index], index);
  return canvas;
}

/** Puts the sky and all in it on the screen, from its top left corner. */
export function drawPicture(screen: BlessedScreen, frame: Frame): void {
  const { pixels, width } = paint(frame);
  for (let row = 0; row < frame.rows; row++) {
    const sky = skyAt(row * 2, frame.rows * 2);
    for (let x = 0; x < width; x++) {
      const upper = pixels[row * 2 * width + x] ?? PAPER;
      const lower = pixels[(row * 2 + 1) * width + x] ?? PAPER;
      if (!frame.colour) {
        const text = upper >= LETTER ? String.fromCharCode(upper - LETTER) : ' ▄▀█'.charAt(upper * 2 + lower);
        setCell(screen, x, row, text, DEFAULT_COLOUR, DEFAULT_COLOUR);
      } else if (upper === lower) {
        setCell(screen, x, row, ' ', DEFAULT_COLOUR, upper);
      } else if (upper === sky) {
        // The sky stays the background, as some terminals let that show around a block character.
        setCell(screen, x, row, '▄', lower, upper);
      } else {
        setCell(screen, x, row, '▀', upper, lower);
      }
    }
  }
}
