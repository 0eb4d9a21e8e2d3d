// Whatever goes wrong in the inspector or around it, the app does what it would have done without it.
import { buildSync } from 'esbuild';
import { rmSync } from 'node:fs';
import { assign, createActor, createMachine, raise } from 'xstate';
import { inspector as browserInspector } from '../../../inspector/client/browser.ts';
import { Frame } from '../../../inspector/client/frame.ts';
import { Tracer } from '../../../inspector/client/tracer.ts';
import { questchart } from '../../support/cli.ts';
import { slowTest } from '../../support/full.ts';
import { follow, project } from '../../support/project.ts';
import { startInspected, until } from '../../support/running.ts';
import { pipeline } from '../../support/traced.ts';

const BODY = `
  const machine = createMachine({ id: 'm', initial: 'a', states: { a: { on: { GO: 'b' } }, b: {} } });
  const actor = createActor(machine, { inspect: inspector() }).start();
  actor.send({ type: 'GO' });
  console.log(actor.getSnapshot().value);
  process.exit();`;
const APPS = {
  'app.mjs': `import { inspector } from 'questchart/inspect'; import { createActor, createMachine } from 'xstate';${BODY}`,
  'app.cjs': `const { inspector } = require('questchart/inspect'), { createActor, createMachine } = require('xstate');${BODY}`,
};
const UNHARMED = { status: 0, stdout: 'b\n', stderr: '' };

describe('a bundled app, away from its node_modules,', () => {
  function bundled(entry, format) {
    const [source, target] = [project(APPS), project()];
    const file = format === 'esm' ? 'out.mjs' : 'out.cjs';
    const outfile = target.path(file);
    const options = { bundle: true, platform: 'node', minify: true, format, outfile };
    expect(buildSync({ entryPoints: [source.path(entry)], ...options }).warnings).toEqual([]);
    rmSync(target.path('node_modules'), { recursive: true });
    return { ...target, file };
  }

  test.each([
    ['app.mjs', 'esm'],
    ['app.mjs', 'cjs'],
    ['app.cjs', 'esm'],
  ])('is recorded: %s as %s', (entry, format) => {
    const { node, path, file } = bundled(entry, format);
    expect(node([file], { QUESTCHART_RECORD: 'runs' })).toEqual(UNHARMED);
    expect(questchart(['coverage', path('runs')]).stdout).toContain('m: 1 of 1 transition taken');
  });

  test('runs on a Node that gives it no way to load modules', () => {
    const { node, write, file } = bundled('app.mjs', 'esm');
    write('older.cjs', 'delete process.getBuiltinModule;');
    expect(node(['-r', './older.cjs', file])).toEqual({
      ...UNHARMED,
      stderr: expect.stringContaining('Node 20.16'),
    });
  });

  slowTest('reaches the page although it exits at once', async () => {
    const { node, path, file } = bundled('app.mjs', 'esm');
    const server = await startInspected(['inspect', '--no-open'], { QUESTCHART_HOME: path('home') });
    try {
      await until(() => server.stderr.includes('Connect apps to:'));
      const { reaches } = await follow(server.address);
      expect(node([file])).toEqual(UNHARMED);
      await reaches('m', ({ value }) => value === 'b');
    } finally {
      await server.stop();
    }
  });
});

test('a folder of recordings that cannot be made gives one warning', () => {
  const { node } = project({ ...APPS, taken: '' });
  const { stderr, ...rest } = node(['app.mjs'], { QUESTCHART_RECORD: 'taken/runs' });
  expect(rest).toEqual({ status: 0, stdout: 'b\n' });
  expect(stderr).toMatch(/^questchart: cannot record into .*runs \(QUESTCHART_RECORD\): .*\n$/);
});

describe('an exception inside the inspector', () => {
  let warned;
  beforeEach(() => (warned = jest.spyOn(console, 'warn').mockImplementation(() => {})));
  afterEach(() => jest.restoreAllMocks());

  /** What the app's own code did, and where it ended. */
  function run(inspect, alter = (machine) => machine) {
    const done = [];
    const note = (name) => () => done.push(name);
    const machine = createMachine({
      id: 'm',
      context: { n: 0 },
      entry: note('start'),
      invoke: { src: createMachine({ entry: note('child') }) },
      initial: 'a',
      states: {
        a: {
          on: { GO: { guard: note('guard'), target: 'b', actions: [note('go'), raise({ type: 'ON' })] } },
        },
        b: { on: { ON: { target: 'a', actions: assign({ n: ({ context }) => context.n + 1 }) } } },
      },
    });
    const actor = createActor(alter(machine), { inspect }).start();
    for (let times = 0; times < 2; times++) actor.send({ type: 'GO' });
    const { status, value, context } = actor.getSnapshot();
    return { done, status, value, context };
  }
  const failAt = (place, work = () => {}) => {
    let calls = 0;
    return function (...args) {
      if (++calls >= place) throw new Error('broken');
      return work.apply(this, args);
    };
  };
  const expectOneWarning = () =>
    expect(warned.mock.calls.splice(0)).toEqual([[expect.stringContaining('has stopped watching')]]);

  test.each([1, 2, 3, 4, 5, 6, 7, 8])('leaves the app alone: writing line %i', (place) => {
    const tracer = new Tracer();
    tracer.listen(failAt(place));
    expect(run(tracer.inspect)).toEqual(run(undefined));
    expectOneWarning();
  });

  test.each(['close', 'closeStart', 'putOff', 'copyContextAgain'])(
    'leaves the app alone: in %s',
    (method) => {
      const original = Frame.prototype[method];
      for (const place of [1, 2]) {
        jest.spyOn(Frame.prototype, method).mockImplementation(failAt(place, original));
        const { tracer, listen } = pipeline();
        listen();
        expect(run(tracer.inspect)).toEqual(run(undefined));
        expectOneWarning();
      }
    },
  );

  test.each([
    ['is frozen', (machine) => Object.freeze(machine)],
    ['has a config that refers to itself', (machine) => ((machine.config.self = machine.config), machine)],
  ])('leaves the app alone: its machine %s', (_, alter) => {
    const { tracer, listen } = pipeline();
    listen();
    expect(run(tracer.inspect, alter)).toEqual(run(undefined));
    expectOneWarning();
  });

  test('leaves the app alone: a browser refuses the socket, and the console throws', () => {
    warned.mockImplementation(failAt(1));
    const { WebSocket } = globalThis;
    globalThis.WebSocket = failAt(1);
    const inspect = browserInspector({ url: 'ws://127.0.0.1:1/' });
    globalThis.WebSocket = WebSocket;
    expect(run(inspect)).toEqual(run(undefined));
    expectOneWarning();
  });

  test('is told to the page, which stops showing the actors as running', () => {
    const { tracer, listen, reader, journal } = pipeline();
    const notice = jest.spyOn(journal, 'notice');
    listen();
    createActor(createMachine({ id: 'first' }), { inspect: tracer.inspect }).start();
    run(tracer.inspect, Object.freeze);
    expect(reader.named('first').ending).toEqual({ status: 'disconnected' });
    expect(notice.mock.calls).toEqual([[expect.stringContaining('The inspector failed')]]);
  });
});
