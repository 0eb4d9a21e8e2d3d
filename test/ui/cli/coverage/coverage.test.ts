import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { EXECUTABLE, questchart } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';
import { follow, project } from '../../../support/project.ts';
import { startInspected, until } from '../../../support/running.ts';

const NODE = process.execPath;
const HOUR = 3_600_000;
const MONTH = 30 * 24 * HOUR;
const unixTest = process.platform === 'win32' ? test.skip : test;

const app = (code) => `
  const { inspector } = require('questchart/inspect');
  const { createActor, createMachine, fromPromise, setup, spawnChild } = require('xstate');
  function run(machine, ...types) {
    const actor = createActor(machine, { inspect: inspector() }).start();
    for (const type of types) actor.send({ type });
    actor.stop();
  }
  const toggle = (id) => createMachine({ id, initial: 'off', states: { off: { on: { ON: 'on' } }, on: { on: { OFF: 'off' } } } });
  ${code}`;
const TOGGLE = app("run(toggle('lamp'), ...process.argv.slice(2));");

function setUp(code = TOGGLE) {
  const files = project({ 'app.cjs': code });
  const coverage = (...args) => questchart(['coverage', ...args], { cwd: files.folder });
  const recordings = () => readdirSync(files.path('runs')).map((name) => files.path(join('runs', name)));
  const record = (...args) => files.node(['app.cjs', ...args], { QUESTCHART_RECORD: 'runs' });
  return { ...files, coverage, recordings, record };
}

/** Each machine's id, with how often each of its transitions was taken. */
function takenBy(code) {
  const { stdout, stderr } = setUp(app(code)).coverage('--json', '--', NODE, 'app.cjs');
  const { machines } = JSON.parse(stdout);
  return {
    taken: machines.map(({ id, transitions }) => [id, ...transitions.map(({ taken }) => taken)]),
    stderr,
  };
}

