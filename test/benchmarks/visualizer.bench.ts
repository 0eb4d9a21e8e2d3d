import { createActor, createMachine } from 'xstate';
import { ForeignApp } from '../../inspector/adapters/apps/foreign-app.ts';
import { watchGame } from '../../inspector/adapters/games/watch-game.ts';
import { watchRace } from '../../inspector/adapters/games/watch-race.ts';
import { Journal } from '../../inspector/journal/journal.ts';
import { race } from '../../machines/race.ts';
import { USUAL_RACE } from '../../machines/race/course.ts';
import { cave } from '../../machines/worlds/cave.ts';
import { house } from '../../machines/worlds/house.ts';
import { startServer } from '../../visualizations/server/server.ts';
import { CHROMIUM, launchBrowser, openPage } from '../support/browser.ts';
import { newGame } from '../support/game.ts';
import { generated } from '../visualizations/chart/generated.ts';
import { median, percentile, report } from './measure.ts';

if (!CHROMIUM) throw new Error('This benchmark needs Chromium, on PATH or in CHROME_PATH.');

const journal = new Journal();
const server = await startServer({ journal, folder: 'dist/page', port: 0 });
const browser = await launchBrowser();
const breathe = () => new Promise((wake) => setTimeout(wake, 30));
const heapMb = () => (globalThis.gc(), process.memoryUsage().heapUsed / 1e6);

/** Milliseconds from calling `act` until the page has drawn a frame in which `selector` holds `text`. */
async function timeUntil(page, selector, text, act) {
  await page.evaluate(
    ([selector, text]) => {
      globalThis.seen = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (![...document.querySelectorAll(selector)].some((each) => each.textContent.includes(text)))
            return;
          observer.disconnect();
          // The page changes in an animation frame, so the next task comes after that frame is painted.
          setTimeout(() => resolve(Date.now()));
        });
        observer.observe(document.body, {
          subtree: true,
          childList: true,
          attributes: true,
          characterData: true,
        });
      });
    },
    [selector, text],
  );
  const start = Date.now();
  act();
  return (await page.evaluate(() => globalThis.seen)) - start;
}

const ACTIVE = 'main .canvas .state[data-mark=active] > .name';

async function highlights(page, game) {
  const times = [];
  for (let round = 0; round < 50; round++) {
    for (const [line, state] of [
      ['eat chocolate', 'strong'],
      ['undo', 'weak'],
    ]) {
      times.push(await timeUntil(page, ACTIVE, state, () => game.send(line)));
      await breathe();
    }
  }
  return percentile(times, 0.95);
}

/** Milliseconds from the start of loading until `selector` exists. */
async function loadTime(address, selector) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript((selector) => {
    globalThis.seen = new Promise((resolve) =>
      new MutationObserver(() => document.querySelector(selector) && resolve(performance.now())).observe(
        document,
        { subtree: true, childList: true },
      ),
    );
  }, selector);
  await page.goto(address);
  const time = await page.evaluate(() => globalThis.seen);
  await page.close();
  return time;
}
async function medianLoad(address, selector) {
  const times = [];
  for (let run = 0; run < 5; run++) times.push(await loadTime(address, selector));
  return median(times);
}

/** Plays in bursts, between which the server can send. Gives the time spent, not waited, in µs a line. */
async function play(game, lines) {
  const LINES = ['north', 'take all', 'east', 'south', 'drop all', 'west', 'wait'];
  const before = process.cpuUsage();
  for (let line = 0; line < lines; line++) {
    game.send(LINES[line % LINES.length]);
    if (line % 200 === 0) await breathe();
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / lines;
}

/** In a new tab each time, so the time includes loading the page and starting elk. */
async function largeChartTime(config) {
  const own = new Journal();
  const snapshot = { value: createActor(createMachine(config)).getSnapshot().value };
  new ForeignApp(own).register({ session: 'large', definition: JSON.stringify(config), snapshot });
  const host = await startServer({ journal: own, folder: 'dist/page', port: 0 });
  try {
    return await medianLoad(host.pageAddress, ACTIVE);
  } finally {
    await host.close();
  }
}

try {
  const game = newGame(cave);
  watchGame(journal, game);
  const bare = await medianLoad(`${server.pageAddress}icon.svg`, 'svg');
  const first = await medianLoad(server.pageAddress, 'main .canvas .state');
  report('first chart', first, 'ms', 'loading a bare icon', bare, ['within 1 s', first < 1000]);
  for (const [shape, widths] of [
    ['four deep', [5, 3, 3, 3]],
    ['side by side', [200]],
  ]) {
    const time = await largeChartTime(generated(...widths));
    report(`a chart of 200 states, ${shape}`, time, 'ms', 'the cave’s first chart', first, [
      'within 1 s',
      time < 1000,
    ]);
  }

  const { page } = await openPage(browser, server.pageAddress);
  await page.waitForFunction(() => document.querySelectorAll('.tile svg').length === 8);
  const fresh = await highlights(page, game);
  const frame = await page.evaluate(async () => {
    const tick = () => new Promise(requestAnimationFrame);
    const start = await tick();
    for (let count = 1; count < 30; count++) await tick();
    return ((await tick()) - start) / 30;
  });
  report('command to highlight, 95th percentile', fresh, 'ms', 'one idle frame', frame, [
    'under 50 ms',
    fresh < 50,
  ]);

  // A turn is at least four events, and the page is left to take them all in.
  for (let turn = 0; turn < 25_000; turn++) {
    game.send('wait');
    if (turn % 100 === 0) await breathe();
  }
  await timeUntil(page, '.passage', 'inventory', () => game.send('inventory'));
  const worn = await highlights(page, game);
  report('the same after 100,000 events', worn, 'ms', 'a fresh page', fresh, ['under 50 ms', worn < 50]);
  const back = await timeUntil(page, 'header', 'Looking back', () => void page.keyboard.press('['));
  report('stepping back after them', back, 'ms', 'one idle frame', frame);
  const late = await medianLoad(server.pageAddress, 'main .canvas .state');
  report('first chart in a tab opened after them', late, 'ms', 'a new game', first, [
    'within 1 s',
    late < 1000,
  ]);

  async function raceSteps(balloons) {
    const actor = createActor(race, { input: { ...USUAL_RACE, seed: '7', balloons } });
    await timeUntil(page, '.machines', `× ${balloons.toLocaleString('en')}`, () => watchRace(journal, actor));
    actor.start();
    const times = [];
    for (let step = 1; !actor.getSnapshot().matches('finished'); step++) {
      await breathe();
      times.push(await timeUntil(page, '.why h2', `Step ${step}`, () => actor.send({ type: 'step' })));
    }
    return { time: percentile(times, 0.95), pace: actor.getSnapshot().context.course.stepTime };
  }
  const [few, many] = [await raceSteps(6), await raceSteps(1000)];
  const pace = [`within the race's own ${many.pace} ms a step`, many.time < many.pace];
  report('step to page with 1,000 balloons, 95th percentile', many.time, 'ms', '6 balloons', few.time, pace);

  const [alone, watched] = [newGame(house), newGame(house)];
  await play(alone, 10_000);
  const without = await play(alone, 20_000);
  watchGame(journal, watched);
  await play(watched, 10_000);
  const early = heapMb();
  const withTab = await play(watched, 20_000);
  report('processor time a line of the house, with a tab open', withTab, 'µs', 'no inspector', without);
  await play(watched, 70_000);
  const end = heapMb();
  report('heap after 100,000 lines, with a tab open', end, 'MB', 'after 10,000', early, [
    'flat',
    end < early * 1.1,
  ]);
} finally {
  await browser.close();
  await server.close();
}
