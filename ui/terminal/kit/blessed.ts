// Every work-around for blessed, each with its reason. Blessed draws; it reads no key and handles no signal.
import { EventEmitter } from 'node:events';
import { PassThrough } from 'node:stream';
import blessed from 'blessed';
import { clip, textWidth } from '../../../src/util/text-width.ts';

export type BlessedScreen = blessed.Widgets.Screen;
export type Box = blessed.Widgets.BoxElement;
export type BoxOptions = blessed.Widgets.BoxOptions;

type Capability = (this: object, parameters: unknown) => unknown;

/** The parts of blessed that its published types leave out. */
interface Internals {
  Tput: {
    prototype: {
      setup(): void;
      _useInternalInfo(name: string): void;
      _compile: (this: object, info: unknown, name: string, value: unknown) => Capability;
    };
  };
  colors: { _cache: object };
  unicode: { charWidth(text: string | number, at?: number): number; chars: { all: object } };
}
interface ScreenInternals {
  tput: { brokenACS: boolean; cnorm(): string };
  program: { useBuffer: boolean; cursorHidden: boolean; flush(): void };
  lines: ([attribute: number, character: string][] & { dirty: boolean })[];
  enter(): void;
  leave(): void;
}
interface BoxInternals {
  _wrapContent(content: string, width: number): unknown;
}
const { Tput, colors, unicode } = blessed as unknown as Internals;
const inside = (screen: BlessedScreen): ScreenInternals => screen as unknown as ScreenInternals;

// It misreads today's terminfo files (8 colours, error noise), so it gets the xterm one that it ships with.
Tput.prototype.setup = function () {
  this._useInternalInfo('xterm-256color');
};

// It compiles all of a terminal's 200 capabilities at the start, though drawing uses a handful.
const compile = Tput.prototype._compile;
Tput.prototype._compile = function (info, name, value) {
  let compiled: Capability | undefined;
  const compileNow = (): Capability => compile.call(this, info, name, value);
  // Flags and numbers come back as they are.
  if (typeof value !== 'string' || value === '') return compileNow();
  return function (parameters) {
    return (compiled ??= compileNow()).call(this, parameters);
  };
};

// Its colour cache starts out with wrong answers for nearly the whole palette.
colors._cache = {};

// Its own table takes emoji for one cell wide, which pushes everything after them out of line. It gives each
// half of a flag a cell of its own, and follows each wide character with a filler.
const widths = new Map<number, number>();
unicode.charWidth = (text, at = 0) => {
  const point = typeof text === 'number' ? text : (text.codePointAt(at) ?? 0);
  const isHalfFlag = point >= 0x1f1e6 && point <= 0x1f1ff;
  if (!widths.has(point)) widths.set(point, isHalfFlag ? 1 : textWidth(String.fromCodePoint(point)));
  return widths.get(point) ?? 1;
};
unicode.chars.all = {
  [Symbol.replace]: (text: string) =>
    text.replace(/[\u1100-\u{10ffff}]/gu, (each) => (unicode.charWidth(each) === 2 ? `${each}\x03` : each)),
};

/** Where blessed writes. It is not the real output, so that it can be silenced and never sees a size of 0. */
class Outlet extends EventEmitter {
  readonly isTTY = true;
  writable = true;
  constructor(
    public columns: number,
    public rows: number,
    readonly write: (text: string) => void,
  ) {
    super();
  }
}

export interface Cursor {
  readonly x: number;
  readonly y: number;
}

export interface Surface {
  readonly screen: BlessedScreen;
  /** Switches to the full screen, blank until the next render. */
  enter(): void;
  /** Switches back, and writes nothing more until `enter`. */
  leave(): void;
  resize(columns: number, rows: number): void;
  placeCursor(cursor: Cursor | undefined): void;
}

export function createSurface(columns: number, rows: number, write: (text: string) => void): Surface {
  const outlet = new Outlet(columns, rows, write);
  const screen = blessed.screen({
    // Its key decoder fires Enter twice and splits emoji, so it listens to a stream that stays silent.
    input: new PassThrough(),
    output: outlet as unknown as PassThrough,
    terminal: 'xterm-256color',
    // Without these, all but Latin text becomes question marks.
    fullUnicode: true,
    forceUnicode: true,
  });
  const { tput, program } = inside(screen);
  // Borders go out as Unicode, not in the alternate character set that some terminals show as letters.
  tput.brokenACS = true;
  // Its way of showing the cursor also stops the blinking, for good.
  tput.cnorm = () => '\x1b[?25h';
  // What it buffers until the next tick is lost on exit, and late on Ctrl-Z.
  program.flush();
  program.useBuffer = false;
  return {
    screen,
    enter() {
      outlet.writable = true;
      inside(screen).enter();
      screen.realloc();
    },
    leave() {
      inside(screen).leave();
      outlet.writable = false;
    },
    resize(columns, rows) {
      Object.assign(outlet, { columns, rows }).emit('resize');
    },
    placeCursor(cursor) {
      if (cursor) screen.program.cup(cursor.y, cursor.x);
      if (cursor && program.cursorHidden) screen.program.showCursor();
      if (!cursor && !program.cursorHidden) screen.program.hideCursor();
    },
  };
}

/** Tags stay off, since `blessed.escape` lets some through; wrapping is the caller's, which knows its styles. */
export function createBox(screen: BlessedScreen, { content = '', ...options }: BoxOptions): Box {
  const box = blessed.box({ screen, parent: screen, wrap: false, ...options, tags: false });
  // It clips a line by its UTF-16 length, so each emoji or accent would cost the line's last letter.
  const internals = box as unknown as BoxInternals;
  const layOut = internals._wrapContent.bind(box);
  internals._wrapContent = (text, width) => {
    if (options.wrap || options.align || !/[\p{Mark}\u{10000}-\u{10ffff}]/u.test(text))
      return layOut(text, width);
    const clipped = text.split('\n').map((line) => clip(line, width));
    return layOut(clipped.join('\n'), Infinity);
  };
  box.setContent(content);
  return box;
}

/** The terminal's own foreground or background, in `setCell`. */
export const DEFAULT_COLOUR = 0x1ff;

/** Sets one cell for the next render, some times faster than a box can. Boxes are drawn over it. */
export function setCell(
  screen: BlessedScreen,
  x: number,
  y: number,
  text: string,
  fg: number,
  bg: number,
): void {
  const line = inside(screen).lines[y];
  const cell = line?.[x];
  const attribute = (fg << 9) | bg;
  if (!line || !cell || (cell[0] === attribute && cell[1] === text)) return;
  cell[0] = attribute;
  cell[1] = text;
  line.dirty = true;
}