describe('coverage -- COMMAND', () => {
  test('counts only that run, and hands the command its own flags', () => {
    const { folder, record } = setUp();
    record('ON', 'OFF');
    const args = ['coverage', '--min', '100', '--', NODE, 'app.cjs', 'ON', '--json', '--', '--help'];
    expect(questchart(args, { cwd: folder, env: { QUESTCHART_RECORD: 'runs' } })).toEqual({
      status: 1,
      stdout: expect.stringMatching(/^lamp: 1 of 2 transitions taken/),
      stderr: 'That is below --min 100.\n',
    });
  });

  test('reports, and fails with the status of a command that fails', () => {
    const { coverage } = setUp(`${TOGGLE} process.exit(7);`);
    expect(coverage('--min', '100', '--', NODE, 'app.cjs', 'ON', 'OFF')).toEqual({
      status: 7,
      stdout: expect.stringContaining('2 of 2'),
      stderr: 'The command failed with status 7.\n',
    });
    expect(coverage('--', NODE, '-e', 'process.exit(5)').status).toBe(5);
  });

  test('keeps standard output for the JSON, and deletes the recordings', () => {
    const { coverage } = setUp(`${TOGGLE} console.log(process.env.QUESTCHART_RECORD);`);
    const { stdout, stderr } = coverage('--json', '--', NODE, 'app.cjs');
    expect(JSON.parse(stdout).machines).toHaveLength(1);
    expect([existsSync(dirname(stderr.trim())), existsSync(stderr.trim())]).toEqual([true, false]);
  });

  unixTest('ends the command and deletes the recordings when it is told to stop', async () => {
    const { folder } = setUp(
      `${TOGGLE} console.log(process.env.QUESTCHART_RECORD); setInterval(() => {}, 1000);`,
    );
    const env = { ...process.env, QUESTCHART_HOME: folder };
    const child = spawn(NODE, [EXECUTABLE, 'coverage', '--', NODE, 'app.cjs'], { cwd: folder, env });
    const [recordings] = await once(child.stdout.setEncoding('utf8'), 'data');
    child.kill();
    expect(await once(child, 'close')).toEqual([143, null]);
    expect(existsSync(recordings.trim())).toBe(false);
  });

  test.each([
    [['--', 'no-such-program'], /Cannot run "no-such-program": there is no such program/],
    [['--', NODE, '-e', '0'], /The command recorded no actor/],
    [[], /Give either a command after --/],
    [['--'], /Give either a command after --/],
    [['npx', 'jest'], /Give either a command after --/],
    [['runs', '--', NODE], /Give either a command after --/],
  ])('says what is wrong: %#', (args, message) => {
    expect(setUp().coverage(...args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

describe('the age of recordings', () => {
  const age = (file, by) => utimesSync(file, new Date(Date.now() - by), new Date(Date.now() - by));

  test.each([
    [0.9 * HOUR, 0, ''],
    [1.1 * HOUR, 2, expect.stringMatching(/span 6\d minutes.*--merge/)],
    [MONTH, 2, expect.stringMatching(/span 30 days.*--merge/)],
  ])('%i ms between two gives status %i, unless they are merged', (gap, status, stderr) => {
    const { coverage, record, recordings } = setUp();
    record('ON', 'OFF');
    age(recordings()[0], gap);
    record('ON');
    expect(coverage('runs')).toEqual({
      status,
      stdout: status ? '' : expect.stringContaining('2 of 2'),
      stderr,
    });
    expect(coverage('runs', '--min', '100', '--merge')).toMatchObject({ status: 0, stderr: '' });
  });

  test('an old released recording is reported whole, but passes no --min unless merged', () => {
    const { coverage, path } = setUp();
    copyFileSync('test/fixtures/recordings/version-1.jsonl', path('a.jsonl'));
    age(path('a.jsonl'), MONTH);
    expect(coverage('.')).toEqual({
      status: 0,
      stdout: expect.stringContaining('3 of 5'),
      stderr: 'The last recording in . is 30 days old.\n',
    });
    for (const name of ['.', 'a.jsonl'])
      expect(coverage(name, '--min', '60')).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('too old'),
      });
    expect(coverage('.', '--min', '60', '--merge')).toMatchObject({ status: 0, stderr: '' });
  });

  test('copying a recording does not make it new', () => {
    const { coverage, record, recordings, write } = setUp();
    record('ON', 'OFF');
    const text = readFileSync(recordings()[0], 'utf8');
    write(
      'copy.jsonl',
      text.replace(/(?<="began":)\d+/, (began) => String(began - MONTH)),
    );
    expect(coverage('copy.jsonl', '--min', '100').stderr).toContain('30 days old');
  });

  test('a test that fakes the date does not make it old', () => {
    const { coverage, record } = setUp(`Date.now = () => 0; ${TOGGLE}`);
    record('ON', 'OFF');
    expect(coverage('runs', '--min', '100')).toMatchObject({ status: 0, stderr: '' });
  });
});

test('a child machine that never ran is untaken, however it is named, and so is a root that was never started', () => {
  const { taken } = takenBy(`
    const named = setup({ actors: { grandchild: toggle('grandchild') } }).createMachine({ id: 'named', on: { X: {} } });
    const actors = { named, load: fromPromise(async () => {}) };
    const far = { invoke: { src: toggle('invoked') }, entry: spawnChild(toggle('spawned')) };
    const parent = setup({ actors }).createMachine({ id: 'parent', initial: 'a', states: { a: {}, far } });
    actors.parent = parent;
    run(parent);
    createActor(toggle('root'), { inspect: inspector() });`);
  expect(taken).toEqual([
    ['grandchild', 0, 0],
    ['invoked', 0, 0],
    ['named', 0],
    ['parent'],
    ['root', 0, 0],
    ['spawned', 0, 0],
  ]);
});

describe('one factory’s machines are counted as one', () => {
  const pair = (config) => `
    const make = (n) => createMachine(${config}, { guards: { over: () => true } });
    run(make(1), 'A');
    run(make(900), 'B');`;

  test.each([
    [
      'parameters',
      "{ id: 'm', on: { A: { actions: { type: 'wait', params: { n } } }, B: { guard: { type: 'over', params: n } } } }",
    ],
    ['guards', "{ id: 'm', on: { A: { guard: n > 1 ? () => 2 : () => 1 }, B: {} } }"],
    [
      'initial states',
      "{ id: 'm', initial: n > 1 ? 'a' : 'b', states: { a: {}, b: {} }, on: { A: {}, B: {} } }",
    ],
    ['parameters, with no id', "{ on: { A: { actions: { type: 'wait', params: { n } } }, B: {} } }"],
  ])('with different %s', (_, config) => {
    expect(takenBy(pair(config))).toEqual({ taken: [[expect.any(String), 1, 1]], stderr: '' });
  });

  test('with different delays, which come in a different order', () => {
    const { taken } = takenBy(`
      const { SimulatedClock } = require('xstate');
      for (const n of [1, 900]) {
        const clock = new SimulatedClock();
        const states = { a: { after: { [n]: 'b', 500: 'c' } }, b: {}, c: {} };
        createActor(createMachine({ id: 'm', initial: 'a', states }), { clock, inspect: inspector() }).start();
        clock.increment(Math.min(n, 500));
      }`);
    expect(taken).toEqual([['m', 1, 1]]);
  });

  test.each([
    ['ids', "{ id: 'm' + n, on: { A: {}, B: {} } }"],
    ['targets', "{ id: 'm', initial: 'a', states: { a: {}, b: {} }, on: { A: n > 1 ? '.a' : '.b', B: {} } }"],
    ['actions and no id', "{ on: { A: { actions: n > 1 ? 'pay' : 'refund' }, B: {} } }"],
  ])('but not machines with different %s', (_, config) => {
    const { taken } = takenBy(pair(config));
    expect(taken.map(([, ...counts]) => counts).sort()).toEqual([
      [0, 1],
      [1, 0],
    ]);
  });

  slowTest('on the page too, which names the machines that never ran', async () => {
    const config = "{ id: 'm', on: { A: { actions: { type: 'wait', params: n } }, B: {} } }";
    const { record, path } = setUp(
      app(`${pair(config)} createActor(toggle('idle'), { inspect: inspector() });`),
    );
    record();
    const server = await startInspected(['inspect', path('runs'), '--no-open']);
    try {
      const { reaches, reader } = await follow(server.address);
      await reaches('m', ({ machine }) => machine.coverage.transitions.join() === '1,1');
      expect(server.stderr).toContain('Never started, and so not shown: idle.');
      await until(() => reader.recording.groups.at(-1)?.title.includes('idle'));
    } finally {
      await server.stop();
    }
  });
});

unixTest('what the inspector writes is for its owner alone', async () => {
  const { node, path } = setUp(`process.umask(0); ${TOGGLE}`);
  node(['app.cjs'], { QUESTCHART_RECORD: 'own/runs' });
  const server = await startInspected(['inspect', '--no-open'], { QUESTCHART_HOME: path('own/home') });
  try {
    await until(() => server.stderr.includes('Connect apps to:'));
    const all = ['.', ...readdirSync(path('own'), { recursive: true })].map((name) =>
      statSync(path(`own/${name}`)),
    );
    const modes = (isFile) => all.filter((each) => each.isFile() === isFile).map(({ mode }) => mode & 0o777);
    expect([modes(true), modes(false)]).toEqual([Array(3).fill(0o600), Array(4).fill(0o700)]);
  } finally {
    await server.stop();
  }
});
