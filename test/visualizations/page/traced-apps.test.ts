import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buildSync } from 'esbuild';
import { CHROMIUM, launchBrowser, openPage } from '../../support/browser.ts';
import { questchart } from '../../support/cli.ts';
import { slowTest } from '../../support/full.ts';
import { describeWith } from '../../support/programs.ts';
import { project } from '../../support/project.ts';
import { startInspected, until } from '../../support/running.ts';
import { activeStates, eventually, sees, textOf } from './reading.ts';

const MACHINE = `
import { assign, createMachine, fromPromise, sendParent, sendTo } from 'xstate';
const clerk = createMachine({ id: 'clerk', on: { PING: { actions: sendParent({ type: 'PONG' }) } } });
export const till = createMachine({
  id: 'till',
  context: { sum: 0 },
  output: ({ context }) => context,
  initial: 'open',
  invoke: { id: 'helper', src: clerk },
  on: { BREAK: { actions: assign(() => { throw new Error('<b>jammed</b>'); }) } },
  states: {
    open: {
      entry: sendTo('helper', { type: 'PING' }),
      on: { PAY: { guard: ({ event }) => event.sum > 5, target: 'paying', actions: assign({ sum: ({ event }) => event.sum }) } },
    },
    paying: { invoke: { id: 'bank', src: fromPromise(async () => 1), onDone: 'paid' } },
    paid: { type: 'final' },
  },
});`;

