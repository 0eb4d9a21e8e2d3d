import { pathToFileURL } from 'node:url';
import { createActor, createMachine } from 'xstate';
import { ForeignApp } from '../../../inspector/adapters/apps/foreign-app.ts';
import { Journal } from '../../../inspector/journal/journal.ts';
import { startServer } from '../../../visualizations/server/server.ts';
import { CHROMIUM, launchBrowser, openPage } from '../../support/browser.ts';
import { scratch } from '../../support/cli.ts';
import { slowTest } from '../../support/full.ts';
import { describeWith } from '../../support/programs.ts';
import { project } from '../../support/project.ts';
import { startInspected } from '../../support/running.ts';
import { violations } from '../../ui/web/playing.ts';
import { generated } from '../chart/generated.ts';
import { activeStates, eventually, sees, textOf } from './reading.ts';

describeWith('Chromium', CHROMIUM, 'finding one’s way in a chart', () => {
  let browser, page, complaints, stop;
  beforeAll(async () => (browser = await launchBrowser()));
  afterAll(() => browser.close());
  afterEach(async () => {
    await page.close();
    await stop();
    expect(complaints).toEqual([]);
  });

  async function open(address) {
    const options = { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' };
    ({ page, complaints } = await openPage(browser, address, options));
    await page.locator('main .canvas .state').first().waitFor();
  }
  async function inspect(what) {
    const running = await startInspected(['inspect', what, '--no-open']);
    stop = running.stop;
    await open(running.address);
  }
  const LARGE = generated(3, 2, 2, 3);
  function simulate(config = LARGE) {
    const source = `import { createMachine } from 'xstate'; export const m = createMachine(${JSON.stringify(config)});`;
    return inspect(project({ 'machine.ts': source }).path('machine.ts'));
  }

  const exactly = (text) => new RegExp(`^${text}$`);
  const state = (key) => page.locator('main .canvas .state > .name', { hasText: exactly(key) });
  const label = (text) => page.locator('main .canvas .card text', { hasText: exactly(text) });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const innermost = async () => (await activeStates(page)).at(-1);
  const lit = (light) => page.locator(`main .card[data-light=${light}] .event`).allTextContents();
  const scale = async () =>
    Number(/scale\((.*)\)/.exec(await page.locator('main .camera').getAttribute('transform'))[1]);
  async function isInView(locator) {
    const [a, b] = await Promise.all([locator.boundingBox(), page.locator('main .canvas').boundingBox()]);
    return a.x >= b.x && a.y >= b.y && a.x + a.width <= b.x + b.width && a.y + a.height <= b.y + b.height;
  }
  async function find(words) {
    await page.keyboard.press('s');
    await page.keyboard.type(words);
    await page.keyboard.press('Enter');
  }

  slowTest('a large chart opens folded and legible, and unfolds as clicks send events', async () => {
    await simulate();
    expect([await innermost(), await state('step2_1').count()]).toEqual(['step1_1_1_1', 0]);
    expect(await scale()).toBeGreaterThan(0.75);
    expect(await textOf(page, '.event-buttons button')).toBe(
      'NEXT_1_1_1_1 JUMP_0 NEXT_1_1_1 NEXT_1_1 NEXT_1 RESET',
    );
    await label('NEXT_1_1_1_1').click();
    await eventually(innermost, 'step1_1_1_2');
    await button('NEXT_1').press('Enter');
    await eventually(innermost, 'step2_1_1_1');
    expect([await isInView(state('step2_1_1_1')), (await scale()) > 0.75]).toEqual([true, true]);
    expect(await state('step1_1_1_2').count()).toBe(1);
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe('NEXT_2_1_1_1');
    await button('NEXT_2').click();
    await eventually(innermost, 'step3_1_1_1');
    expect(await state('step1_1').count()).toBe(0);
    await button('Unfold all').click();
    await eventually(() => page.locator('main .canvas .state').count(), 58);
  });

  slowTest('the chart’s heading stays between the panels at their widest', async () => {
    await simulate();
    for (const [side, key] of [
      ['left', 'ArrowRight'],
      ['right', 'ArrowLeft'],
    ]) {
      await page.getByLabel(`Width of the ${side} panels`).focus();
      for (let presses = 0; presses < 30; presses++) await page.keyboard.press(key);
    }
    const bar = page.locator('main .bar');
    expect((await bar.boundingBox()).width).toBeLessThan(300);
    expect(await bar.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  });

  slowTest('what the reader looks at stays where it is while the chart unfolds', async () => {
    await simulate();
    await page.locator('main').getByLabel('Zoom out').click();
    await state('step1_1_1_2').hover();
    const before = await state('step1_1_1_2').boundingBox();
    await button('NEXT_1_1').press('Enter');
    await eventually(innermost, 'step1_2_1_1');
    const { x, y } = await state('step1_1_1_2').boundingBox();
    expect([x, y]).toEqual([expect.closeTo(before.x, 0), expect.closeTo(before.y, 0)]);
  });

  slowTest('a far transition’s target is followed, and nothing is sent', async () => {
    await simulate();
    await label('→ step2_2_1_1').click();
    await sees(page, '.selected h2', 'step2_2_1_1');
    await eventually(() => isInView(state('step2_2_1_1')), true);
    expect(await page.locator('.row.step').count()).toBe(1);
    await page.keyboard.press('Escape');
    await eventually(() => isInView(state('step1_1_1_1')), true);
  });

  slowTest('by keyboard a state is found, its ways are lit and listed, and one is sent', async () => {
    await simulate();
    await find('2 2 1 1');
    await eventually(() => isInView(state('step2_2_1_1')), true);
    await sees(page, '.selected', 'JUMP_0 in step1_1_1_1 [mayJump0] / note');
    expect(await textOf(page, '.selected')).toMatch(/Inherited ways out.*BACK_2 in step2 → step1.*RESET/i);
    expect(await lit('in')).toEqual(expect.arrayContaining(['JUMP_0', 'BACK_2_2_1_2']));
    expect(await lit('out')).toEqual(expect.arrayContaining(['NEXT_2_2_1_1', 'BACK_2']));
    expect(await violations(page)).toEqual([]);

    await find('mayJump0');
    await eventually(() => lit('selected'), ['JUMP_0']);
    await button('Send JUMP_0').press('Enter');
    await sees(page, '.why h2', 'JUMP_0');
    await page.keyboard.press('Escape');
    await eventually(() => page.locator('[data-light]').count(), 0);

    await page.keyboard.press('s');
    await eventually(() => page.locator('.found li').count(), 57);
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await sees(page, '.selected h2', 'step1_1');
  });

  slowTest(
    'entries in Coverage, Why and the timeline lead to the chart, wherever the reader has moved it',
    async () => {
      await simulate();
      await button('NEXT_1_1_1_1').click();
      await page.locator('main').getByLabel('Zoom in').click();
      await page.getByRole('tab', { name: 'Coverage' }).click();
      const far = page.getByRole('link', { name: 'step3.step3_2.step3_2_2.step3_2_2_3', exact: true });
      for (const back of [
        page.locator('.why').getByRole('link', { name: 'NEXT_1_1_1_1' }),
        page.locator('.row.step').last(),
      ]) {
        await far.press('Enter');
        await eventually(() => isInView(state('step3_2_2_3')), true);
        expect(await isInView(label('NEXT_1_1_1_1'))).toBe(false);
        await back.click();
        await eventually(() => isInView(label('NEXT_1_1_1_1')), true);
      }
    },
  );

  slowTest('a click sends to a running app, with the payload', async () => {
    const [journal, sent] = [new Journal(), []];
    const snapshot = { value: createActor(createMachine(LARGE)).getSnapshot().value };
    const send = (event) => sent.push(event);
    new ForeignApp(journal).register({ session: 'm', definition: JSON.stringify(LARGE), snapshot, send });
    const server = await startServer({ journal, folder: 'dist/page', port: 0 });
    stop = () => server.close();
    await open(server.pageAddress);
    await label('BACK_1_1_1_2').click();
    await sees(page, '.selected', 'BACK_1_1_1_2 in step1_1_1_2');
    await page.getByLabel('Payload').fill('{ "id": 7 }');
    await label('NEXT_1_1_1_1').click();
    await eventually(() => sent, [{ type: 'NEXT_1_1_1_1', id: 7 }]);
  });

  slowTest('a saved history has a large chart all open, in which a state can be found', async () => {
    await simulate();
    const [download] = await Promise.all([page.waitForEvent('download'), page.locator('a.history').click()]);
    const path = `${scratch()}/history.html`;
    await download.saveAs(path);
    await page.close();
    await open(pathToFileURL(path).href);
    await find('step3_2_2_3');
    await eventually(() => isInView(state('step3_2_2_3')), true);
    await page.keyboard.type('++');
    await eventually(async () => (await scale()) > 1, true);
    expect(await page.locator('main .canvas .state').count()).toBe(58);
  });

  slowTest('a long string and a long payload can be read whole', async () => {
    const long = (end) => `${'word '.repeat(100)}${end}`;
    await simulate({ context: { note: long('omega') }, on: { GO: {} } });
    await page.getByLabel('Payload').fill(JSON.stringify({ text: long('finis') }));
    await button('GO').click();
    await sees(page, '.why', 'text: word');
    for (const [panel, end] of Object.entries({ '.tree': 'omega', '.why': 'finis' })) {
      expect(await textOf(page, panel)).not.toContain(end);
      await page.locator(panel).getByRole('button', { name: 'Show all' }).click();
      await sees(page, panel, end);
    }
  });

  slowTest('zooming in restores cut text, and Fit cuts it again', async () => {
    await inspect('cave');
    await page.locator('.machines button', { hasText: 'dragon' }).click();
    const cut = () => page.locator('main .canvas text', { hasText: '…' }).count();
    await state('dozing').waitFor();
    expect(await cut()).toBeGreaterThan(0);
    await state('guarding').hover();
    await page.mouse.wheel(0, -400);
    await eventually(cut, 0);
    expect(await isInView(state('guarding'))).toBe(true);
    await page.locator('main').getByRole('button', { name: 'Fit' }).click();
    await eventually(async () => (await cut()) > 0, true);
  });

  slowTest('a reload keeps the opened machine, the filter and the panels', async () => {
    await inspect('cave');
    for (const line of ['east', 'ask about dragon', 'say dragon']) await page.keyboard.type(`${line}\n`);
    await page.locator('.machines button', { hasText: 'chest' }).click();
    await page.getByLabel('Filter the timeline').fill('dragon');
    const width = async (selector) => (await page.locator(selector).boundingBox()).width;
    const left = await width('aside.left');
    await page.getByRole('separator', { name: 'left panels' }).press('ArrowRight');
    await page.getByRole('separator', { name: 'left panels' }).hover();
    await page.mouse.down();
    await page.mouse.move(left + 100, 300);
    await page.mouse.up();
    await button('Put away the right panels').click();
    await page.waitForURL(/filter=dragon/);
    await page.reload();
    await sees(page, 'main .bar h2', 'chest');
    expect(await page.getByLabel('Filter the timeline').inputValue()).toBe('dragon');
    expect([...new Set(await page.locator('.row .who').allTextContents())]).toEqual(['dragon']);
    expect(await width('main')).toBeCloseTo(1280 - left - 100, -0.5);

    await page.keyboard.press('Alt+p');
    expect(await width('main')).toBe(1280);
    await page.keyboard.type('west\n');
    await sees(page, '.log', '> west');
    expect(await violations(page)).toEqual([]);
  });
});
