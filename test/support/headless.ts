import * as xterm from '@xterm/headless';
import { EventEmitter } from 'node:events';
import { PassThrough, Writable } from 'node:stream';
import { openTerminal } from '../../ui/terminal/kit/terminal.ts';

// Jest sees the package's named exports; Node, which runs the benchmarks, sees only a default.
const Emulator = (xterm.default ?? xterm).Terminal;

const KEYS = {
  enter: '\r',
  escape: '\x1b',
  tab: '\t',
  'shift-tab': '\x1b[Z',
  space: ' ',
  backspace: '\x7f',
  delete: '\x1b[3~',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  'ctrl-right': '\x1b[1;5C',
  'ctrl-left': '\x1b[1;5D',
  home: '\x1b[H',
  end: '\x1b[F',
  pageup: '\x1b[5~',
  pagedown: '\x1b[6~',
  f1: '\x1bOP',
  f2: '\x1bOQ',
  f3: '\x1bOR',
  f4: '\x1bOS',
  f5: '\x1b[15~',
};

function bytesOf(name) {
  if (KEYS[name]) return KEYS[name];
  if (/^ctrl-[a-z]$/.test(name)) return String.fromCharCode(name.charCodeAt(5) - 96);
  if (/^alt-./.test(name)) return `\x1b${bytesOf(name.slice(4))}`;
  if ([...name].length === 1) return name;
  throw new Error(`No such key: ${name}`);
}

/** Waits until `condition()` holds, and fails with `describe()` if it never does. */
export async function waitFor(condition, describe = () => String(condition)) {
  const deadline = Date.now() + 30_000;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${describe()}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

/**
 * The product's real `Terminal`, on in-memory streams into a terminal emulator, with a pretend process.
 * Await whatever sends; then read. Close it with `terminal.close()`.
 */
export function openHeadless({ columns = 80, rows = 24, env = {} } = {}) {
  const emulator = new Emulator({ cols: columns, rows, allowProposedApi: true, logLevel: 'off' });
  let written = '';
  const input = Object.assign(new PassThrough(), {
    isRaw: false,
    setRawMode: (raw) => (input.isRaw = raw),
  });
  const output = Object.assign(
    new Writable({
      decodeStrings: false,
      write(text, _, done) {
        written += text;
        emulator.write(text);
        done();
      },
    }),
    { columns, rows },
  );
  const host = Object.assign(new EventEmitter(), {
    pid: 1,
    platform: 'linux',
    status: undefined,
    errors: '',
    stderr: { write: (text) => (host.errors += text) },
    kill: (pid, signal) => host.emit('kill', pid, signal),
    exit: (status) => (host.status ??= status),
  });
  const terminal = openTerminal({ input, output, env, host });

  /** Resolves once the emulator shows all that was drawn. */
  async function settle() {
    await new Promise((resolve) => setImmediate(resolve));
    await new Promise((resolve) => emulator.write('', resolve));
  }
  async function type(text) {
    input.emit('data', Buffer.from(text));
    await settle();
  }
  /** A lone Escape is known for one only after a pause, so this waits until it has been heard. */
  async function pressEscape() {
    let heard = false;
    const stop = terminal.onKey((key) => key.name === 'escape' && (stop(), (heard = true)));
    await type(KEYS.escape);
    await waitFor(() => heard);
    await settle();
  }
  const line = (y) => emulator.buffer.active.getLine(emulator.buffer.active.baseY + y);
  const lines = () => Array.from({ length: emulator.rows }, (_, y) => line(y).translateToString().trimEnd());
  const text = () => lines().join('\n');

  return {
    terminal,
    emulator,
    input,
    output,
    host,
    settle,
    type,
    lines,
    text,
    /** Every byte sent to the terminal so far. */
    written: () => written,
    paste: (pasted) => type(`\x1b[200~${pasted}\x1b[201~`),
    /** Keys by the names that `Key` has: `press('up', 'ctrl-a', 'x', 'enter')`. */
    async press(...names) {
      for (const name of names) {
        await (name === 'escape' ? pressEscape() : type(bytesOf(name)));
      }
    },
    async resize(newColumns, newRows) {
      await settle();
      emulator.resize(newColumns, newRows);
      Object.assign(output, { columns: newColumns, rows: newRows }).emit('resize');
      await settle();
    },
    /** Colours are palette indexes, or undefined for the terminal's own. */
    cell(x, y) {
      const cell = line(y).getCell(x);
      return {
        character: cell.getChars() || ' ',
        fg: cell.isFgDefault() ? undefined : cell.getFgColor(),
        bg: cell.isBgDefault() ? undefined : cell.getBgColor(),
        bold: Boolean(cell.isBold()),
        underline: Boolean(cell.isUnderline()),
        inverse: Boolean(cell.isInverse()),
      };
    },
    cursor: () => ({
      x: emulator.buffer.active.cursorX,
      y: emulator.buffer.active.cursorY,
      visible: written.lastIndexOf('\x1b[?25h') >= written.lastIndexOf('\x1b[?25l'),
    }),
    /** Waits until the screen shows this text or pattern. */
    shows: (wanted) =>
      waitFor(
        async () => (
          await settle(),
          typeof wanted === 'string' ? text().includes(wanted) : wanted.test(text())
        ),
        () => `${wanted} on this screen:\n${text()}`,
      ),
  };
}
