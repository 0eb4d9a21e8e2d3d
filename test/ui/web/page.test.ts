import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { readTranscript } from '../../../src/transcript/read.ts';
import { CHROMIUM } from '../../support/browser.ts';
import { scratch } from '../../support/cli.ts';
import { slowTest } from '../../support/full.ts';
import { describeWith } from '../../support/programs.ts';
import {
  button,
  cave,
  click,
  hosted,
  latest,
  offered,
  PHONE,
  published,
  status,
  tap,
  type,
  violations,
  visitors,
} from './playing.ts';

const TRANSCRIPTS = readdirSync('test/transcripts', { recursive: true }).filter((name) =>
  /\.txt$/.test(name),
);
const SAMPLE = join('cave', 'won-by-the-sword.txt');

const linesOf = (text) =>
  text
    .split('\n')
    .map((line) => line.trimEnd())
    .filter(Boolean);

/** Runs in the page: types each line, and reads each reply off the story. */
async function playAll(inputs) {
  const box = document.getElementById('command');
  const read = () =>
    [...document.querySelectorAll('.chunk:last-child > :last-child > :not(.echo)')]
      .map((line) => line.textContent)
      .join('\n');
  const replies = [];
  for (const input of inputs) {
    if (input !== null) {
      box.value = input;
      box.dispatchEvent(new Event('input'));
      box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
    }
    // Awaiting lets observers see each line's changes apart.
    replies.push(await read());
  }
  return replies;
}

