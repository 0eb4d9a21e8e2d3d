import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHROMIUM } from '../../support/browser.ts';
import { questchart, scratch } from '../../support/cli.ts';
import { slowTest } from '../../support/full.ts';
import { describeWith } from '../../support/programs.ts';
import { button, cave, click, downloaded, hosted, latest, status, type, visitors } from './playing.ts';

const room = (page) => page.locator('.room').textContent();
const autosaved = (page, text) =>
  page.waitForFunction((text) => Object.values(localStorage).some((json) => json.includes(text)), text);

async function openSaveFile(page, path) {
  const passages = await page.locator('.passage').count();
  await click(page, 'Menu');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(page, 'Open a save file')]);
  await chooser.setFiles(path);
  await page.locator('.passage').nth(passages).waitFor();
}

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

  slowTest('a transcript too long to keep starts again at the reload, and still replays', async () => {
    const page = await (await visitor()).open(cave());
    await type(page, ...new Array(12).fill('east. west. '.repeat(50)));
    await page.reload();
    await click(page, 'east', 'Menu');
    const transcript = await downloaded(page, 'Download the transcript');
    expect(readFileSync(transcript, 'utf8').match(/^> .*|This is turn \d+/gm)).toEqual([
      'This is turn 1200',
      '> east',
    ]);
    expect(questchart(['test', 'cave', transcript])).toMatchObject({ status: 0, stderr: '' });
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

  slowTest('the menu saves, restores and deletes by name', async () => {
    const page = await (await visitor()).open(cave());
    await click(page, 'east', 'Menu');
    await page.getByLabel('Name of the save').fill('Mr. Big then west');
    await page.keyboard.press('Enter');
    expect(await latest(page)).toMatch(/Saved as "Mr Big-then west"\.$/);
    await click(page, 'west', 'Menu', 'Restore mr big-then west');
    expect(await room(page)).toBe('Stone Room');
    await click(page, 'Menu', 'Delete mr big-then west', 'Sure? Delete mr big-then west', 'Close');
    await type(page, 'saves');
    expect(await latest(page)).toContain('There are no saves yet.');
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
    await page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`other ${size}`, 'x'.repeat(size));
        } catch {
          // A smaller piece may fit.
        }
      }
    });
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
