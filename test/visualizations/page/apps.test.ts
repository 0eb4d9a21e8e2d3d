import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { CHROMIUM, launchBrowser, openPage } from '../../support/browser.ts';
import { scratch } from '../../support/cli.ts';
import { slowTest } from '../../support/full.ts';
import { describeWith } from '../../support/programs.ts';
import { startInspected, until } from '../../support/running.ts';
import { NASTY, nasty, player } from '../chart/samples.ts';
import { activeStates, eventually, sees, textOf } from './reading.ts';

const SEND_LINES = `createInterface({ input: process.stdin }).on('line', (type) => actor.send({ type }));`;

const xstate5App = (config, url) => `
  import { createInterface } from 'node:readline';
  import { createWebSocketInspector } from '@statelyai/inspect';
  import { assign, createActor, createMachine, fromPromise } from 'xstate';
  const { inspect } = createWebSocketInspector({ url: '${url}', serializationDepthLimit: 30 });
  const machine = createMachine({ ...${JSON.stringify(config)}, context: { skips: 0, note: ${JSON.stringify(NASTY)} } }, {
    guards: { wasUsed: () => false, charged: () => true, buffered: () => true },
    actors: { load: fromPromise(async () => 1) },
    actions: { next: assign({ skips: ({ context }) => context.skips + 1 }) },
  });
  const actor = createActor(machine, { inspect }).start();
  ${SEND_LINES}`;

const XSTATE4_APP = `
  import { createInterface } from 'node:readline';
  import { inspect } from '@xstate/inspect/lib/server';
  import { WebSocketServer } from 'ws';
  import { createMachine, interpret } from 'xstate';
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => console.log(server.address().port));
  inspect({ server });
  const states = {
    shut: { on: { push: { cond: 'unlocked', target: 'open' } } },
    open: { on: { pull: 'shut' }, after: { 600000: 'shut' } },
  };
  const config = { id: 'door', predictableActionArguments: true, initial: 'shut', states };
  const actor = interpret(createMachine(config, { guards: { unlocked: () => true } }), { devTools: true }).start();
  ${SEND_LINES}`;

