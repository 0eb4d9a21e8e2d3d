import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CHROMIUM, launchBrowser } from '../support/browser.ts';
import { median, percentile, report } from './measure.ts';

if (!CHROMIUM) throw new Error('This benchmark needs Chromium, on PATH or in CHROME_PATH.');

const folder = mkdtempSync(join(tmpdir(), 'questchart-'));
const browser = await launchBrowser();
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1440, height: 900 } };

function publish(name, ...flags) {
  const path = join(folder, `${name}.html`);
  execFileSync(process.execPath, [
    'dist/questchart.js',
    'publish',
    'cave',
    '--seed',
    '1',
    '--out',
    path,
    ...flags,
  ]);
  return path;
}

/** Milliseconds from the start of loading to the first paint with `selector` in it, in a browser with no cache. */
async function loadTime(path, selector, device, slowdown) {
  const page = await browser.newPage(device);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.goto(pathToFileURL(path).href);
  // Both pages paint nothing before their script has run, so the first paint is the one.
  const time = await page.evaluate(
    (selector) =>
      new Promise((resolve, reject) => {
        if (!document.querySelector(selector)) reject(new Error(`There is no ${selector}.`));
        new PerformanceObserver((list) => {
          for (const { startTime } of list.getEntriesByName('first-contentful-paint')) resolve(startTime);
        }).observe({ type: 'paint', buffered: true });
      }),
    selector,
  );
  await page.close();
  return time;
}

/** Runs in the page: milliseconds from Enter until the frame with the reply has been drawn, after `turns` turns. */
async function replyTimes(turns) {
  const lines = ['take lantern', 'east', 'examine stone', 'south', 'undo', 'look', 'west', 'drop lantern'];
  const box = document.getElementById('command');
  const turn = () => Number(/\d+$/.exec(document.querySelector('.status').textContent));
  let count = 0;
  function type(line = lines[count++ % lines.length]) {
    box.value = line;
    box.dispatchEvent(new Event('input'));
  }
  const enter = () => box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
  const play = (line = undefined) => (type(line), enter());
  // Many commands to a line get there sooner. Single ones then fill the story as a player's would.
  for (let round = 0; round < turns / 50; round++) play('east. west. '.repeat(25));
  for (let round = 0; round < turns / 16; round++) play();
  if (turn() < turns) throw new Error('The game has stopped taking turns.');
  const times = [];
  while (times.length < 240) {
    type();
    // The line is drawn first, as when it is typed. Starting within a frame leaves out the wait for the next refresh.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const start = performance.now();
    enter();
    await scheduler.postTask(() => {}, { priority: 'user-blocking' });
    times.push(performance.now() - start);
  }
  return times;
}

try {
  const [bare, cave, charted] = [
    publish('bare', '--no-hints'),
    publish('cave'),
    publish('charted', '--charts'),
  ];
  const kB = (path) => statSync(path).size / 1000;
  for (const [what, path, most] of [
    ['the cave with hints', cave, 500],
    ['with charts too', charted, 900],
  ])
    report(what, kB(path), 'kB', 'with neither', kB(bare), [`at most ${most} kB`, kB(path) <= most]);

  const empty = join(folder, 'empty.html');
  writeFileSync(empty, '<!doctype html><p>Empty</p>');
  for (const [name, device, slowdown] of [
    ['a phone', PHONE, 1],
    ['a desktop', DESKTOP, 1],
    ['a phone slowed fourfold', PHONE, 4],
  ]) {
    const [prompts, empties] = [[], []];
    for (let run = 0; run < 9; run++) {
      prompts.push(await loadTime(cave, '#command', device, slowdown));
      empties.push(await loadTime(empty, 'p', device, slowdown));
    }
    const [prompt, baseline] = [median(prompts), median(empties)];
    const target = slowdown === 1 ? ['at most 3 ×', prompt <= 3 * baseline] : ['within 1 s', prompt <= 1000];
    report(`first prompt on ${name}`, prompt, 'ms', 'an empty page', baseline, target);
  }

  const page = await browser.newPage(DESKTOP);
  await page.goto(pathToFileURL(cave).href);
  const early = percentile(await page.evaluate(replyTimes, 0), 0.95);
  const late = percentile(await page.evaluate(replyTimes, 5000), 0.95);
  report('command to reply after 5,000 turns, 95th percentile', late, 'ms', 'in a new game', early, [
    'under 16 ms',
    late < 16,
  ]);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
