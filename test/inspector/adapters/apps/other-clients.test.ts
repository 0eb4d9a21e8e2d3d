// Children and endings, as the two other protocols really send them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buildSync } from 'esbuild';
import { slowTest } from '../../../support/full.ts';
import { follow, project } from '../../../support/project.ts';
import { startInspected, until } from '../../../support/running.ts';

const MACHINE = `
  const kid = createMachine({ id: 'kid', initial: 'x', states: { x: {} } });
  const machine = createMachine({
    id: 'mum',
    initial: 'idle',
    states: {
      idle: { on: { GO: 'busy' } },
      busy: { invoke: { id: 'helper', src: kid }, on: { BACK: 'idle', END: 'over' } },
      over: { type: 'final' },
    },
  });
  const drive = (actor) => require('readline').createInterface({ input: process.stdin }).on('line', (type) => actor.send({ type }));`;

let app, server;
afterEach(() => (app.kill(), server.stop()));

function run(contents, alias = {}) {
  const outfile = project().path('app.cjs');
  buildSync({
    stdin: { contents, resolveDir: process.cwd() },
    outfile,
    bundle: true,
    platform: 'node',
    alias,
    logLevel: 'error',
  });
  app = spawn(process.execPath, [outfile]);
}

async function expectOneChild() {
  const { reader, reaches } = await follow(server.address);
  await reaches('mum', () => true);
  app.stdin.write('GO\nBACK\nGO\nBACK\nGO\n');
  await reaches(
    'mum',
    ({ machine: { chart, coverage } }) =>
      coverage.transitions[chart.transitions.findIndex(({ event }) => event === 'GO')] === 3,
  );
  await reaches('helper', ({ stopped }) => !stopped);
  const shown = [...reader.recording.services.values()];
  expect(shown.map(({ name, parent, stopped }) => [name, parent?.name, stopped])).toEqual([
    ['mum', undefined, false],
    ['helper', 'mum', false],
  ]);
  app.stdin.write('END\n');
  await reaches('mum', ({ ending }) => ending?.status === 'done');
}

slowTest('from @statelyai/inspect, a child invoked three times is one living child', async () => {
  server = await startInspected(['inspect', '--no-open']);
  const [, url] = await until(() => /^Connect apps to: (\S+)\n/m.exec(server.stderr));
  run(`
    import { createWebSocketInspector } from '@statelyai/inspect';
    import { createActor, createMachine } from 'xstate';
    ${MACHINE}
    drive(createActor(machine, { inspect: createWebSocketInspector({ url: '${url}' }).inspect }).start());`);
  await expectOneChild();
});

slowTest('from XState 4, a child invoked three times is one living child', async () => {
  run(
    `import { inspect } from '@xstate/inspect/lib/server';
    import { WebSocketServer } from 'ws';
    import { createMachine, interpret } from 'xstate';
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => console.log(server.address().port));
    inspect({ server });
    ${MACHINE}
    drive(interpret(machine, { devTools: true }).start());`,
    { xstate: 'xstate4' },
  );
  const port = Number(await once(app.stdout, 'data'));
  server = await startInspected(['inspect', '--no-open', '--attach', `ws://127.0.0.1:${port}`]);
  await expectOneChild();
});