describeWith('Chromium', CHROMIUM, "other people's apps", () => {
  let browser, inspector, app, page, complaints;
  beforeAll(async () => (browser = await launchBrowser()));
  afterAll(() => browser.close());
  afterEach(async () => {
    await page.close();
    app.kill();
    expect(await inspector.stop()).toBe(0);
    expect(complaints).toEqual([]);
  });

  async function watchXState5(config) {
    inspector = await startInspected(['inspect', '--no-open']);
    const [, url] = await until(() => /^Connect apps to: (ws:\S+)\n/m.exec(inspector.stderr));
    ({ page, complaints } = await openPage(browser, inspector.address));
    await sees(page, 'main', url);
    const start = () =>
      (app = spawn(process.execPath, ['--input-type=module', '-e', xstate5App(config, url)]));
    start();
    return start;
  }
  const send = (type) => app.stdin.write(`${type}\n`);

  slowTest('an XState 5 app is followed, and its guards are shown as unknown', async () => {
    await watchXState5(player);
    await eventually(() => activeStates(page), ['off']);
    send('power');
    await eventually(() => activeStates(page), ['on', 'track', 'playing', 'volume', 'loud']);
    await sees(page, '.why', '? unknown charged percent: 5');
    expect(await textOf(page, '.why')).not.toMatch(/true|false/);
    send('skip');
    await sees(page, '.tree .changed', 'skips 1 was 0');
    send('inspect');
    await sees(page, '.why .ways', 'inspect in broken.waiting');
  });

  slowTest("steps are told in the chart's words, and without the regions that stood still", async () => {
    const loading = { invoke: { src: 'load', onDone: 'warm' } };
    const motor = {
      initial: 'off',
      states: { off: { on: { go: 'loading' } }, loading, warm: { after: { 5: 'hot' } }, hot: {} },
    };
    const lamp = { initial: 'dim', states: { dim: {} } };
    await watchXState5({
      id: 'fan',
      initial: 'on',
      states: { on: { type: 'parallel', states: { motor, lamp } } },
    });
    await eventually(() => activeStates(page), expect.arrayContaining(['off']));
    send('go');
    await sees(page, '.why .headline', 'fan went from on.motor.warm to on.motor.hot');
    expect(await textOf(page, '.why h2')).toBe('Why after 5 ms');
    expect(await textOf(page, '.row.step')).toMatch(/fan done: load → …warm.*fan after 5 ms → …hot/);
    expect(await textOf(page, '.machines .child b')).toBe('load');
  });

  slowTest('pan, zoom and collapse stay put while events arrive, and when the app restarts', async () => {
    const restart = await watchXState5(player);
    await page.getByRole('button', { name: 'Fit' }).click();
    await page.getByRole('button', { name: 'Collapse on.track' }).press('Enter');
    await page.getByRole('button', { name: 'Expand on.track' }).waitFor();
    const camera = () => page.locator('main .camera').getAttribute('transform');
    const seen = [await camera()];
    await page.mouse.move(700, 400);
    await page.mouse.wheel(0, -200);
    seen.push(await until(async () => !seen.includes(await camera()) && camera()));
    await page.mouse.down();
    await page.mouse.move(640, 450);
    await page.mouse.up();
    const chosen = await until(async () => !seen.includes(await camera()) && camera());

    send('power');
    await eventually(() => activeStates(page), ['on', 'track', 'volume', 'loud']);
    expect(await camera()).toBe(chosen);
    app.kill();
    await sees(page, '.now', 'disconnected');
    restart();
    await eventually(() => activeStates(page), ['off']);
    await page.getByRole('button', { name: 'Expand on.track' }).waitFor();
    expect(await camera()).toBe(chosen);
  });

  test('two fingers zoom about their middle, and an unsteady click moves nothing', async () => {
    await watchXState5(player);
    const camera = async () =>
      (await page.locator('main .camera').getAttribute('transform')).match(/-?[\d.]+/g).map(Number);
    await eventually(() => activeStates(page), ['off']);
    const [x, y, scale] = await camera();
    await page.mouse.move(700, 400);
    await page.mouse.down();
    await page.mouse.move(702, 400);
    await page.mouse.up();
    expect(await camera()).toEqual([x, y, scale]);

    const frame = await page.locator('main .canvas > svg').boundingBox();
    const devTools = await page.context().newCDPSession(page);
    const touch = (type, ...xs) =>
      devTools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: xs.map((at, id) => ({ id, x: frame.x + at, y: frame.y + 100 })),
      });
    await touch('touchStart', 150, 250);
    await touch('touchMove', 125, 275);
    await touch('touchMove', 100, 300);
    await touch('touchEnd');
    const doubled = [2 * x - 200, 2 * y - 100, 2 * scale];
    await eventually(
      camera,
      doubled.map((value) => expect.closeTo(value, 1)),
    );
    await page.locator('main').getByLabel('Zoom out').click();
    await eventually(async () => (await camera())[2], expect.closeTo((2 * scale) / 1.25, 2));
  });

  slowTest('names and text stay text, in the page and in its downloads', async () => {
    await watchXState5(nasty);
    await eventually(() => activeStates(page), ['note']);
    await sees(page, '.machines', '<script>alert(1)</script>');
    expect(await page.locator('body script').count()).toBe(0);
    for (const name of ['SVG', 'SCXML']) {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('button', { name }).click(),
      ]);
      const text = readFileSync(await download.path(), 'utf8').replace(/<style>.*<\/style>/s, '');
      const faults = await page.evaluate(
        (xml) => new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('parsererror').length,
        text,
      );
      expect(faults).toBe(0);
      expect(text).toContain('&lt;script&gt;alert(1)');
    }
  });

  slowTest('an XState 4 app is attached to, followed and sent events', async () => {
    const outfile = resolve(scratch(), 'app.cjs');
    const stdin = { contents: XSTATE4_APP, resolveDir: process.cwd() };
    buildSync({
      stdin,
      outfile,
      bundle: true,
      platform: 'node',
      alias: { xstate: 'xstate4' },
      logLevel: 'error',
    });
    app = spawn(process.execPath, [outfile]);
    const port = await new Promise((found) => app.stdout.once('data', (text) => found(Number(text))));
    inspector = await startInspected(['inspect', '--no-open', '--attach', `ws://127.0.0.1:${port}`]);
    ({ page, complaints } = await openPage(browser, inspector.address));
    await eventually(() => activeStates(page), ['shut']);
    send('push');
    await eventually(() => activeStates(page), ['open']);
    await sees(page, '.why', '? unknown unlocked');
    await page.getByRole('button', { name: 'pull', exact: true }).click();
    await eventually(() => activeStates(page), ['shut']);
  });
});
