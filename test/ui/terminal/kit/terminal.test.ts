import { openHeadless } from '../../../support/headless.ts';

let window;
beforeEach(() => (window = openHeadless({ columns: 30, rows: 6 })));
afterEach(() => window.terminal.close());

async function show(content, options = {}) {
  const box = window.terminal.box({ content, ...options });
  window.terminal.draw();
  await window.settle();
  return box;
}

async function modes() {
  await window.settle();
  return {
    raw: window.input.isRaw,
    buffer: window.emulator.buffer.active.type,
    paste: window.emulator.modes.bracketedPasteMode,
    keypad: window.emulator.modes.applicationCursorKeysMode,
    cursor: window.cursor().visible,
  };
}
const TAKEN = { raw: true, buffer: 'alternate', paste: true, keypad: true, cursor: false };
const GIVEN_BACK = { raw: false, buffer: 'normal', paste: false, keypad: false, cursor: true };

describe('drawing', () => {
  test('a box has Unicode borders that wide characters and emoji leave in line', async () => {
    await show('洞窟 🎈 é', { border: 'line', width: 14, height: 3 });
    expect(window.lines()[0]).toBe('┌────────────┐');
    expect(window.lines()[1]).toMatch(/洞窟 🎈 ?é|洞窟 🎈 {2}é/);
    expect(window.terminal.screen.lines[1].map(([, character]) => character).indexOf('é')).toBe(9);
  });

  test('a line with emoji or accents fills its box to the last cell, and no further', async () => {
    await show('🎈e\u0301abcde\n🎈abcdefghij\nlast', { width: 8 });
    expect(
      window
        .lines()
        .slice(0, 3)
        .map((line) => line.slice(-4)),
    ).toEqual(['bcde', 'cdef', 'last']);
  });

  test('braces stay text', async () => {
    await show('{bold}a{/bold}{|}b');
    expect(window.lines()[0]).toBe('{bold}a{/bold}{|}b');
  });

  test('all 256 colours reach the terminal as they are', async () => {
    await window.resize(256, 2);
    const colours = Array.from({ length: 256 }, (_, index) => index);
    await show(colours.map((fg) => window.terminal.paint('x', { fg, bg: 255 - fg })).join(''));
    expect(colours.map((x) => window.cell(x, 0).fg)).toEqual(colours);
    expect(colours.map((x) => 255 - window.cell(x, 0).bg)).toEqual(colours);
  });

  test('NO_COLOR keeps bold and drops colour', async () => {
    window.terminal.close();
    window = openHeadless({ env: { NO_COLOR: '1' } });
    await show(window.terminal.paint('x', { fg: 1, bold: true }));
    expect(window.cell(0, 0)).toMatchObject({ character: 'x', fg: undefined, bold: true });
  });

  test('the cursor shows only where a draw puts it', async () => {
    window.terminal.draw({ x: 7, y: 2 });
    await window.settle();
    expect(window.cursor()).toEqual({ x: 7, y: 2, visible: true });
    window.terminal.draw();
    expect(window.cursor().visible).toBe(false);
  });

  test('a destroyed box leaves nothing behind', async () => {
    (await show('gone')).destroy();
    window.terminal.draw();
    await window.settle();
    expect(window.text().trim()).toBe('');
  });

  test('listeners hear of a resize with the new size in place', async () => {
    const sizes = [];
    window.terminal.onResize(() => sizes.push([window.terminal.columns, window.terminal.rows]));
    await window.resize(1, 1);
    await window.resize(120, 40);
    expect(sizes).toEqual([
      [1, 1],
      [120, 40],
    ]);
  });
});

test('keys typed between two screens go to the second', async () => {
  const heard = [];
  const stop = window.terminal.onKey(() => stop());
  await window.type('1go');
  window.terminal.onKey((key) => heard.push(key.name));
  await window.press('escape');
  expect(heard).toEqual(['g', 'o', 'escape']);
});

describe('giving the terminal back', () => {
  test('close undoes every mode, once, and leaves no handler on the process', async () => {
    const closing = jest.fn();
    window.terminal.onClose(closing);
    expect(await modes()).toEqual(TAKEN);
    window.terminal.close();
    window.terminal.close();
    expect(await modes()).toEqual(GIVEN_BACK);
    expect(closing).toHaveBeenCalledTimes(1);
    expect(window.host.eventNames()).toEqual([]);
    expect(window.host.status).toBeUndefined();
  });

  test.each([
    ['Ctrl-C', 130, () => window.press('ctrl-c')],
    ['SIGINT', 130, () => window.host.emit('SIGINT')],
    ['SIGTERM', 143, () => window.host.emit('SIGTERM')],
    ['SIGHUP', 129, () => window.host.emit('SIGHUP')],
    ['the end of input', 129, () => window.input.emit('end')],
    ['a failed write', 129, () => window.output.emit('error', new Error('EIO'))],
  ])('%s exits with %d', async (_, status, cause) => {
    await cause();
    expect(await modes()).toEqual(GIVEN_BACK);
    expect(window.host.status).toBe(status);
  });

  test.each(['uncaughtException', 'unhandledRejection'])('an %s leaves one line', async (event) => {
    window.host.emit(event, new Error('the \x1b[2Jroof fell'));
    expect(await modes()).toEqual(GIVEN_BACK);
    expect(window.host.errors).toBe('questchart: unexpected error: the [2Jroof fell\n');
    expect(window.host.status).toBe(2);
  });

  test('Ctrl-Z stops the job out of raw mode, and the screen is drawn again after it', async () => {
    await show('still here');
    window.terminal.onResize(() => window.terminal.draw());
    const signals = [];
    window.host.on('kill', (pid, signal) => signals.push([pid, signal, window.input.isRaw]));
    await window.press('ctrl-z');
    expect(signals).toEqual([
      [0, 'SIGTSTP', false],
      [1, 'SIGWINCH', true],
    ]);
    expect(await modes()).toEqual(TAKEN);
    expect(window.lines()[0]).toBe('still here');
  });
});
