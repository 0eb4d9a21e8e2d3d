// What `questchart/inspect`, as it is built, adds to an actor's event. Each figure is this process's own processor
// time, in rounds that take turns with a bare actor's.
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { assign, createActor, setup } from 'xstate';
import { startInspected, until } from '../support/running.ts';
import { openTab } from '../visualizations/server/client.ts';
import { median, report } from './measure.ts';

const EVENTS = 2000;
const ROUNDS = 41;

const home = mkdtempSync(join(tmpdir(), 'questchart-'));
process.env.QUESTCHART_HOME = home;

/** A fresh copy, since each reads its surroundings once. */
function freshInspector(options = undefined) {
  const load = createRequire(import.meta.url);
  delete load.cache[resolve('dist/inspect.cjs')];
  return load(resolve('dist/inspect.cjs')).inspector(options);
}

const MACHINES = {
  'a bare toggle': () =>
    setup({}).createMachine({ initial: 'a', states: { a: { on: { GO: 'b' } }, b: { on: { GO: 'a' } } } }),
  'guards, actions and context': () => {
    const state = (target) => ({
      entry: 'note',
      on: { GO: [{ guard: 'never' }, { guard: ({ event }) => event.by > 0, target, actions: 'count' }] },
    });
    return setup({
      guards: { never: () => false },
      actions: { note: () => {}, count: assign({ n: ({ context, event }) => context.n + event.by }) },
    }).createMachine({
      context: { n: 0, user: { name: 'Ada', roles: ['admin', 'author'] }, items: [1, 2, 3] },
      initial: 'a',
      states: { a: state('b'), b: state('a') },
    });
  },
};

/** Microseconds an event, with the sending that follows it. */
async function round(actor, rest) {
  const before = process.cpuUsage();
  for (let sent = 0; sent < EVENTS; sent++) actor.send({ type: 'GO', by: 1 });
  await new Promise((wake) => setTimeout(wake, rest));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / EVENTS;
}

async function compare(what, inspect, most = undefined, rest = 0) {
  for (const [name, make] of Object.entries(MACHINES)) {
    const [bare, watched] = [createActor(make()).start(), createActor(make(), { inspect }).start()];
    const pairs = [];
    for (let count = -10; count < ROUNDS; count++) {
      const pair = [await round(bare, rest), await round(watched, rest)];
      if (count >= 0) pairs.push(pair);
    }
    const [alone, cost] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
    const target = most && [`at most ${most} ×`, cost <= most * alone];
    report(`${what}, ${name}`, cost, 'µs', 'no inspector', alone, target);
    watched.stop();
  }
}

try {
  await compare('an inspect function that does nothing', () => {});
  await compare('nobody listening', freshInspector(), 1.2);

  const server = await startInspected(['inspect', '--no-open']);
  try {
    const [, url] = await until(() => /^Connect apps to: (\S+)\n/m.exec(server.stderr));
    await compare('watched', freshInspector({ url }), 5, 100);
    const tab = await openTab(server.address);
    await until(() => tab.ofType('register').length > 0, 'the inspector to show the actors');
    if (server.stderr.includes('disconnected')) throw new Error(server.stderr);
  } finally {
    await server.stop();
  }

  process.env.QUESTCHART_RECORD = join(home, 'recordings');
  await compare('recorded', freshInspector(), 5);
} finally {
  rmSync(home, { recursive: true, force: true });
}
