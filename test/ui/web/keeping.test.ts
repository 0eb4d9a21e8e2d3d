import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHROMIUM } from '../../support/browser.ts';
import { questchart, scratch } from '../../support/cli.ts';
import { slowTest } from '../../support/full.ts';
import { describeWith } from '../../support/programs.ts';
import {
  autosaved,
  button,
  cave,
  click,
  downloaded,
  hosted,
  latest,
  openSaveFile,
  room,
  status,
  type,
  visitors,
} from './playing.ts';

/** Leaves room for so many characters. */
const fillStorage = (page, room) =>
  page.evaluate((room) => {
    localStorage.setItem('room', 'x'.repeat(room));
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`other ${size}`, 'x'.repeat(size));
      } catch {
        // A smaller piece may fit.
      }
    }
    localStorage.setItem('room', '');
  }, room);

describeWith('Chromium', CHROMIUM, 'what a published game keeps', () => {
  const visitor = visitors();

  slowTest('a reload goes on with the story and the history, and the transcript still replays', async () => {
    const page = await (await visitor()).open(cave());
    await type(page, 'take lantern', 'save', 'east');
    await page.reload();
    expect(await page.locator('.echo').allTextContents()).toEqual(['take lantern', 'save', 'east']);
    await page.keyboard.press('ArrowUp');
    expect(await page.inputValue('#command')).toBe('east');
    await type(page, 'undo');
    expect(await status(page)).toBe('Cave Mouth Score 0/100 Turn 1');
    await type(page, 'undo', 'redo', 'restore', 'light lantern');
    await click(page, 'Menu');
    const transcript = await downloaded(page, 'Download the transcript');
    expect(readFileSync(transcript, 'utf8')).toMatch(/> take lantern\nTaken[^]*> light lantern\nYou light/);
    expect(questchart(['test', 'cave', transcript])).toMatchObject({ status: 0, stderr: '' });
  });

  slowTest('a long transcript is whole after a reload, and still replays', async () => {
    const page = await (await visitor()).open(cave());
    await type(page, ...new Array(12).fill('east. west. '.repeat(50)));
    await page.reload();
    await click(page, 'east', 'Menu');
    const transcript = await downloaded(page, 'Download the transcript');
    const text = readFileSync(transcript, 'utf8');
    expect(text.length).toBeGreaterThan(150_000);
    expect(text.match(/^> east/gm)).toHaveLength(13);
    expect(questchart(['test', 'cave', transcript])).toMatchObject({ status: 0, stderr: '' });
  });

  slowTest('with no room for the transcript, it says so and keeps the game', async () => {
    const { open } = await visitor();
    const page = await open(cave());
    await fillStorage(page, 100_000);
    await type(page, ...new Array(12).fill('east. west. '.repeat(50)).concat(new Array(30).fill('score')));
    await page.getByText('The game is autosaved, but its transcript is not.').last().waitFor();
    await type(page, 'east');
    await autosaved(page, 'turn\\":1201');
    expect(await status(await open(cave()))).toBe('Stone Room Score 0/100 Turn 1201');
  });

  slowTest('a defeat can be undone after a reload, and after another', async () => {
    const page = await (await visitor()).open(cave());
    const story = readFileSync('test/transcripts/cave/lost-to-the-goblins.txt', 'utf8');
    const lines = story.split('You have lost')[0].match(/(?<=^> ).*/gm);
    await type(page, ...lines.slice(0, -1));
    const before = await status(page);
    await type(page, lines.at(-1));
    expect(await latest(page)).toContain('You have lost');
    await page.reload();
    await type(page, 'score');
    await page.reload();
    await page.getByRole('group', { name: 'The end' }).getByText('undo').click();
    expect(await status(page)).toBe(before);
  });

  async function saveFromMenu(page, name) {
    await click(page, 'Menu');
    await page.getByLabel('Name of the save').fill(name);
    await page.keyboard.press('Enter');
  }

  slowTest('the menu saves, restores and deletes by name', async () => {
    const page = await (await visitor()).open(cave());
    await click(page, 'east');
    await saveFromMenu(page, 'Mr. Big then west');
    expect(await latest(page)).toMatch(/Saved as "Mr\. Big then west"\.$/);
    await click(page, 'west', 'Menu', 'Restore Mr. Big then west');
    expect(await room(page)).toBe('Stone Room');
    await click(page, 'Menu', 'Delete Mr. Big then west', 'Sure? Delete Mr. Big then west', 'Close');
    await type(page, 'saves');
    expect(await latest(page)).toContain('There are no saves yet.');
  });

  slowTest('the menu keeps a name as typed, says what it replaces, and the transcript replays', async () => {
    const page = await (await visitor()).open(cave());
    const names = ['my game', 'to north', 'north', '"north"', 'as Is; east', 'a/b.json'];
    await type(page, 'save', 'east');
    for (const name of names) {
      await saveFromMenu(page, name);
      expect(await latest(page)).toMatch(new RegExp(`Saved as "${name}"\\.$`));
    }
    await type(page, 'south');
    await saveFromMenu(page, 'My Game');
    expect(await latest(page)).toContain('It replaces the earlier save of that name (Stone Room, turn 1).');
    await click(page, 'Menu');
    expect((await page.locator('.saves b').allTextContents()).sort()).toEqual(
      ['cave', 'My Game', ...names.slice(1)].sort(),
    );
    await click(page, 'Restore as Is; east');
    expect(await status(page)).toBe('Stone Room Score 0/100 Turn 1');
    await type(page, 'undo', 'restore', 'save', 'look');
    expect(await room(page)).toBe('Cave Mouth');
    await click(page, 'Menu');
    const transcript = await downloaded(page, 'Download the transcript');
    expect(questchart(['test', 'cave', transcript])).toMatchObject({ status: 0, stderr: '' });
  });

  slowTest('a save file goes to the terminal and comes back, and any other file is refused', async () => {
    const page = await (await visitor()).open(cave());
    await click(page, 'east', 'Menu');
    const there = await downloaded(page, 'Download a save file');
    await click(page, 'Close');
    const cwd = scratch();
    const back = join(cwd, 'back.json');
    questchart(['play', 'cave', '--restore', there], { input: 'south\nsave back.json\n', cwd });
    writeFileSync(back, `\ufeff${readFileSync(back, 'utf8')}`, 'utf16le');
    await openSaveFile(page, back);
    expect(await status(page)).toBe('Old Mine Score 0/100 Turn 2');
    await openSaveFile(page, 'package.json');
    expect(await latest(page)).toContain('"package.json" is not a questchart save.');
    expect(await room(page)).toBe('Old Mine');
  });

  slowTest('two tabs each keep their own game, and a third goes on with the newest', async () => {
    const { open } = await visitor();
    const first = await open(cave());
    await type(first, 'east');
    await autosaved(first, 'Stone Room');
    const second = await open(cave());
    await type(second, 'south');
    await autosaved(first, 'Old Mine');
    await first.reload();
    expect(await room(first)).toBe('Stone Room');
    await type(first, 'east');
    await autosaved(second, 'Crossroads');
    await second.reload();
    expect([await room(first), await room(second)]).toEqual(['Crossroads', 'Old Mine']);
    await Promise.all([first.close(), second.close()]);
    const third = await open(cave());
    expect(await room(third)).toBe('Crossroads');
    await click(third, 'Menu', 'Restore autosave of another tab');
    expect(await room(third)).toBe('Old Mine');
  });

  slowTest("two games of one id keep apart, though each can fetch the other's save", async () => {
    const { open } = await visitor();
    const copy = join(scratch(), 'copy.html');
    copyFileSync(cave(), copy);
    const first = await open(cave());
    await type(first, 'east', 'save');
    await autosaved(first, 'Saved as');
    const second = await open(copy);
    expect(await room(second)).toBe('Cave Mouth');
    await type(second, 'save');
    await type(first, 'west', 'restore');
    expect(await room(first)).toBe('Stone Room');
    await click(second, 'Menu', 'Restore cave, from another copy');
    expect(await room(second)).toBe('Stone Room');
  });

  slowTest('a damaged autosave is reported, and a new game begins', async () => {
    const page = await (await visitor()).open(cave());
    await type(page, 'east');
    await autosaved(page, 'Stone Room');
    await page.evaluate(() => sessionStorage.setItem(sessionStorage.key(0), '{"passages":7}'));
    await page.reload();
    expect(await latest(page)).toBe('No earlier game could be continued. The autosave is damaged.');
    expect(await room(page)).toBe('Cave Mouth');
  });

  slowTest('with storage full it says so once, and plays on', async () => {
    const page = await (await visitor()).open(cave());
    await fillStorage(page, 0);
    await type(page, 'east');
    await page.getByText("This game is not being autosaved. This browser's storage is full.").waitFor();
    await type(page, 'west', 'save');
    expect(await latest(page)).toMatch(/^save\n+This browser's storage is full/);
    await page.evaluate(() => dispatchEvent(new Event('pagehide')));
    expect(await page.getByText('not being autosaved').count()).toBe(1);
  });

  slowTest.each([
    ['allows storage', 'allow-scripts allow-same-origin allow-downloads', 'Saved as "cave".', 0],
    ['blocks storage', 'allow-scripts', 'This browser blocks storage for this page.', 1],
  ])("plays in another origin's sandboxed frame that %s", async (_, sandbox, answer, warnings) => {
    const frameOf = (source) =>
      `<iframe sandbox="${sandbox}" src="${source}" width="640" height="480"></iframe>`;
    const page = await (await visitor()).open(await hosted(frameOf(await hosted(readFileSync(cave())))));
    const [, frame] = page.frames();
    await button(frame, 'Hint').click();
    await frame.getByText('(Ask again for more.)').waitFor();
    expect(await frame.getByText('blocks storage').count()).toBe(warnings);
    await type(frame, 'east', 'save');
    expect(await latest(frame)).toContain(answer);
    expect(await room(frame)).toBe('Stone Room');
  });
});
