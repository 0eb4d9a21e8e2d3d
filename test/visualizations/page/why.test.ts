import { CHROMIUM, launchBrowser, openPage } from '../../support/browser.ts';
import { slowTest } from '../../support/full.ts';
import { describeWith } from '../../support/programs.ts';
import { startInspected } from '../../support/running.ts';
import { type, violations } from '../../ui/web/playing.ts';
import { activeStates, eventually, sees, statesMarked, textOf } from './reading.ts';

describeWith('Chromium', CHROMIUM, 'a newcomer', () => {
  let browser, running, page, complaints;
  beforeAll(async () => (browser = await launchBrowser()));
  afterAll(() => browser.close());
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    await running.stop();
    expect(complaints).toEqual([]);
  });

  async function start(...args) {
    running = await startInspected(['inspect', ...args, '--no-open', '--seed', '7']);
    ({ page, complaints } = await openPage(browser, running.address, {
      viewport: { width: 1280, height: 720 },
    }));
    await page.locator('main .canvas .state').first().waitFor();
  }
  const button = (name) => page.getByRole('button', { name, exact: true });
  const badges = () => page.locator('main .canvas .badge').allTextContents();
  const openMachine = (name) => page.locator('.machines button', { hasText: name }).click();

  test('takes the tour with one key, sees each chart as it is spoken of, and can bring it back', async () => {
    await start('cave');
    expect(await violations(page)).toEqual([]);
    await button('Try east').focus();
    for (const [words, states] of [
      ['Try move stone', ['weak']],
      ['[thing is stone] was true', ['weak']],
      ['went from weak to strong', ['strong']],
      ['went from strong to moved', ['moved']],
      ['Next is another puzzle', ['lurking']],
      ['That is nesting', ['hunting', 'stirring']],
      ['went up to hunting', ['lurking']],
      ['child actors', ['awaitingInput']],
    ]) {
      await page.keyboard.press('Enter');
      await sees(page, '.guide', words);
      await eventually(() => activeStates(page), states);
    }
    await page.keyboard.press('Enter');
    await eventually(() => textOf(page, ':focus'), 'Guide');
    await page.reload();
    await button('Guide').waitFor();
    expect(await page.locator('.guide').count()).toBe(0);
    await button('Guide').press('Enter');
    await sees(page, '.guide', 'Tour 5 of 5');
  });

  slowTest('on a phone starts at the top of the story', async () => {
    await start('cave');
    await page.setViewportSize({ width: 390, height: 844 });
    await page.reload();
    await page.locator('.tile svg').first().waitFor();
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  slowTest('is told why about the last command, whichever machine is open', async () => {
    await start('cave');
    await openMachine('stoneroom');
    await type(page, 'eat chocolate', 'east', 'south', 'north');
    await sees(page, '.why .headline', 'cavein refused, in state trapped');
    expect(await textOf(page, '.why')).toMatch(/> north stoneroom took no part.*way out/is);
    expect([await activeStates(page), await badges()]).toEqual([['strong'], []]);
    // The guard is `not(noExit)`.
    expect(await page.locator('.why .answer').count()).toBe(1);
    await page.locator('.why').getByText('Show cavein').click();
    await eventually(() => statesMarked(page, 'refused'), ['trapped']);
    await type(page, 'score');
    await sees(page, '.why', '> score A command about the game');
  });

  slowTest('is not told that an undo set a puzzle which it left alone', async () => {
    await start('cave');
    await type(page, 'east', 'move stone', 'undo');
    await sees(page, '.why .headline', 'stoneroom is still in weak');
    await type(page, 'eat chocolate', 'undo');
    await sees(page, '.why .headline', 'stoneroom was set to weak');
  });

  slowTest('sees the player’s room above the map’s buttons', async () => {
    await start('cave');
    await type(page, 'e', 'e', 's', 's', 'e');
    await sees(page, '.why', 'bridge went from empty to bearing');
    const room = await page.locator('.map .canvas .fp-here .fp-walls').boundingBox();
    expect(room.y + room.height).toBeLessThan((await page.locator('.map .zoom').boundingBox()).y);
  });

  slowTest('sees a death as a loss, with the guard that decided it', async () => {
    await start('cave');
    await type(page, 'take lantern', 'light it', 'e', 'e', 's', 'take key', 's', 'e');
    await sees(page, '.why .lost', '✕ The game is lost: One thing too many');
    await sees(page, '.why .lost', 'the guard [in bridge and carrying more than 2] was true');
    await sees(page, '.why .ways', 'undo, drop');
    await eventually(() => statesMarked(page, 'refused'), ['broken']);
    expect(await badges()).toContain('guard true · ✕ game lost');
    expect(await violations(page)).toEqual([]);
    await openMachine('turn-cycle');
    await sees(page, '.why', 'turn-cycle did not decide this');
    expect(await page.locator('.why .verdict.taken').count()).toBe(0);
  });

  slowTest('finds the winners and the opened balloon in a crowded race, which takes its flags', async () => {
    await start('race', '--balloons', '200', '--announce');
    await sees(page, '.guide', 'child actors');
    await button('Show a balloon').click();
    await page.getByLabel('Which one').selectOption({ index: 150 });
    await sees(page, '.guide', 'balloon 151');
    await eventually(() => page.locator('.balloons tbody tr:first-child[aria-current=true]').count(), 1);
    for (const name of ['faster', 'faster', 'faster', 'start']) await button(name).click();
    await sees(page, '.machines', 'race finished');
    await eventually(() => running.stdout, expect.stringMatching(/^The race is over\. .+\n$/));
    const winners = (await textOf(page, '.balloons tr:has(b) button')).split('★ won').slice(0, -1);
    expect(winners.length).toBeGreaterThan(0);
    for (const name of winners) expect(running.stdout).toContain(name.trim());
    await page.setViewportSize({ width: 1280, height: 3000 });
    await sees(page, '.rows', 'always → drifting');
    expect(await textOf(page, '.row.step:has-text("→ drifting") .who')).toMatch(/^balloon 151 \([^)]*\)$/);
  });

  slowTest('sees a past step of the race whole', async () => {
    await start('race');
    const step = () => page.locator('.console').getByRole('button', { name: 'step', exact: true }).click();
    await step();
    await step();
    await sees(page, '.balloons', 'Step 2.');
    const then = await textOf(page, '.balloons');
    await step();
    await sees(page, '.balloons', 'Step 3.');
    await page.locator('.row.step', { hasText: 'balloon 2' }).nth(-2).click();
    await sees(page, '.why h2', 'Step 2');
    expect(await textOf(page, '.balloons')).toBe(then);
  });
});
