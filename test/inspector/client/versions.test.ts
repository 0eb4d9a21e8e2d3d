// Real releases of XState, installed under aliases.
import { existsSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { createActor, createMachine } from 'xstate';
import * as xstate518 from 'xstate5.18';
import * as xstate519 from 'xstate5.19';
import { Simulation } from '../../../inspector/simulate/simulation.ts';
import { questchart } from '../../support/cli.ts';
import { project } from '../../support/project.ts';
import { pipeline } from '../../support/traced.ts';

const UNSUPPORTED = ['xstate5.6', 'xstate5.18', 'xstate6'];
const NEEDS = 'needs XState 5.19 or a later 5.x';

const appOn = (xstate) => `
  import { inspector } from 'questchart/inspect';
  import { createActor, createMachine } from '${xstate}';
  const states = { a: { on: { GO: { target: 'b' } } }, b: { on: { BACK: { target: 'a' } } } };
  for (let n = 0; n < 2; n++) {
    const actor = createActor(createMachine({ id: 'm', initial: 'a', states }), { inspect: inspector() }).start();
    actor.send({ type: 'GO' });
    console.log(actor.getSnapshot().value);
  }`;

const FILES = {
  'app.mjs': appOn('xstate'),
  'plain.mjs': `
    import { writeFileSync } from 'node:fs';
    import { createMachine } from 'xstate';
    export default createMachine({ id: 'm', entry: () => writeFileSync('touched', '') });`,
  'rich.mjs': `
    import { and, assign, createMachine, not, raise, sendTo, spawnChild, stateIn } from 'xstate';
    export default createMachine({
      id: 'm',
      initial: 'a',
      invoke: { id: 'kid', src: createMachine({ id: 'child' }), onDone: '.b' },
      states: {
        a: { entry: [assign({ n: 1 }), raise({ type: 'UP' }), spawnChild('pet')], on: { GO: { guard: and(['ok', not(stateIn('b'))]), target: 'b' } } },
        b: { exit: sendTo('kid', { type: 'BYE' }), after: { 5: { guard: ({ context }) => context.n > 1, target: 'a' } } },
      },
    });`,
};

const run = (xstate, ...args) => questchart(args, { cwd: project(FILES, xstate).folder });

describe.each(UNSUPPORTED)('with %s', (xstate) => {
  test('an app runs as it would, and is told once which versions are supported', () => {
    const { status, stdout, stderr } = project(FILES, xstate).node(['app.mjs']);
    expect([status, stdout]).toEqual([0, 'b\nb\n']);
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(NEEDS)]);
  });

  test('coverage gives no figure', () => {
    expect(run(xstate, 'coverage', '--', process.execPath, 'app.mjs')).toEqual({
      status: 2,
      stdout: 'b\nb\n',
      stderr: expect.stringContaining(`Coverage cannot be counted. The inspector ${NEEDS}`),
    });
  });
});

test.each([...UNSUPPORTED, 'xstate4'])('with %s a simulation is refused, and no action runs', (xstate) => {
  const { folder, path } = project(FILES, xstate);
  const { status, stderr } = questchart(['inspect', 'plain.mjs', '--no-open'], { cwd: folder });
  expect([status, stderr, existsSync(path('touched'))]).toEqual([2, expect.stringContaining(NEEDS), false]);
});

test('a simulation refuses a machine that brings an old XState of its own', () => {
  const { folder, path } = project({ 'old.mjs': FILES['plain.mjs'].replace("'xstate'", "'old'") });
  symlinkSync(resolve('node_modules/xstate5.18'), path('node_modules/old'), 'junction');
  const { status, stderr } = questchart(['inspect', 'old.mjs', '--no-open'], { cwd: folder });
  expect([status, stderr, existsSync(path('touched'))]).toEqual([2, expect.stringContaining(NEEDS), false]);
});

test('a simulation does not run such a machine as a child', () => {
  const [entry, news] = [jest.fn(), []];
  const machine = createMachine({ invoke: { id: 'old', src: xstate518.createMachine({ entry }) } });
  new Simulation(createActor, (each) => news.push(each)).start('m', machine);
  expect(entry).not.toHaveBeenCalled();
  expect(news.flatMap(({ choicePoints = [] }) => choicePoints)).toContainEqual(
    expect.objectContaining({ kind: 'invocation', words: 'old' }),
  );
});

test('a page that connects later is told too', () => {
  const warned = jest.spyOn(console, 'warn').mockImplementation(() => {});
  const { tracer, listen, journal } = pipeline();
  const notice = jest.spyOn(journal, 'notice');
  xstate518.createActor(xstate518.createMachine({}), { inspect: tracer.inspect }).start();
  listen();
  warned.mockRestore();
  expect(notice.mock.calls).toEqual([[expect.stringContaining(NEEDS)]]);
  expect(journal.machines).toEqual([]);
});

test('export draws the same chart with every XState 5', () => {
  const exported = (xstate) => run(xstate, 'export', 'rich.mjs', '--format', 'xstate');
  const latest = exported('xstate');
  expect(latest).toMatchObject({ status: 0, stdout: expect.stringContaining('context.n > 1') });
  for (const xstate of ['xstate5.6', 'xstate5.18']) expect(exported(xstate)).toEqual(latest);
});

test.each(['xstate4', 'xstate6'])('export refuses a machine of %s', (xstate) => {
  expect(run(xstate, 'export', 'plain.mjs')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('Drawing needs XState 5'),
  });
});

test('on the oldest supported version, a start that throws is told with its actions', () => {
  const { tracer, listen, last } = pipeline();
  listen();
  const entry = [function first() {}, xstate519.assign(() => JSON.parse(''))];
  const actor = xstate519.createActor(xstate519.createMachine({ id: 'm', entry }), {
    inspect: tracer.inspect,
  });
  actor.subscribe({ error() {} });
  actor.start();
  expect(last().ending.status).toBe('failed');
  expect(last().effects[0]).toBe('entry m / first (never happened: the actor failed first)');
});

test('the oldest supported version is counted as the newest is', () => {
  const counted = (xstate) => run(xstate, 'coverage', '--', process.execPath, 'app.mjs');
  expect(counted('xstate5.19')).toEqual(counted('xstate'));
  expect(counted('xstate5.19').stdout).toContain('m: 1 of 2 transitions taken');
});
