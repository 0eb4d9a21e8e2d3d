// `questchart/inspect` as it is built, in processes of its own, with the built `questchart inspect`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { inspector } from '../../../inspector/client/browser.ts';
import { past } from '../../../visualizations/page/model/moment.ts';
import { slowTest } from '../../support/full.ts';
import { follow, project } from '../../support/project.ts';
import { startInspected, until } from '../../support/running.ts';

const APP = `
import { inspector } from 'questchart/inspect';
import { assign, createActor, createMachine } from 'xstate';
const machine = createMachine({
  id: 'counter',
  context: { n: 0 },
  on: {
    ADD: { actions: assign({ n: ({ context, event }) => context.n + event.by }) },
    BREAK: { actions: () => { throw new Error('broken'); } },
  },
});
const actor = createActor(machine, { inspect: inspector({ url: process.env.URL }) }).start();
const add = (times) => { for (let n = 0; n < times; n++) actor.send({ type: 'ADD', by: 1 }); };
`;
const STAY = 'process.stdin.resume(); console.log("started");';

const children = [];
afterEach(() => Promise.all(children.splice(0).map((each) => each.stop())));

function setUp() {
  const { path, write } = project();
  const env = { QUESTCHART_HOME: path('home') };
  return {
    async inspect(...flags) {
      const server = await startInspected(['inspect', '--no-open', ...flags], env);
      children.push(server);
      const [, url] = await until(() => /^Connect apps to: (\S+)\n/m.exec(server.stderr));
      return { ...(await follow(server.address)), server, url };
    },
    run(code, more = {}) {
      write('app.mjs', APP + code);
      const child = spawn(process.execPath, [path('app.mjs')], { env: { ...process.env, ...env, ...more } });
      const app = {
        said: '',
        ended: once(child, 'close').then(([status]) => status),
        stop: () => (child.kill(), app.ended),
      };
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (app.said += text));
      children.push(app);
      return app;
    },
  };
}

test('with nobody listening, an app runs and ends as it would', async () => {
  const app = setUp().run('add(3); console.log(actor.getSnapshot().context.n);');
  expect([await app.ended, app.said]).toEqual([0, '3\n']);
});

describe('nothing is lost at a busy start', () => {
  async function expectAll(code, status, ending) {
    const { inspect, run } = setUp();
    const { reaches, named } = await inspect();
    expect(await run(`add(3000); ${code}`).ended).toBe(status);
    await reaches('counter', ({ stopped }) => stopped);
    expect(named('counter')).toMatchObject({ context: { n: 3000 }, ending });
    expect(named('counter').machine.coverage.transitions[0]).toBe(3000);
  }
  slowTest('by an app that then has nothing to do', () => expectAll('', 0, { status: 'disconnected' }));
  slowTest('by one that exits', () => expectAll('process.exit(4);', 4, { status: 'disconnected' }));
  slowTest('by one that goes on', () =>
    expectAll('setTimeout(() => actor.stop(), 500);', 0, { status: 'stopped' }),
  );
  slowTest('by one that crashes', () =>
    expectAll('actor.send({ type: "BREAK" });', 1, { status: 'failed', error: 'broken' }),
  );
});

slowTest('an app finds an inspector that starts later, and takes events with a payload from it', async () => {
  const { inspect, run } = setUp();
  const app = run(`add(2); ${STAY}`);
  await until(() => app.said);
  const { reaches, send } = await inspect();
  await reaches('counter', ({ context }) => context.n === 2);
  send('counter', { type: 'ADD', by: 40 });
  await reaches('counter', ({ context }) => context.n === 42);
});

describe('an actor that the app does not keep', () => {
  const COLLECT = `
    const gc = ((await import('node:v8')).setFlagsFromString('--expose-gc'), (await import('node:vm')).runInNewContext('gc'));
    const start = (id) => createActor(machine, { id, inspect: inspector() }).start();
    const refs = [new WeakRef(start('first')), new WeakRef(start('ended').stop())];
    for (let n = 0; n < 20; n++) start('other' + n);
    process.stdin.resume();
    setTimeout(() => (gc(), console.log(refs.map((ref) => ref.deref()?.id ?? 'gone').join())));`;

  slowTest('takes events for as long as the page shows it running', async () => {
    const { inspect, run } = setUp();
    const { reaches, send } = await inspect();
    const app = run(COLLECT);
    expect(await until(() => app.said)).toBe('first,gone\n');
    await reaches('first', () => true);
    send('first', { type: 'ADD', by: 7 });
    await reaches('first', ({ context }) => context.n === 7);
  });

  slowTest('waits for a later inspector only if it is among the newest', async () => {
    const { inspect, run } = setUp();
    const app = run(COLLECT);
    expect(await until(() => app.said)).toBe('gone,gone\n');
    await (await inspect()).reaches('other19', ({ stopped }) => !stopped);
  });
});

slowTest('an app with a url connects again when the inspector is restarted on its port', async () => {
  const { inspect, run } = setUp();
  const first = await inspect();
  run(`add(2); ${STAY}`, { URL: first.url, QUESTCHART_HOME: project().folder });
  await first.reaches('counter', ({ context }) => context.n === 2);
  await first.server.stop();
  const second = await inspect('--port', new URL(first.url).port);
  await second.reaches('counter', ({ context }) => context.n === 2);
});

slowTest(
  'when an app restarts, earlier steps keep their context and coverage adds up, in a new tab too',
  async () => {
    const { inspect, run } = setUp();
    const tab = await inspect();
    await run('add(2); actor.stop();').ended;
    await tab.reaches('counter', ({ stopped }) => stopped);
    run(`add(1); ${STAY}`);
    await tab.reaches('counter', ({ stopped, context }) => !stopped && context.n === 1);
    for (const { reader, entries, named, reaches } of [tab, await follow(tab.server.address)]) {
      await reaches('counter', ({ latest }) => latest?.step.event.type === 'ADD');
      expect(reader.recording.services.size).toBe(1);
      expect(named('counter').machine.coverage.transitions).toEqual([3, 0]);
      const adding = entries().filter(({ step }) => step.event.type === 'ADD');
      expect(adding.map((entry) => past(reader.recording, entry).contextOf(entry.service))).toEqual([
        { n: 1 },
        { n: 2 },
        { n: 1 },
      ]);
    }
  },
);

test('only this computer can be named', () => {
  expect(() => inspector({ url: 'ws://app.invalid:1/token' })).toThrow('takes the ws://127.0.0.1 address');
});

test.each(['inspect.cjs', 'inspect-browser.mjs'])(
  '%s holds none of the game, and no XState of its own',
  (name) => {
    const code = readFileSync(`dist/${name}`, 'utf8');
    const sources = [...code.matchAll(/^\/\/ (\S+\.\w+)$/gm)].map(([, source]) => source);
    expect(sources).toContain('inspector/client/tracer.ts');
    expect(
      sources.filter(
        (source) => !/^(inspector\/|node_modules\/ws\/|src\/util\/|src\/statechart\/)/.test(source),
      ),
    ).toEqual([]);
    expect(code).not.toMatch(/(require\(|from )"xstate/);
  },
);
