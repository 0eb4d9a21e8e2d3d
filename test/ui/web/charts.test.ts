import { readFileSync } from 'node:fs';
import { CHROMIUM } from '../../support/browser.ts';
import { questchart, scratch } from '../../support/cli.ts';
import { slowTest } from '../../support/full.ts';
import { describeWith } from '../../support/programs.ts';
import { startInspected } from '../../support/running.ts';
import {
  button,
  click,
  hosted,
  PHONE,
  published,
  status,
  tap,
  type,
  violations,
  visitors,
} from './playing.ts';

const active = (page, state) =>
  page.locator('main .canvas .state[data-mark=active] > .name', { hasText: state }).first().waitFor();

describeWith('Chromium', CHROMIUM, 'published charts', () => {
  const visitor = visitors();

  slowTest('follow the game beside them, through undo, closing and quitting', async () => {
    const { open, context } = await visitor();
    // As on a host without HTTPS.
    await context.addInitScript(() => delete Crypto.prototype.subtle);
    const page = await open(await hosted(readFileSync(published('cave', '--charts'))));
    const charts = page.frameLocator('iframe');
    await type(page, 'east', 'move stone');
    await charts.getByText('stoneroom refused, in state weak').waitFor();
    expect(await charts.locator('#command').count()).toBe(0);
    await charts.getByRole('button', { name: 'Theme' }).click();
    await click(page, 'Charts');
    await type(page, 'eat chocolate');
    await click(page, 'Charts');
    await active(charts, 'strong');
    await click(page, 'Undo');
    await active(charts, 'weak');
    await type(page, 'quit', 'eat chocolate');
    await active(charts, 'strong');
    expect(await violations(page)).toEqual([]);
  });

  slowTest("are laid out beforehand for each of an author's machines", async () => {
    const page = await (await visitor()).open(published('lighthouse', '--charts'));
    const charts = page.frameLocator('iframe');
    await active(charts, 'bolted');
    const names = await charts.locator('.tile b').allTextContents();
    expect(names.length).toBeGreaterThan(5);
    await charts
      .locator('.tile svg')
      .nth(names.length - 1)
      .waitFor({ state: 'attached' });
    for (const name of names) {
      await charts.locator('.machines').getByText(name, { exact: true }).click();
      await charts.locator(`main .canvas[aria-label*="${name}"] .state`).first().waitFor();
    }
  });

  slowTest('the race ends as it does in the terminal, with its charts', async () => {
    const printed = questchart(['race', '--seed', '7', '--announce']).stdout.trimEnd().split('\n');
    const page = await (await visitor()).open(published('race', '--seed', '7', '--charts'));
    await click(page, 'Step');
    await active(page.frameLocator('iframe'), 'paused');
    await click(page, 'Faster', 'Faster', 'Faster', 'Resume');
    await button(page, 'Again').waitFor();
    expect(printed.at(-1)).toContain(await page.locator('.result:not(:empty)').textContent());
    await active(page.frameLocator('iframe'), 'finished');
    expect(await violations(page)).toEqual([]);
  });

  slowTest('the race takes a number of balloons that is within its limits', async () => {
    const page = await (
      await visitor({ ...PHONE, colorScheme: 'dark' })
    ).open(published('race', '--seed', '7'));
    expect(await status(page)).toBe('Step 0 Speed ×1 Seed 7');
    for (const count of ['24', '1001', '0', '']) {
      await page.getByLabel('Balloons').fill(count);
      await tap(page, 'New race');
      expect(await page.locator('.balloon').count()).toBe(24);
    }
    expect(await violations(page)).toEqual([]);
  });

  slowTest('the live visualizer saves a history that opens when the server has gone', async () => {
    const { open } = await visitor();
    const running = await startInspected(['inspect', 'cave', '--no-open'], { QUESTCHART_HOME: scratch() });
    const path = `${scratch()}/history.html`;
    try {
      const live = await open(running.address);
      await type(live, 'east', 'move stone', 'eat chocolate');
      await active(live, 'strong');
      const [download] = await Promise.all([
        live.waitForEvent('download'),
        live.getByText('History').click(),
      ]);
      expect(download.suggestedFilename()).toBe('questchart-history.html');
      await download.saveAs(path);
      await live.close();
    } finally {
      await running.stop();
    }
    const page = await open(path);
    await page.getByText('Saved history').waitFor();
    await active(page, 'strong');
    expect(await page.isHidden('#command')).toBe(true);
    await page.getByText('✕ refused').first().click();
    await page.getByText('stoneroom refused, in state weak').waitFor();
    await click(page, 'Go to the end');
    await active(page, 'strong');
  });
});
