import { readFileSync } from 'node:fs';
import { CHROMIUM } from '../../support/browser.ts';
import { questchart } from '../../support/cli.ts';
import { slowTest } from '../../support/full.ts';
import { describeWith } from '../../support/programs.ts';
import { eventually } from '../../visualizations/page/reading.ts';
import {
  button,
  cave,
  click,
  downloaded,
  hosted,
  latest,
  PHONE,
  published,
  status,
  tap,
  type,
  violations,
  visitors,
} from './playing.ts';

const lesson = () => published('cave', '--charts', '--seed', '1');
const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });

/** How many lines of the story are on the screen, above the prompt. */
const linesOf = (page) =>
  page.locator('.story').evaluate((story) => {
    const prompt = document.getElementById('command').getBoundingClientRect();
    const { top, bottom } = story.getBoundingClientRect();
    const height = prompt.bottom <= innerHeight ? Math.min(bottom, prompt.top) - Math.max(top, 0) : 0;
    return height / parseFloat(getComputedStyle(story).lineHeight);
  });

/** The least size on the screen of the map's names and legend, and the texts that cross their room's walls. */
const letteringOf = (place) =>
  place.locator('.map').evaluate((map) => {
    const seen = (selector) =>
      [...map.querySelectorAll(selector)].filter((each) => each.getBoundingClientRect().width > 0);
    const isInside = (inner, outer) => {
      const [a, b] = [inner, outer].map((each) => each.getBoundingClientRect());
      return a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
    };
    const sizeOf = (text) => parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM?.().a ?? 1);
    const outside = [
      ...seen('.fp-room text:not(.large.fp-end)').filter(
        (text) => !isInside(text, text.parentNode.querySelector('.fp-walls')),
      ),
      ...seen('.legend li').filter((entry) => !isInside(entry, map)),
    ];
    const sizes = seen('.fp-name, .large, .legend li').map(sizeOf);
    return {
      isLegible: sizes.length > 0 && Math.min(...sizes) >= 10,
      outside: outside.map((each) => each.textContent),
    };
  });

