import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHROMIUM, launchBrowser, openPage } from '../../../support/browser.ts';
import { scratch } from '../../../support/cli.ts';
import { BROKEN, FAULTY, MENDED, saveByRenaming } from '../../../support/faulty-world.ts';
import { slowTest } from '../../../support/full.ts';
import { describeWith } from '../../../support/programs.ts';
import { startInspected } from '../../../support/running.ts';
import { violations } from '../../../ui/web/playing.ts';
import { eventually, sees, statesMarked, textOf } from '../reading.ts';

test('a published page holds none of the workbench', () => {
  const has = (file) => /Back to my game|\.findings/.test(readFileSync(`dist/${file}`, 'utf8'));
  const files = [
    'page/main.js',
    'page/page.css',
    'published/charts.js',
    'published/charts.css',
    'published/game.js',
  ];
  expect(files.filter(has)).toEqual(['page/main.js', 'page/page.css']);
});

describeWith('Chromium', CHROMIUM, 'the workbench', () => {
  let browser, file, running, page, complaints;
  beforeAll(async () => (browser = await launchBrowser()));
  afterAll(() => browser.close());
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    await running.stop();
    expect(complaints).toEqual([]);
  });

  async function start(text = FAULTY, options = {}) {
    writeFileSync((file = join(scratch(), 'toll.yaml')), text);
    running = await startInspected(['inspect', file, '--no-open']);
    const viewport = { width: 1280, height: 720 };
    ({ page, complaints } = await openPage(browser, running.address, { viewport, ...options }));
  }
  async function command(line) {
    await page.getByLabel('Command').fill(line);
    await page.keyboard.press('Enter');
    await sees(page, '.log', `> ${line}`);
  }
  const choose = (words) => page.locator('button.finding', { hasText: words }).press('Enter');
  const button = (name) => page.getByRole('button', { name, exact: true });
  const badges = () => page.locator('main .canvas .badge').allTextContents();
  const camera = () => page.locator('main .camera').getAttribute('transform');

  test('a dead end is marked in the story, on the map and on its chart, and one click leads back', async () => {
    await start();
    await command('take bun');
    await choose('coin');
    await sees(page, '.passage:has(.fatal-move)', '> drop coin Splash. ✕ after this, the game cannot be won');
    await eventually(badges, ['guard true · ✕ fatal move']);
    expect(await page.locator('.fatal-room').getAttribute('data-room')).toBe('bridge');

    await choose('Pit');
    await sees(page, '.path', 'No puzzle answered it or changed state');
    await eventually(() => statesMarked(page, 'closed'), ['fed', 'paid']);
    expect([await badges(), await page.locator('.fatal-way').count()]).toEqual([['closed off'], 1]);

    await page.getByRole('button', { name: 'Back to my game' }).click();
    await eventually(() => page.locator('.echo').allTextContents(), ['> take bun']);
    expect(await page.locator('.path, .fatal-move, .fatal-room').count()).toBe(0);
  });

  slowTest(
    'a save keeps the machine, its camera, the selection, the past step and a half-typed command',
    async () => {
      await start();
      await command('take bun');
      await command('east');
      await page.locator('.machines button', { hasText: 'troll' }).click();
      await page.locator('main .canvas .state > .name', { hasText: 'fed' }).click();
      await page.locator('main .canvas').press('ArrowLeft');
      await page.getByLabel('Command').fill('drop b');
      const before = await camera();
      saveByRenaming(file, MENDED);
      await sees(page, '.news', 'Changed puzzle "troll"');
      await page.locator('main .canvas .card', { hasText: 'try.eat' }).waitFor();
      expect([await textOf(page, 'main h2'), await camera()]).toEqual(['troll', before]);
      expect(await textOf(page, '[role=tabpanel][aria-label=Selected]')).toContain('fed');
      await page.keyboard.type('un');
      expect(await page.getByLabel('Command').inputValue()).toBe('drop bun');

      await page.locator('.machines button', { hasText: 'Overview' }).click();
      await button('Step back').click();
      await sees(page, 'header', 'Looking back');
      const looking = await textOf(page, 'header .link');
      saveByRenaming(file, FAULTY.replace('Windy.', 'Calm.'));
      await sees(page, '.log', 'Calm.');
      expect(await textOf(page, 'header .link')).toBe(looking);
    },
  );

  slowTest('the order is a view, which a save refreshes', async () => {
    await start();
    await button('Order').click();
    const boxes = async () => (await page.locator('main .task').allTextContents()).join();
    await eventually(boxes, expect.stringContaining('troll: fed'));
    saveByRenaming(file, FAULTY.replaceAll('fed', 'full'));
    await eventually(boxes, expect.stringContaining('troll: full'));
    await page.locator('.machines button', { hasText: 'river' }).click();
    await sees(page, 'main h2', 'river');
  });

  for (const colorScheme of ['light', 'dark'])
    slowTest(`it satisfies axe-core from a broken file to a mended fault, ${colorScheme}`, async () => {
      await start(FAULTY, { colorScheme, reducedMotion: 'reduce' });
      saveByRenaming(file, BROKEN);
      await sees(page, '.load-error', 'east: brigde');
      expect(await violations(page)).toEqual([]);
      saveByRenaming(file, FAULTY.replace('things:\n', '$&  ghost: { name: <i>ghost</i> }\n'));
      await sees(page, '.warnings', '<i>ghost</i>');
      await sees(page, '.findings', 'Finished: faults found');
      await choose('eaten');
      await sees(page, '.path', 'The fatal move is eat bun');
      expect(await violations(page)).toEqual([]);
      saveByRenaming(file, MENDED);
      await sees(page, '.path', 'no longer lists this');
      expect(await textOf(page, '.news')).toContain('It is <b>stale</b>.');
      expect(await page.locator('.fatal-move, .fatal-room').count()).toBe(0);
      await button('Order').click();
      await page.locator('main .task').first().waitFor();
      saveByRenaming(file, BROKEN);
      await sees(page, '.findings .heading', 'earlier version');
      expect(await violations(page)).toEqual([]);
    });
});
