import { readFileSync } from 'node:fs';
import { CHROMIUM } from '../../support/browser.ts';
import { slowTest } from '../../support/full.ts';
import { describeWith } from '../../support/programs.ts';
import {
  autosaved,
  cave,
  click,
  downloaded,
  hosted,
  openSaveFile,
  room,
  status,
  type,
  visitors,
} from './playing.ts';

const SAVE_FILE = 'test/fixtures/saves/cave-1.json';
const RELEASED = JSON.parse(readFileSync('test/fixtures/storage/page-0.1.json', 'utf8'));

/** Types the lines, and lets the page autosave as it does when it is put out of sight. */
async function play(page, ...lines) {
  await type(page, ...lines);
  await page.evaluate(() => dispatchEvent(new Event('pagehide')));
}

/** Where each game in the menu is. */
async function others(page) {
  await click(page, 'Menu');
  const entries = await page.locator('.saves li').allInnerTexts();
  await click(page, 'Close');
  return entries.flatMap((entry) => /^autosave.*\n\s*(.*?) \(/.exec(entry)?.[1] ?? []).sort();
}

const shelved = (page, count) => page.waitForFunction((count) => localStorage.length === count, count);

describeWith('Chromium', CHROMIUM, 'a game takes the place only of the one that it continues', () => {
  const visitor = visitors();

  slowTest.each([
    ['opens a save file', (page) => openSaveFile(page, SAVE_FILE)],
    ['restores a save', (page) => type(page, 'restore')],
    ['restores from the menu', (page) => click(page, 'Menu', 'Restore cave')],
    ['restarts', (page) => click(page, 'Menu', 'Restart')],
  ])('a second tab %s, and the first is closed', async (_, replace) => {
    const { open } = await visitor();
    const first = await open(cave());
    await play(first, 'save', 'east', 'south');
    const second = await open(cave());
    await replace(second);
    await play(second, 'wait');
    await first.close();
    await second.reload();
    expect(await others(second)).toEqual(['Old Mine, turn 2']);
    await click(second, 'Menu', 'Restore autosave of another tab');
    expect(await second.locator('.echo').allTextContents()).toEqual(['save', 'east', 'south']);
    await play(second, 'undo');
    expect(await room(second)).toBe('Stone Room');
    expect(await others(second)).toHaveLength(1);
  });

  slowTest(
    'a restart keeps the game as it was in mid-line, and going back to it leaves no copy',
    async () => {
      const page = await (await visitor()).open(cave());
      await play(page, 'east. south. restart');
      expect(await others(page)).toEqual(['Old Mine, turn 2']);
      await play(page, 'undo', 'undo');
      expect(await others(page)).toEqual([]);
      await play(page, 'restart', 'wait', 'quit', 'wait');
      await page.reload();
      await click(page, 'Menu', 'Restore autosave of an earlier game');
      await play(page, 'east');
      expect(await status(page)).toBe('Crossroads Score 0/100 Turn 2');
      expect(await others(page)).toEqual(['Cave Mouth, turn 2']);
    },
  );

  slowTest.each([
    ['a new tab', (open) => open(cave())],
    [
      'a duplicated tab',
      // A window that a page opens starts with a copy of the tab's own storage, as a duplicate does.
      async (_, page) =>
        (await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void open(location.href))]))[0],
    ],
  ])('%s goes its own way, and the first is closed without another move', async (_, openSecond) => {
    const { open } = await visitor();
    const first = await open(cave());
    await play(first, 'east', 'south');
    const second = await openSecond(open, first);
    await play(second, 'undo', 'east');
    await shelved(first, 2);
    await first.close();
    await shelved(second, 2);
    expect(await others(second)).toEqual(['Old Mine, turn 2']);
    expect(await room(await open(cave()))).toBe('Crossroads');
  });

  slowTest('a later visit goes on in the same place', async () => {
    const { open } = await visitor();
    const first = await open(cave());
    await play(first, 'east');
    await first.close();
    const second = await open(cave());
    await play(second, 'south');
    expect(await others(second)).toEqual([]);
  });

  slowTest('no number of later games drops one', async () => {
    const page = await (await visitor()).open(cave());
    await play(page, 'east', ...new Array(12).fill('restart. wait'));
    const games = await others(page);
    expect([games.length, games.at(-1)]).toEqual([12, 'Stone Room, turn 1']);
  });

  slowTest.each([
    ['in a new tab', ['localStorage']],
    ['at a reload', ['localStorage', 'sessionStorage']],
  ])("release 0.1's storage opens whole %s, and moves out of that release's reach", async (_, kinds) => {
    const page = await (await visitor()).open(await hosted(readFileSync(cave())));
    for (const kind of kinds)
      await page.evaluate(
        ([kind, items]) => void Object.assign(globalThis[kind], items),
        [kind, RELEASED[kind]],
      );
    await page.reload();
    expect(await page.locator('.echo').allTextContents()).toEqual(['east', 'save Week One', 'east']);
    await play(page, 'undo', 'south');
    await autosaved(page, 'Old Mine');
    const keys = await page.evaluate(() => Object.keys(localStorage));
    expect(keys.map((key) => JSON.parse(key)[3]).sort()).toEqual(['game', 'save']);
    await type(page, 'restore Week One', 'west');
    await click(page, 'Menu', 'Restore week one');
    expect(await status(page)).toBe('Stone Room Score 0/100 Turn 1');
    await click(page, 'Menu');
    expect(readFileSync(await downloaded(page, 'Download the transcript'), 'utf8')).toContain(
      '> save Week One',
    );
  });
});