describeWith('Chromium', CHROMIUM, 'a published game', () => {
  const visitor = visitors();
  const open = async (place, options) => (await visitor(options)).open(place);

  for (const name of TRANSCRIPTS) {
    (name === SAMPLE ? test : slowTest)(`says what the terminal does in ${name}`, async () => {
      const { heading, entries } = readTranscript(readFileSync(`test/transcripts/${name}`, 'utf8'));
      const { world, seed, input, directions } = heading;
      const page = await open(
        published(world, '--seed', seed, '--input', input, '--directions', directions),
        PHONE,
      );
      const replies = await page.evaluate(
        playAll,
        entries.map((entry) => entry.input),
      );
      expect(replies.map(linesOf)).toEqual(entries.map(({ expected }) => expected.map(({ text }) => text)));
    });
  }

  slowTest('is played by tapping on a phone, with a map that grows', async () => {
    const page = await open(cave(), PHONE);
    await button(page, 'east').waitFor();
    expect(await offered(page)).toEqual(['east', 'brass lantern', 'look', 'wait', 'chocolate']);
    await tap(page, 'Map', 'brass lantern', 'take');
    await page.waitForFunction(() => document.querySelectorAll('.fp-room').length === 1);
    await tap(page, 'east');
    await page.waitForFunction(() => document.querySelectorAll('.fp-room').length === 2);
    expect(await status(page)).toBe('Stone Room Score 0/100 Turn 2');
    expect(await page.evaluate(() => document.activeElement.id)).not.toBe('command');
    await tap(page, 'Undo');
    expect(await status(page)).toBe('Cave Mouth Score 0/100 Turn 1');
  });

  slowTest('answers a line, and a call for a hint, before the rest of the file has come', async () => {
    const [start, rest] = readFileSync(cave(), 'utf8').split(/(?=<script type="text\/plain" id="hints">)/);
    const body = new PassThrough();
    body.write(start);
    const page = await (await visitor()).context.newPage();
    await page.goto(await hosted(body), { waitUntil: 'commit' });
    await type(page, 'east');
    expect(await status(page)).toBe('Stone Room Score 0/100 Turn 1');
    await click(page, 'Hint');
    body.end(rest);
    await page.getByText('(Ask again for more.)').waitFor();
  });

  slowTest('fits a typed map to a phone, and says it in words too', async () => {
    const page = await open(cave(), PHONE);
    await type(page, 'e. e. e', 'map');
    const drawing = page.getByRole('img', { name: 'Map' });
    expect(await drawing.evaluate((pre) => pre.scrollWidth - pre.clientWidth)).toBe(0);
    expect(await page.locator('pre + p').textContent()).toMatch(/^Dragon's Lair \(you are here\): north/);
  });

  slowTest('lets one thing be tapped onto another', async () => {
    const page = await open(cave(), PHONE);
    await tap(page, 'east', 'east', 'east', 'chocolate', 'give to…', 'dragon');
    expect(await latest(page)).toMatch(/^give chocolate to dragon\n+The dragon/);
  });

  slowTest("takes the house's letters, and a tap for an answer", async () => {
    const page = await open(published('house', '--seed', '1'), PHONE);
    await type(page, 'p', '1', 'm');
    expect(await offered(page)).toEqual(['north', 'east', 'cancel']);
    await tap(page, 'east');
    expect(await status(page)).toBe('Hall Turn 2');
    await type(page, 's');
    await tap(page, 'Undo');
    expect(await status(page)).toBe('Dining Room Turn 1');
    await type(page, 'q');
    await tap(page, 'play on');
    expect(await offered(page)).toContain('candlestick');
  });

  slowTest('keeps the reply and the prompt in sight above a keyboard', async () => {
    const page = await open(cave(), PHONE);
    await tap(page, 'Map', 'east');
    await page.tap('#command');
    await page.setViewportSize({ width: 375, height: 320 });
    await page.keyboard.type('eat ch');
    await tap(page, 'chocolate', 'Send');
    const [reply, story, prompt] = await Promise.all(
      ['.chunk:last-child > :last-child', '.story', '#command'].map((part) =>
        page.locator(part).boundingBox(),
      ),
    );
    expect(await latest(page)).toContain('You feel stronger.');
    expect(reply.y).toBeGreaterThanOrEqual(story.y - 1);
    expect(reply.y + reply.height).toBeLessThanOrEqual(prompt.y);
    expect(prompt.y + prompt.height).toBeLessThan(320);
    expect(await page.evaluate(() => document.activeElement.id)).toBe('command');
  });

  slowTest('is played by keyboard alone, with completion and history, and Tab is no trap', async () => {
    const page = await open(cave());
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.keyboard.type('take lan');
    await press('Tab');
    expect(await page.inputValue('#command')).toBe('take lantern ');
    await press('Enter', 'z', 'Enter', 'ArrowUp', 'ArrowUp');
    expect(await page.inputValue('#command')).toBe('take lantern ');
    await press('Escape', 'Tab', 'Enter');
    expect(await status(page)).toBe('Stone Room Score 0/100 Turn 3');
    await press('Tab', 'Tab', 'Tab', 'Enter');
    await page.locator('[aria-label=stone] :focus').waitFor();
    await press('Enter');
    expect(await latest(page)).toMatch(/^examine stone/);
    await press('w', 'Enter', 'Shift+Tab', 'Shift+Tab', 'Enter');
    expect(await status(page)).toMatch(/^Cave Mouth/);
    await page.getByRole('dialog').waitFor();
    await press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });

  slowTest('adds each reply once to its one live region, without the command', async () => {
    const page = await open(cave());
    expect(await page.getAttribute('#command', 'aria-describedby')).toBe('passage-1');
    await page.evaluate(() => {
      globalThis.heard = [];
      const spoken = (node) =>
        [...node.querySelectorAll('p:not([aria-hidden])')].map((line) => line.textContent);
      new MutationObserver((changes) => {
        for (const { addedNodes, type } of changes)
          globalThis.heard.push(...(type === 'childList' ? [...addedNodes].flatMap(spoken) : [type]));
      }).observe(document.querySelector('[role=log]'), {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });
    // Enough that the oldest replies leave the story, which must not move the others.
    const waits = new Array(250).fill('z');
    await page.evaluate(playAll, ['take lantern', ...waits]);
    await click(page, 'Map', 'Menu', 'Close');
    expect(await page.getAttribute('#command', 'aria-describedby')).toBeNull();
    expect(await page.evaluate(() => globalThis.heard)).toEqual([
      'Taken.',
      ...waits.map(() => 'Time passes.'),
    ]);
    expect(await page.locator('.passage').count()).toBe(200);
    expect(await page.locator('[aria-live], [role=log], [role=status], [role=alert], output').count()).toBe(
      1,
    );
  });

  slowTest.each([
    ['a desktop', 'light', {}],
    ['a desktop', 'dark', {}],
    ['a phone', 'light', PHONE],
    ['a phone', 'dark', PHONE],
  ])('satisfies axe-core on %s, %s', async (_, colorScheme, device) => {
    const page = await open(cave(), { ...device, colorScheme });
    await button(page, 'east').waitFor();
    expect(await violations(page)).toEqual([]);
    await type(page, 'save', 'e', 'eat chocolate', 'move stone', 'up', 'map');
    await click(page, 'Map', 'stone');
    expect(await violations(page)).toEqual([]);
    await click(page, 'Menu');
    await page.click('summary');
    expect(await violations(page)).toEqual([]);
  });

  slowTest('works out hints in a worker', async () => {
    const page = await open(cave());
    await click(page, 'Hint');
    await page.getByText('(Ask again for more.)').waitFor();
    expect(page.workers()).toHaveLength(1);
  });

  slowTest('knows of no way to win if the worker overflows its stack, and plays on', async () => {
    const path = join(scratch(), 'deep.html');
    const worker = gzipSync('const deep = () => 1 + deep(); onmessage = deep;').toString('base64');
    writeFileSync(path, readFileSync(cave(), 'utf8').replace(/(?<=id="hints">)[^<]*/, worker));
    const page = await open(path);
    for (const times of [1, 2]) {
      await type(page, 'hint');
      await page
        .getByText('There may still be one.')
        .nth(times - 1)
        .waitFor();
    }
  });

  slowTest('has no hints where the author left them out', async () => {
    const page = await open(published('cave', '--no-hints'));
    await type(page, 'hint');
    expect(await latest(page)).toContain('This game has no hints.');
    expect(await button(page, 'Hint').count()).toBe(0);
  });

  slowTest("shows an author's markup as text", async () => {
    const text = '</script></title><!--<script>"><img src=x> &amp; $& é 龍';
    const world = {
      format: 1,
      id: 'markup',
      title: text,
      about: text,
      player: { in: 'hall' },
      rooms: { hall: { name: text, description: text } },
      things: { tag: { in: 'hall', name: '<img src=x> tag' } },
    };
    const path = join(scratch(), 'markup.json');
    writeFileSync(path, JSON.stringify(world));
    const page = await open(published(path));
    await type(page, text);
    await click(page, '<img src=x> tag', 'take', 'Menu');
    expect(await page.title()).toBe(text);
    for (const part of [
      'h1',
      '.passage h2',
      '.passage [data-style=plain]',
      '.echo',
      'dialog h2',
      '.fp-room title',
    ])
      expect(await page.locator(part).first().textContent()).toContain(text);
    expect(await page.locator('img').count()).toBe(0);
  });
});
