import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { EXECUTABLE, questchart } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';
import { lockAndKey } from '../../../support/lock-and-key.ts';
import { until } from '../../../support/running.ts';
import { checkJson, fileOf, PIT, replies } from './checking.ts';

const STDERR_AS_TERMINAL = ['--import', 'data:text/javascript,process.stderr.isTTY=true'];
const vast = () => fileOf(lockAndKey(1, 300, 60));

slowTest('a dead end gives status 1, and JSON with every field', () => {
  expect(checkJson(fileOf(PIT))).toEqual({
    status: 1,
    winnable: true,
    walkthrough: ['take gem', 'down', 'drop gem'],
    deadEnd: true,
    deadEndPath: ['down'],
    deadEnds: [
      {
        cause: 'the player enters the Pit while the gem is left in the Hall',
        things: ['gem'],
        path: ['down'],
        seed: null,
      },
    ],
    endings: [
      {
        id: 'rich',
        winnable: true,
        walkthrough: ['take gem', 'down', 'drop gem'],
        seed: null,
        lostBy: [expect.objectContaining({ path: ['down'] })],
      },
    ],
    provedDepth: 0,
    intended: [],
    restsOnFreezing: false,
    unreachable: { rooms: ['vault'], things: ['crown'], states: ['quest.cursed'], endings: ['poor'] },
    states: '5',
    people: 'none',
    seconds: expect.any(Number),
    seed: null,
    deadEndSeed: null,
    connected: null,
    cutOff: null,
    couldCarryOff: [],
    stopped: null,
  });
});

slowTest('the report for people marks the hopeless move, and lists what is never reached', () => {
  const { stdout } = questchart(['check', fileOf(PIT)]);
  expect(stdout).toContain('take gem. down. drop gem.');
  expect(stdout).toMatch(/Dead end 1: [^]* down +<-- after this, the game cannot be won[^]*Dead ends: FOUND/);
  expect(stdout).toMatch(/rooms: vault\n +things: crown\n +puzzle states: quest.cursed\n +endings: poor/);
});

slowTest('in a world with no winning ending, a room that can be cut off gives status 1', () => {
  const { hall, pit } = PIT.rooms;
  expect(
    checkJson(fileOf({ ...PIT, rooms: { hall, pit }, things: {}, endings: {}, puzzles: [] })),
  ).toMatchObject({
    status: 1,
    winnable: null,
    deadEnd: null,
    connected: false,
    cutOff: { room: 'hall', path: ['down'] },
  });
});

slowTest('wanderers are said to be followed, with what they could take and the seed of the replay', () => {
  const file = fileOf({ ...PIT, people: { magpie: { in: 'hall', behaviour: 'wander' } } });
  const { people, couldCarryOff, seed, walkthrough } = checkJson(file);
  expect([people, couldCarryOff]).toEqual(['followed', ['gem', 'crown']]);
  expect(replies(file, walkthrough, '--seed', seed).at(-1).status).toBe('won');
  const text = questchart(['check', file]).stdout.replace(/\s+/g, ' ');
  expect(text).toContain(`with --seed ${seed}:`);
  expect(text).toMatch(/The proof covers all .* whatever magpie may do/i);
});

test.each([
  [[]],
  [['no-such-world.yaml']],
  [['cave', '--max-states', '0']],
  [['cave', '--max-states', 'many']],
  [['cave', '--timeout', '0']],
  [['cave', '--timeout', 'soon']],
])('check %j gives status 2 and no stack trace', (args) => {
  const { status, stdout, stderr } = questchart(['check', ...args]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/\S/);
  expect(stderr).not.toMatch(/^\s+at /m);
});

slowTest('--max-states gives status 3 with what was established, and the same again', () => {
  const file = fileOf(lockAndKey(1, 30, 10));
  const run = () => ({ ...checkJson(file, '--max-states', '300'), seconds: 0 });
  const first = run();
  expect(first).toMatchObject({
    status: 3,
    deadEnd: null,
    states: null,
    stopped: expect.stringContaining('--max-states'),
  });
  expect(run()).toEqual(first);
});

slowTest('--timeout gives status 3, and no progress goes to a pipe', () => {
  const { status, stdout, stderr } = questchart(['check', vast(), '--timeout', '1.5']);
  expect([status, stderr]).toEqual([3, '']);
  expect(stdout).toMatch(/Dead ends: inconclusive[^]*--timeout of 1.5 s/);
});

(process.platform === 'win32' ? test.skip : test)(
  'a terminal shows progress, and Ctrl-C prints what is known',
  async () => {
    const child = spawn(process.execPath, [...STDERR_AS_TERMINAL, EXECUTABLE, 'check', vast(), '--json'], {
      env: { ...process.env, TERM: 'xterm' },
    });
    const ended = once(child, 'close');
    let [stdout, stderr] = ['', ''];
    child.stdout.on('data', (text) => (stdout += text));
    child.stderr.on('data', (text) => (stderr += text));
    try {
      await until(() => /\d s: [a-z ]+, [\d,]+ stored/.test(stderr));
    } finally {
      child.kill('SIGINT');
    }
    expect(await ended).toEqual([3, null]);
    expect(JSON.parse(stdout)).toMatchObject({ deadEnd: null, stopped: 'it was interrupted' });
    expect(stderr.endsWith('\r\u001b[K')).toBe(true);
  },
);
