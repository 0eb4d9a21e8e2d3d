import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { linesOf } from '../../../../ui/terminal/plain/read-lines.ts';
import { EXECUTABLE, jsonLines, questchart, scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';

const start = (...args) =>
  spawn(process.execPath, [EXECUTABLE, 'play', ...args], {
    env: { ...process.env, QUESTCHART_HOME: scratch() },
  });

test('--json answers each line before the next is sent, and quit ends it with the input still open', async () => {
  const child = start('house', '--json', '--seed', '7');
  const ended = once(child, 'close');
  const output = createInterface(child.stdout)[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await output.next()).value);
  expect(await next()).toEqual({
    input: null,
    seed: '7',
    text: expect.stringContaining('Dining Room'),
    outcome: 'done',
    turn: 0,
    status: 'playing',
    score: 0,
    room: 'Dining Room',
    exits: ['north', 'east'],
    people: [],
    things: ['candlestick'],
    carrying: ['programming project'],
    machines: {},
  });
  const OUTCOMES = {
    m: 'asked',
    2: 'done',
    up: 'refused',
    blorp: 'unknown-verb',
    'x emu': 'unknown-thing',
    '': 'unclear',
    quit: 'meta',
  };
  for (const input of ['m', '2', 'up', 'blorp', 'x emu', '', 'quit']) {
    child.stdin.write(`${input}\n`);
    expect(await next()).toMatchObject({ input, outcome: OUTCOMES[input] });
  }
  expect(await ended).toEqual([0, null]);
});

slowTest('a drawn seed is shown, and plays the same game again', () => {
  const input = 'z\n'.repeat(30);
  const { stdout } = questchart(['play', 'house'], { input });
  const [, seed] = /\(seed (\w+)\)/.exec(stdout);
  expect(questchart(['play', 'house', '--seed', seed], { input }).stdout).toBe(stdout);
});

test('a pipe gets plain text, with a map and no escape codes, even if they are typed', () => {
  const { status, stdout } = questchart(['play', 'cave'], { input: '\x1b[2J\x9b1m{red-fg}\ne\nmap' });
  expect(status).toBe(0);
  expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
  expect(stdout.split('> map')[1]).toMatch(/Cave Mouth.*Stone Room/);
});

test('a 10,000-character line gets one answer, and takes no turn', () => {
  const { stdout } = questchart(['play', 'cave', '--json'], { input: `${'z '.repeat(5000)}\nz` });
  expect(jsonLines(stdout).map(({ turn }) => turn)).toEqual([0, 0, 1]);
});

test('a reader that closes the pipe early is no error', async () => {
  const child = start('house');
  let complaints = '';
  child.stderr.on('data', (text) => (complaints += text));
  child.stdin.on('error', () => {}).end('look\n'.repeat(20_000));
  child.stdout.once('data', () => child.stdout.destroy());
  expect([await once(child, 'close'), complaints]).toEqual([[0, null], '']);
});

test.each([
  [['cvae'], 'Did you mean "cave"?'],
  [['cave', '--plian'], '--plain'],
  [['cave', '--input', 'manu'], 'Did you mean "menu"?'],
  [['cave', '--seed', ''], '1 to 200'],
])('play %j is refused with status 2', (args, words) => {
  const { status, stdout, stderr } = questchart(['play', ...args]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(words);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each([
  ['UTF-8', Buffer.from('x café\n\nz\n')],
  ['a byte order mark and CRLF', Buffer.from('\ufeffx café\r\n\r\nz')],
  ['CR', Buffer.from('x café\r\rz\r')],
  ['UTF-16', Buffer.from('\ufeffx café\r\n\r\nz', 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from('x café\n\nz', 'utf16le').swap16()],
  ['Windows-1252 that ends in Ctrl-Z', Buffer.from('x café\r\n\r\nz\r\n\x1a', 'latin1')],
])('input in %s gives the same lines, wherever it is cut', async (_, bytes) => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  for (let cut = 4; cut < bytes.length; cut++) {
    const lines = [];
    for await (const batch of linesOf(Readable.from([bytes.subarray(0, cut), bytes.subarray(cut)])))
      lines.push(...batch);
    expect(lines).toEqual(['x café', '', 'z']);
  }
});
