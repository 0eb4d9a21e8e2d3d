import type { Readable, Writable } from 'node:stream';
import { Listeners, type Unsubscribe } from '../../../src/util/listeners.ts';
import type { Key } from '../../common/key.ts';
import {
  createBox,
  createSurface,
  type BlessedScreen,
  type Box,
  type BoxOptions,
  type Cursor,
} from './blessed.ts';
import { guardExits, type Host } from './exits.ts';
import { decodeKeys, type Paste } from './keys.ts';
import { painter, type Paint } from './text.ts';

/** Where the player goes after a screen. */
export type Leaving = 'menu' | 'quit';

/** A screen has the terminal until it resolves, and by then has removed its boxes and listeners. */
export type Screen = (terminal: Terminal) => Promise<Leaving>;

export interface Terminal {
  readonly screen: BlessedScreen;
  readonly columns: number;
  readonly rows: number;
  /** False under `NO_COLOR`. */
  readonly colour: boolean;
  readonly paint: Paint;
  /** A box on the screen, with no tags and no wrapping. `destroy()` removes it. */
  box(options?: BoxOptions): Box;
  /** Shows what changed, with the cursor at this cell (counted from 0), or hidden. */
  draw(cursor?: Cursor): void;
  /** Ctrl-C and Ctrl-Z never arrive. Keys typed between two screens wait for the second. */
  onKey(listener: (key: Key) => void): Unsubscribe;
  onPaste(listener: (paste: Paste) => void): Unsubscribe;
  /** The screen is blank and must be drawn again: after a resize, Ctrl-L or `fg`. */
  onResize(listener: () => void): Unsubscribe;
  /** Runs once the terminal is given back, on every kind of exit. The process may end right after. */
  onClose(listener: () => void): Unsubscribe;
  close(): void;
}

export interface TerminalOptions {
  readonly input?: Readable & { setRawMode?(raw: boolean): unknown };
  readonly output?: Writable & { columns?: number; rows?: number };
  readonly env?: NodeJS.ProcessEnv;
  readonly host?: Host;
}

const BRACKETED_PASTE = { on: '\x1b[?2004h', off: '\x1b[?2004l' };
const MOST_WAITING_KEYS = 256;

/** Takes over the terminal until `close()`, or until the process ends in any way. */
export function openTerminal(options: TerminalOptions = {}): Terminal {
  const { env = process.env, host = process } = options;
  const input: NonNullable<TerminalOptions['input']> = options.input ?? process.stdin;
  const output: NonNullable<TerminalOptions['output']> = options.output ?? process.stdout;
  const size = (): [number, number] => [output.columns || 80, output.rows || 24];
  const keys = new Listeners<Key>();
  const pastes = new Listeners<Paste>();
  const resizes = new Listeners<void>();
  const closes = new Listeners<void>();
  const waiting: Key[] = [];
  let closed = false;

  const exits = guardExits(host, { enter, leave, close });
  const hangUp = (): void => void (closed || exits.die('SIGHUP'));
  const surface = createSurface(...size(), (text) => output.write(text));
  const { screen } = surface;
  const decoder = decodeKeys(press, (paste) => pastes.tell(paste));
  const feed = (chunk: Buffer | string): void => decoder.feed(chunk);

  function press(key: Key): void {
    if (key.name === 'ctrl-c') return exits.die('SIGINT');
    if (key.name === 'ctrl-z') return exits.suspend();
    if (key.name === 'ctrl-l') return resize();
    if (waiting.length < MOST_WAITING_KEYS) waiting.push(key);
    deliver();
  }

  function deliver(): void {
    for (let key; keys.size > 0 && !closed && (key = waiting.shift());) keys.tell(key);
  }

  function resize(): void {
    surface.resize(...size());
    resizes.tell();
  }

  function enter(): void {
    // Node skips a mode that it believes is set, but a shell may have changed it while we were stopped.
    input.setRawMode?.(false);
    input.setRawMode?.(true);
    surface.enter();
    output.write(BRACKETED_PASTE.on);
    resizes.tell();
  }

  function leave(): void {
    output.write(BRACKETED_PASTE.off);
    surface.leave();
    input.setRawMode?.(false);
  }

  function close(): void {
    if (closed) return;
    closed = true;
    decoder.stop();
    leave();
    screen.destroy();
    input.off('data', feed).off('end', hangUp).pause();
    output.off('resize', resize);
    exits.release();
    closes.tell();
  }

  // The error listeners stay for good: a terminal that is gone also fails the writes that give it back.
  input.on('data', feed).on('end', hangUp).on('error', hangUp).resume();
  output.on('resize', resize).prependListener('error', hangUp);
  enter();

  const colour = !env.NO_COLOR;
  return {
    screen,
    get columns() {
      return screen.cols;
    },
    get rows() {
      return screen.rows;
    },
    colour,
    paint: painter(colour),
    box: (boxOptions = {}) => createBox(screen, boxOptions),
    draw(cursor) {
      if (closed) return;
      screen.render();
      surface.placeCursor(cursor);
    },
    onKey(listener) {
      queueMicrotask(deliver);
      return keys.listen(listener);
    },
    onPaste: pastes.listen,
    onResize: resizes.listen,
    onClose: closes.listen,
    close,
  };
}