describeWith('Chromium', CHROMIUM, 'a published page', () => {
  const visitor = visitors();

  test('keeps four lines of story at any size, with either panel open', async () => {
    const page = await (await visitor(PHONE)).open(lesson());
    await type(page, 'take lantern', 'east');
    await page.locator('#command').blur();
    for (const panel of ['charts', 'map']) {
      for (const [width, height] of [
        [667, 180],
        [667, 271],
        [568, 320],
        [320, 271],
        [320, 400],
        [320, 568],
        [390, 844],
      ]) {
        await page.setViewportSize({ width, height });
        await eventually(
          async () => [panel, width, height, (await linesOf(page)) >= 4],
          [panel, width, height, true],
        );
      }
      await tap(page, 'Map');
    }
  });

  slowTest('keeps the last reply in sight when the map opens, and its menu at 667×180', async () => {
    const page = await (await visitor(phone(320, 568))).open(cave());
    await type(page, 'east', 'east', 'west', 'move stone');
    await tap(page, 'Map');
    await page.locator('.fp-here').waitFor();
    expect(await page.locator('.story').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(-20);
    await page.setViewportSize({ width: 667, height: 180 });
    expect(await violations(page)).toEqual([]);
    await tap(page, 'Undo');
    expect(await latest(page)).toContain('Undone');
    expect(await button(page, 'Menu').isVisible()).toBe(true);
  });

  slowTest('counts the carried things that are out of sight, and a tap brings them in', async () => {
    const page = await (await visitor(phone(320, 568))).open(cave());
    const more = page.locator('[aria-label=Carrying] .beyond span');
    await type(page, 'take lantern', 'light it', 'e', 'e', 's', 'take key');
    await eventually(() => more.allTextContents(), ['+2 ›']);
    await more.tap();
    await eventually(async () => (await more.allTextContents()).includes('+2 ›'), false);
    await type(page, 'drop lantern', 'drop key');
    await eventually(() => more.count(), 0);
  });

  slowTest("letters its maps legibly, and within the rooms' walls", async () => {
    const page = await (await visitor(phone(320, 568))).open(cave());
    await type(page, 'e', 'e', 'e');
    await tap(page, 'Map');
    await eventually(() => letteringOf(page), { isLegible: true, outside: [] });
    expect(await page.locator('.legend').innerText()).toContain('leads off the map');
    await tap(page, 'Fit');
    expect((await letteringOf(page)).outside).toEqual([]);
    const wide = await (
      await visitor({ viewport: { width: 1280, height: 720 } })
    ).open(published('lighthouse', '--charts'));
    await eventually(() => letteringOf(wide.frameLocator('iframe')), { isLegible: true, outside: [] });
  });

  slowTest('on a phone opens a lesson on its puzzle, and a swipe on the chart scrolls to Why', async () => {
    const { open, context } = await visitor(phone(390, 844));
    const page = await open(lesson());
    const charts = page.frameLocator('iframe');
    for (const name of ['Try east', 'Try move stone'])
      await charts.getByRole('button', { name, exact: true }).tap();
    await charts.getByText('stoneroom refused, in state').waitFor();
    expect(await latest(page)).toContain('too weak');
    const [frame, verdict, chart] = await Promise.all(
      [page.locator('iframe'), charts.locator('.headline'), charts.locator('main .canvas')].map((each) =>
        each.boundingBox(),
      ),
    );
    expect(verdict.y + verdict.height).toBeLessThan(frame.y + frame.height);
    const touch = await context.newCDPSession(page);
    const at = (rise) => [{ x: 60, y: chart.y + 170 - rise }];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
    for (let rise = 20; rise <= 160; rise += 20)
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(rise) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await eventually(() => page.frames()[1].evaluate(() => scrollY > 80), true);
    expect(await violations(page.frames()[1])).toEqual([]);
  });

  slowTest.each(['by itself', 'in a sandbox'])(
    'takes what is typed after a click on the charts, %s',
    async (how) => {
      const address = await hosted(readFileSync(lesson()));
      const around = `<iframe sandbox="allow-scripts" src="${address}" width="1400" height="860"></iframe>`;
      const page = await (await visitor()).open(how === 'by itself' ? address : await hosted(around));
      const game = how === 'by itself' ? page : page.frameLocator('iframe');
      const charts = game.frameLocator('iframe');
      await charts.locator('main .canvas').click({ position: { x: 8, y: 8 } });
      await page.keyboard.type('look at tj');
      for (const key of ['Backspace', 'Backspace']) await page.keyboard.press(key);
      await page.keyboard.type('floor\n');
      await eventually(() => latest(game), expect.stringContaining('Cold, uneven rock'));
      await eventually(() => game.locator('#command:focus').count(), 1);
      await charts.getByRole('tab', { name: 'Context' }).click();
      await page.keyboard.type('* 10 - 1', { delay: 80 });
      await eventually(() => game.locator('#command').inputValue(), '* 10 - 1');
      expect(await charts.locator('html').getAttribute('data-theme')).toBe(null);
    },
  );

  slowTest('takes a digit or a star from anywhere', async () => {
    const page = await (await visitor()).open(cave());
    for (const key of ['2', '*']) {
      await page.locator('.story').focus();
      await page.keyboard.type(key);
    }
    expect(await page.inputValue('#command')).toBe('2*');
  });

  slowTest('offers in its help only what it can do, and its transcript still replays', async () => {
    const page = await (await visitor()).open(published('cave', '--no-hints', '--seed', '1'));
    await type(page, 'help');
    expect(await latest(page)).toContain('The game: score, undo');
    expect(await latest(page)).not.toMatch(/\b(script|hint)\b/);
    for (const word of ['script', 'hint', 'menu']) {
      await type(page, `help ${word}`);
      expect(await latest(page)).toContain(`"${word}" does not work here.`);
    }
    await type(page, 'menu');
    expect(await latest(page)).not.toContain('--input');
    await type(page, 'east. help', 'move stone');
    await click(page, 'Menu');
    const name = await page.getByRole('button', { name: /transcript/i }).innerText();
    expect(questchart(['test', 'cave', await downloaded(page, name)]).status).toBe(0);
  });

  slowTest('moves every drifting balloon at every step, and runs the same race again', async () => {
    const page = await (
      await visitor({ ...phone(320, 568), reducedMotion: 'reduce' })
    ).open(published('race', '--seed', '7'));
    const balloons = () =>
      page.locator('.balloon').evaluateAll((all) =>
        all.map((each) => ({
          x: each.getBoundingClientRect().x,
          isDrifting: !each.querySelector('.flame'),
        })),
      );
    while (!(await button(page, 'Again').isVisible())) {
      const before = await balloons();
      await button(page, 'Step').press('Enter');
      expect((await balloons()).map(({ x }, place) => x > before[place].x)).toEqual(
        before.map((each) => each.isDrifting),
      );
    }
    const [nose, line] = await Promise.all(
      ['.won', '.finish'].map((each) => page.locator(each).boundingBox()),
    );
    expect(nose.x + nose.width).toBeGreaterThanOrEqual(line.x);
    const end = await balloons();
    await button(page, 'Again').press('Enter');
    await button(page, 'Pause').waitFor();
    for (let times = 0; times < 3; times++) await button(page, 'Faster').press('Enter');
    await button(page, 'Again').waitFor();
    expect([await balloons(), await status(page)]).toEqual([end, 'Step 26 Speed ×8 Seed 7']);
  });
});
