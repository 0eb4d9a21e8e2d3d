import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { INSPECTOR_SNIPPET, statelySnippet, XSTATE4_SNIPPET } from '../../../ui/cli/inspect/snippets.ts';
import { CHART_FORMATS } from '../../../visualizations/export/formats.ts';
import { localElk } from '../../../visualizations/export/local-elk.ts';
import { scratch } from '../../support/cli.ts';
import { slowTest } from '../../support/full.ts';
import { newReader } from '../../support/journal-reader.ts';
import { startInspected, until } from '../../support/running.ts';
import { openTab } from './client.ts';

const MANUAL_SNIPPET = statelySnippet('process.env.INSPECT_URL');

/** Eight levels deep, with its one transition at the bottom. */
const DEEP = [...'abcdefgh'].reduce((inner, key) => ({ initial: key, states: { [key]: inner } }), {
  type: 'parallel',
  states: { zebra: { on: { GO: { actions: 'go' } } }, ant: {} },
});

let app, server, env;
beforeEach(() => (env = { QUESTCHART_HOME: scratch() }));
afterEach(() => (app?.kill(), server?.stop()));

/** Runs a snippet with plain Node, in a project that has this version of XState. */
function run(snippet, xstate = 'xstate', more = {}) {
  const folder = scratch();
  const links = { xstate: `node_modules/${xstate}`, questchart: '.' };
  for (const name of [
    'xstate',
    'questchart',
    'ws',
    'fast-safe-stringify',
    '@xstate/inspect',
    '@statelyai/inspect',
  ]) {
    mkdirSync(dirname(join(folder, 'node_modules', name)), { recursive: true });
    symlinkSync(resolve(links[name] ?? `node_modules/${name}`), join(folder, 'node_modules', name));
  }
  const source = `import { createMachine, ${xstate === 'xstate' ? 'createActor' : 'interpret'} } from 'xstate';
    const machine = createMachine(${JSON.stringify({ id: 'deep', predictableActionArguments: true, ...DEEP })});
    ${snippet}
    process.stdin.resume();`;
  writeFileSync(join(folder, 'app.mjs'), source);
  // Only so does @xstate/inspect find this project's XState, and not questchart's.
  const flags = xstate === 'xstate' ? [] : ['--preserve-symlinks'];
  app = spawn(process.execPath, [...flags, 'app.mjs'], {
    cwd: folder,
    env: { ...process.env, ...env, ...more },
  });
}

async function inspect(...flags) {
  server = await startInspected(['inspect', '--no-open', ...flags], env);
  const reader = newReader();
  await openTab(server.address, reader.take);
  return {
    url: (await until(() => /^Connect apps to: (\S+)\n/m.exec(server.stderr)))[1],
    waiting: await until(() => reader.recording?.heading.waiting),
    machine: () => until(() => reader.named('deep')?.machine),
  };
}

const blocksOf = (waiting) => waiting.match(/(^ {2}.*\n+)+/gm);
const eventsOf = ({ chart }) => chart.transitions.map(({ event }) => event);

test('the manual prints the same snippets', () => {
  expect(readFileSync('docs/xstate.md', 'utf8')).toContain(`\n${INSPECTOR_SNIPPET}\n\`\`\``);
  for (const snippet of [MANUAL_SNIPPET, XSTATE4_SNIPPET])
    expect(readFileSync('docs/visualizer.md', 'utf8')).toContain(`\n${snippet}\n\`\`\``);
});

slowTest(
  "the manual's snippet for @statelyai/inspect brings a deep chart whole, whose downloads own up to their order",
  async () => {
    const { url, machine } = await inspect();
    run(MANUAL_SNIPPET, 'xstate', { INSPECT_URL: url });
    expect(eventsOf(await machine())).toEqual(['GO']);
    expect(server.stderr).not.toContain('cut off');
    for (const format of Object.values(CHART_FORMATS))
      expect(await format.write(await machine(), localElk)).toContain(
        'order of its parallel regions was lost',
      );
  },
);

slowTest(
  "the waiting page's first snippet is questchart's own, and brings a deep chart whole and in order",
  async () => {
    const { waiting, machine } = await inspect();
    const [first] = blocksOf(waiting);
    expect(first.replace(/^ {2}/gm, '').trim()).toBe(INSPECTOR_SNIPPET);
    run(first);
    const { chart } = await machine();
    expect(chart.states.slice(-2).map(({ key }) => key)).toEqual(['zebra', 'ant']);
    expect([eventsOf({ chart }), chart.losses]).toEqual([['GO'], undefined]);
  },
);

slowTest("the waiting page's snippet for @statelyai/inspect runs as printed", async () => {
  const { waiting, machine } = await inspect();
  run(blocksOf(waiting).find((block) => block.includes('@statelyai/inspect')));
  expect(eventsOf(await machine())).toEqual(['GO']);
  expect((await machine()).chart.losses).toEqual(['order']);
});

slowTest('a chart that arrives cut is reported', async () => {
  const { url } = await inspect();
  run(MANUAL_SNIPPET.replace(/.*serializationDepthLimit.*/, ''), 'xstate', { INSPECT_URL: url });
  await until(() => server.stderr.includes('cut off'));
  expect(server.stderr).toMatch(/"deep".*Raise serializationDepthLimit/);
});

test("XState 4's snippet runs as printed, but for a free port", async () => {
  run(XSTATE4_SNIPPET.replace('8888 }', '0 }, function () { console.log(this.address().port); }'), 'xstate4');
  const [port] = await Promise.race([once(app.stdout, 'data'), once(app, 'exit')]);
  expect(app.exitCode).toBeNull();
  const { machine } = await inspect('--attach', `ws://localhost:${Number(port)}`);
  expect(eventsOf(await machine())).toEqual(['GO']);
});