describeWith('Chromium', CHROMIUM, 'the page', () => {
  let browser, server, page, complaints;
  beforeAll(async () => (browser = await launchBrowser()));
  afterAll(() => browser.close());
  afterEach(async () => {
    await page.close();
    expect(await server.stop()).toBe(0);
    expect(complaints).toEqual([]);
  });

  async function open(...args) {
    server = await startInspected(['inspect', '--no-open', ...args]);
    ({ page, complaints } = await openPage(browser, server.address));
  }
  const click = (name, within = page) => within.getByRole('button', { name, exact: true }).click();
  const pay = async (payload) => (await page.getByLabel('Payload').fill(payload), click('PAY'));

  slowTest('drives an app that runs in a browser, and draws its messages', async () => {
    await open();
    const [, url] = await until(() => /^Connect apps to: (\S+)\n/m.exec(server.stderr));
    const contents = `${MACHINE}
      import { inspector } from 'questchart/inspect';
      import { createActor } from 'xstate';
      createActor(till, { inspect: inspector({ url: '${url}' }) }).start();`;
    const [{ text }] = buildSync({
      stdin: { contents, resolveDir: project().folder },
      bundle: true,
      write: false,
    }).outputFiles;
    const site = createServer((_, response) =>
      response.setHeader('Content-Type', 'text/html').end(`<script>${text}</script>`),
    );
    await once(site.listen(0, '127.0.0.1'), 'listening');
    const app = await browser.newPage();
    try {
      await app.goto(`http://127.0.0.1:${site.address().port}/`);
      await sees(page, '.machines', 'till open helper');
      await pay('{ sum');
      await sees(page, '.fault', 'The payload is not JSON');
      await pay('{ "sum": 2 }');
      await sees(page, '.why', '✕ false event.sum > 5');
      await pay('{ "sum": 9 }');
      await sees(page, 'main', 'paid · ✓ done');
      await sees(page, 'main .ending', 'Output { "sum": 9 }');
      await click('Messages');
      const arrows = () => page.locator('.message').evaluateAll((all) => all.map((each) => each.title));
      await eventually(arrows, [
        'outside to till: start',
        'till to helper: start',
        'till to helper: PING',
        'helper to till: PONG',
        'outside to till: PAY',
        'outside to till: PAY',
        'till to bank: start',
        'bank ✓ done',
        'bank to till: done: bank; till ✓ done',
        'helper ■ stopped',
      ]);
      await click('helper to till: PONG');
      await sees(page, '.why', 'PONG · from helper');
    } finally {
      await app.close();
      site.close();
    }
  });

  slowTest('simulates a module', async () => {
    await open(project({ 'till.ts': MACHINE }).path('till.ts'));
    await click('true', page.getByRole('group', { name: 'event.sum > 5' }));
    await click('PAY');
    await click('done', page.getByRole('group', { name: 'bank' }));
    await eventually(() => activeStates(page), ['paid']);
    await click('Restart');
    await eventually(() => activeStates(page), ['open']);
    await page.getByLabel('Payload').fill('{ "hard": true }');
    await click('BREAK');
    await sees(page, '.why', 'assign threw, so it did nothing: <b>jammed</b>');
    expect(await page.getByLabel('Payload').inputValue()).toBe('');
    expect(await activeStates(page)).toEqual(['open']);
  });

  slowTest('after Restart a child keeps its coverage, and the new parent can be driven from it', async () => {
    const source = `import { createMachine } from 'xstate';
      const kid = createMachine({ id: 'kid', initial: 'k', states: { k: { always: 'l' }, l: {} } });
      const states = { a: { on: { GO: 'b' } }, b: { invoke: { id: 'helper', src: kid } } };
      export const m = createMachine({ id: 'm', initial: 'a', states });`;
    await open(project({ 'm.ts': source }).path('m.ts'));
    await click('GO');
    await sees(page, '.machines', 'helper');
    await page.locator('.machines button').filter({ hasText: /^m/ }).click();
    await click('Restart');
    await eventually(() => activeStates(page), ['a']);
    await page.getByRole('tab', { name: 'Coverage' }).click();
    await click('kid', page.locator('.coverage'));
    await sees(page, '.coverage [aria-current=true]', 'kid 2/2 1/1');
    await sees(page, 'main .now', 'stopped');
    await click('GO');
    await eventually(() => textOf(page, 'main .now'), 'l');
  });

  slowTest('on a phone no choice point is hidden, and an empty context says so', async () => {
    await open(project({ 'till.ts': MACHINE }).path('till.ts'));
    await page.setViewportSize({ width: 320, height: 640 });
    await page.getByRole('group', { name: 'event.sum > 5' }).waitFor();
    const hidden = () => page.locator('.driving').evaluate((box) => box.scrollHeight - box.clientHeight);
    await eventually(hidden, 0);
    await page.locator('.machines button', { hasText: 'helper' }).click();
    await sees(page, 'aside.right', 'The context of helper is empty.');
  });

  slowTest('names machines as coverage does', async () => {
    const { folder, path } = project({
      'app.cjs': `const { createActor, createMachine } = require('xstate');
        const bank = createMachine({ id: 'bank', on: { PAY: {} } });
        const lamp = createMachine({ initial: 'off', states: { off: {}, on: {} } });
        const shop = createMachine({ id: 'shop', on: { GO: {} }, invoke: [{ id: 'a', src: bank }, { id: 'b', src: lamp }] });
        createActor(shop, { inspect: require('questchart/inspect').inspector() }).start();`,
    });
    const env = { ...process.env, QUESTCHART_HOME: path('home'), QUESTCHART_RECORD: 'runs' };
    spawnSync(process.execPath, ['app.cjs'], { cwd: folder, env });
    const names = ['(machine: off, on)', 'bank', 'shop'];
    expect(questchart(['coverage', path('runs')]).stdout.match(/^\S.*(?=: (\d|no))/gm)).toEqual([
      ...names,
      'In all',
    ]);
    await open(path('runs'));
    await eventually(async () => (await page.locator('.coverage tbody th').allTextContents()).sort(), names);
  });

  slowTest('opens a recording with its untaken transitions marked', async () => {
    await open('test/fixtures/recordings/version-1.jsonl');
    const untaken = () => page.locator('main .canvas .card[data-mark=unused]').allTextContents();
    await eventually(untaken, [expect.stringContaining('rattle'), expect.stringContaining('error: motor')]);
  });
});
