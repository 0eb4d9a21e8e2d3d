import { readdirSync, readFileSync } from 'node:fs';
import { CHROMIUM, launchBrowser, openPage } from '../../support/browser.ts';
import { questchart, scratch } from '../../support/cli.ts';
import { slowTest } from '../../support/full.ts';
import { describeWith } from '../../support/programs.ts';
import { startInspected, until } from '../../support/running.ts';
import { activeStates, eventually, sees, statesMarked, textOf } from './reading.ts';

describeWith('Chromium', CHROMIUM, 'the page', () => {
  let browser, game, home, page, complaints;
  beforeAll(async () => (browser = await launchBrowser()));
  afterAll(() => browser.close());
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    await game.stop();
    expect(complaints).toEqual([]);
  });

  async function start(args = ['play', 'cave', '--inspect'], ...lines) {
    game = await startInspected([...args, '--no-open', '--seed', '7'], {
      QUESTCHART_HOME: (home = scratch()),
    });
    ({ page, complaints } = await openPage(browser, game.address));
    await page.locator('main .canvas .state').first().waitFor();
    lines.forEach(game.type);
  }
  async function command(line) {
    await page.getByLabel('Command').fill(line);
    await page.keyboard.press('Enter');
  }
  const badges = () => page.locator('main .canvas .badge').allTextContents();
  const here = () => page.locator('.fp-here .fp-name').allTextContents();

  test('a refusal shows its state, its guard and the way out, and the highlight then moves', async () => {
    await start(undefined, 'east', 'move stone');
    await eventually(() => statesMarked(page, 'refused'), ['weak']);
    await sees(page, '.why .ways', 'eat chocolate, then move stone did.eat in weak → strong');
    expect(await badges()).toEqual(expect.arrayContaining(['guard true · ✕ refused', '➜ way out']));
    expect(await textOf(page, '.why .headline')).toBe('✕ stoneroom refused, in state weak');
    expect(await textOf(page, '.why .answer')).toContain('✓ true thing is stone');
    game.type('eat chocolate');
    await eventually(() => activeStates(page), ['strong']);
  });

  slowTest(
    'stepping back shows chart, map and context as they were, and holds still while the game goes on',
    async () => {
      await start(undefined, 'east', 'move stone', 'eat chocolate', 'west');
      await eventually(here, ['Cave Mouth']);
      await page.getByLabel('Filter the timeline').fill('stoneroom refused');
      await eventually(() => page.locator('.row.step').count(), 1);
      await page.locator('.row.step').click();
      await eventually(() => activeStates(page), ['weak']);
      expect(await here()).toEqual(['Stone Room']);

      game.type('take lantern');
      await until(() => game.stdout.includes('> take lantern'));
      await page.getByRole('tab', { name: 'Context' }).click();
      await sees(page, '.tree', 'turn 2');
      expect(await activeStates(page)).toEqual(['weak']);
      await page.getByRole('button', { name: 'Return to live' }).click();
      await sees(page, '.tree', 'turn 5 was 4');
    },
  );

  slowTest('a command from the page plays into the terminal and into every tab', async () => {
    await start();
    const other = await openPage(browser, game.address);
    await command('eat chocolate');
    await until(() => /> eat chocolate\n.*stronger/s.test(game.stdout));
    await sees(page, '.passage', 'stronger');
    await eventually(() => activeStates(other.page), ['strong']);
    await command('undo');
    await eventually(() => activeStates(other.page), ['weak']);
    await command('frobnicate');
    await sees(page, '.why', 'Not understood');
    expect(await badges()).toEqual([]);
    await command('quit');
    expect(await game.ended).toBe(0);
    await sees(page, 'header', 'Ended');
  });

  slowTest('quitting in the page leaves a save to continue from', async () => {
    await start(undefined, 'east');
    await sees(page, '.passage', 'Stone Room');
    await command('quit');
    await sees(page, 'header', 'The game is saved');
    await game.ended;
    const [file] = readdirSync(`${home}/autosaves`);
    expect(questchart(['play', 'cave', '--restore', `${home}/autosaves/${file}`]).stdout).toContain(
      'Stone Room',
    );
  });

  slowTest('typing goes to the command box, wherever the focus was, and fires no shortcut', async () => {
    await start();
    await page.keyboard.type('east\n');
    await page.getByRole('tab', { name: 'Context' }).click();
    await page.keyboard.type('look at floor\n');
    await sees(page, '.log', '> look at floor');
    expect(await textOf(page, '.log')).toContain('> east Stone Room');
    expect(new URL(page.url()).hash).toBe('');
  });

  slowTest('a failed line is explained by what happened', async () => {
    await start(undefined, 'move stone');
    await sees(page, '.why', 'That names nothing at hand');
    game.type('east. east. frobnicate');
    await sees(page, '.why', 'The line was played up to');
    expect(await textOf(page, '.why')).not.toContain('no puzzle heard');
  });

  /** Whether the first element lies wholly inside the second. */
  async function isInside(inner, outer) {
    const [a, b] = await Promise.all([inner, outer].map((one) => page.locator(one).last().boundingBox()));
    return (
      a.x >= b.x - 1 &&
      a.y >= b.y - 1 &&
      a.x + a.width <= b.x + b.width + 1 &&
      a.y + a.height <= b.y + b.height + 1
    );
  }

  slowTest('at 1280×720 an ending, the largest chart and the fitted map are each in view whole', async () => {
    await start(undefined, 'east', 'east', 'south', 'wait', 'wait');
    await page.setViewportSize({ width: 1280, height: 720 });
    await sees(page, '.passage', 'You have lost');
    await eventually(() => activeStates(page), ['attacking']);
    await eventually(() => isInside('.passage', '.log'), true);
    await eventually(() => isInside('main .canvas .root', 'main .canvas'), true);
    expect(await isInside('.fp-here', '.map')).toBe(true);
    await page.locator('.map').getByRole('button', { name: 'Fit' }).click();
    await eventually(() => isInside('.fp-paper', '.map'), true);
  });

  slowTest('the whole map still marks the stairs that have no line', async () => {
    await start(['inspect', 'lighthouse']);
    await eventually(() => page.locator('.far [data-room=loft] .fp-end:visible').allTextContents(), ['▼2']);
  });

  slowTest('a tab opened late has the whole log, at its end', async () => {
    await start(undefined, 'east', ...Array(30).fill('look'), 'west');
    await sees(page, '.log', '> west');
    await page.reload();
    await eventually(() => page.locator('.passage').count(), 33);
    await eventually(() => isInside('.chunk:last-child > :last-child', '.log'), true);
  });

  slowTest('a wordy chart opens whole in brief, and a close-up has more of its words', async () => {
    await start(['inspect', 'lighthouse']);
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.locator('.machines button', { hasText: 'lamp' }).click();
    const lines = () => page.locator('main .canvas text', { hasText: '/ award 10 points' }).count();
    await page.locator('main .canvas text', { hasText: '/ instead…, award…' }).first().waitFor();
    expect([await isInside('main .canvas .root', 'main .canvas'), await lines()]).toEqual([true, 0]);
    await page.locator('main').getByRole('button', { name: 'Close up' }).click();
    await eventually(lines, 1);
  });

  slowTest('a collapsed state stays in view, also after the reader has zoomed', async () => {
    await start(['inspect', 'lighthouse']);
    await page.locator('.machines button', { hasText: 'lamp' }).click();
    const button = (verb) => `main .canvas [aria-label="${verb} cold"]`;
    await page.locator(button('Collapse')).dispatchEvent('click');
    await eventually(() => isInside(button('Expand'), 'main .canvas'), true);
    await page.locator('main').getByLabel('Zoom in').click();
    await page.locator(button('Expand')).click();
    await eventually(() => isInside(button('Collapse'), 'main .canvas'), true);
  });

  slowTest('on a phone one can step back to the opening, and return', async () => {
    await start(undefined, 'east');
    await page.setViewportSize({ width: 375, height: 700 });
    await eventually(here, ['Stone Room']);
    const steps = await page.locator('.row.step').count();
    for (let step = 0; step <= steps; step++) await page.getByRole('button', { name: 'Step back' }).click();
    await sees(page, 'header', 'Looking back: Opening');
    expect(await here()).toEqual(['Cave Mouth']);
    expect(await textOf(page, '.log')).not.toContain('> east');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await page.getByRole('button', { name: 'Return to live' }).click();
    await eventually(here, ['Stone Room']);
  });

  slowTest(
    'after a reload, and after a dropped connection, it shows the same state and history',
    async () => {
      await start(undefined, 'east', 'move stone');
      await eventually(() => statesMarked(page, 'refused'), ['weak']);
      // Only the timeline's rows that are in sight exist.
      await page.setViewportSize({ width: 1440, height: 1400 });
      await page.reload();
      await eventually(() => statesMarked(page, 'refused'), ['weak']);
      expect(await textOf(page, '.row.group')).toBe('Opening > east > move stone refused');

      // A message beyond the limit makes the server drop this tab.
      const reconnected = page.waitForEvent('websocket');
      await page.getByLabel('Command').evaluate((box) => (box.value = 'x'.repeat(100_000)));
      await page.getByRole('button', { name: 'Send' }).click();
      await reconnected;
      game.type('eat chocolate');
      await eventually(() => activeStates(page), ['strong']);
      expect(await textOf(page, '.row.group')).toBe('Opening > east > move stone refused > eat chocolate');
    },
  );

  slowTest('the keyboard opens machines, travels in time and switches the theme', async () => {
    await start(undefined, 'east');
    await sees(page, '.row.group', '> east');
    await page.keyboard.press('Alt+j');
    await eventually(() => page.locator('.tile').count(), 0);
    await page.keyboard.press('Alt+o');
    await eventually(() => page.locator('.tile').count(), 8);
    await page.keyboard.press('[');
    await page.keyboard.press('[');
    await sees(page, 'header', 'Looking back 1 step');
    await page.keyboard.press('Alt+l');
    await sees(page, 'header', 'Live');
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.keyboard.press('Alt+t');
    expect(await background()).not.toBe(light);
  });

  slowTest("the cave's charts are drawn without waiting for elk", async () => {
    await start();
    await page.route('**/elk-worker.js', () => {});
    await page.reload();
    game.type('eat chocolate');
    await eventually(() => activeStates(page), ['strong']);
    await eventually(() => page.locator('.tile svg').count(), 8);
  });

  slowTest('coverage marks what this game has not used', async () => {
    await start(undefined, 'eat chocolate');
    await eventually(() => activeStates(page), ['strong']);
    await page.getByRole('tab', { name: 'Coverage' }).click();
    await sees(page, '.coverage [aria-current=true]', 'stoneroom 2/3 1/');
    expect(await statesMarked(page, 'unused')).toEqual(['moved']);
    expect(await badges()).toContain('never taken');
  });

  slowTest('a game can be played in the page alone, whose downloads are the exports', async () => {
    await start(['inspect', 'cave']);
    await command('eat chocolate');
    await eventually(() => activeStates(page), ['strong']);
    for (const [name, format] of Object.entries({
      SVG: 'svg',
      Mermaid: 'mermaid',
      SCXML: 'scxml',
      'XState JSON': 'xstate',
    })) {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('button', { name, exact: true }).click(),
      ]);
      const exported = questchart(['export', 'cave', '--format', format, '--machine', 'stoneroom']);
      expect(readFileSync(await download.path(), 'utf8')).toBe(exported.stdout);
    }
    await command('quit');
    expect(await game.ended).toBe(0);
  });

  slowTest("the race is driven by its events' buttons, and each balloon can be opened", async () => {
    await start(['inspect', 'race']);
    const button = (name) => page.getByRole('button', { name, exact: true });
    expect(await button('resume').isDisabled()).toBe(true);
    await button('step').click();
    await eventually(() => activeStates(page), ['paused']);
    await page.locator('.tile', { hasText: 'balloon' }).click();
    await page.getByLabel('Which one').selectOption({ index: 2 });
    await sees(page, '.why', '✕ false has reached target');
    for (const name of ['faster', 'faster', 'faster', 'resume']) await button(name).click();
    await sees(page, '.machines', 'race finished');
    await sees(page, '.balloons', 'The winner is orange');
    await sees(page, '.balloons', 'orange ★ won drifting');
    await page.getByLabel('Filter the timeline').fill('stepTime re-entered');
    await page.locator('.row.step', { hasText: 're-entered' }).first().click();
    await sees(page, '.why .headline', 'race left running and entered it again');
    await button('new race').click();
    await sees(page, '.machines', 'race ready');
  });
});
