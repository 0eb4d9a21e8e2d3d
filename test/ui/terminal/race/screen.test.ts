import { readFileSync, writeFileSync } from 'node:fs';
import { SimulatedClock } from 'xstate';
import { liveryOf } from '../../../../ui/terminal/race/palette.ts';
import { showRace } from '../../../../ui/terminal/race/screen.ts';
import { slowTest } from '../../../support/full.ts';
import { openHeadless } from '../../../support/headless.ts';
import { paletteHex, screenSvg } from '../../../support/screen-svg.ts';

let window;
let clock;
let races;
let left;

async function open(options = {}, size = {}) {
  window = openHeadless(size);
  clock = new SimulatedClock();
  races = [];
  left = undefined;
  const onRace = (actor) => races.push(actor);
  showRace(window.terminal, { seed: '7', clock, onRace, ...options }).then((leaving) => (left = leaving));
  await window.settle();
}
afterEach(() => window.terminal.close());

async function wait(milliseconds) {
  for (let passed = 0; passed < milliseconds; passed += 60) clock.increment(60);
  await window.settle();
}
async function step(count = 1) {
  await window.type('s'.repeat(count));
  await wait(360);
}
const TO_THE_END = 15_000;
const snapshot = () => races.at(-1).getSnapshot();
const range = (length) => Array.from({ length }, (_, index) => index);

/** The field as half-cell pixels. */
const pixels = () =>
  range(window.terminal.rows - 1).flatMap((row) =>
    range(window.terminal.columns).flatMap((x) => {
      const { character, fg, bg } = window.cell(x, row);
      return [
        { x, y: row * 2, colour: character === '▀' ? fg : bg },
        { x, y: row * 2 + 1, colour: character === '▄' ? fg : bg },
      ];
    }),
  );

function isBlue(index) {
  const [red, green, blue] = paletteHex(index ?? 0).match(/\w\w/g);
  return blue === 'ff' && red < 'ff' && red <= green;
}

function extent(found) {
  const [xs, ys] = [found.map(({ x }) => x), found.map(({ y }) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

function envelope(index = 0) {
  const { body, dark } = liveryOf(snapshot().context.sightings[index].colour.hex);
  const all = pixels();
  // The shaded side can share its colour with a basket, so only what lies just beside the body counts.
  const lit = extent(all.filter(({ colour }) => colour === body));
  const beside = ({ x, y }) => x > lit.left && x <= lit.right + 2 && y >= lit.top && y <= lit.bottom;
  const shade = extent(all.filter((pixel) => pixel.colour === dark && beside(pixel)));
  return { top: lit.top, right: Math.max(lit.right, shade.right) };
}
const finishLine = () =>
  extent(pixels().filter(({ y, colour }) => y < 4 && (colour === 16 || colour === 231)));

describe('the picture', () => {
  test.each([
    [80, 24],
    [200, 50],
    [40, 12],
  ])('at %d×%d every cell is blue sky, but for the balloons and the line', async (columns, rows) => {
    await open({}, { columns, rows });
    const line = finishLine();
    const others = pixels().filter(({ x, colour }) => !isBlue(colour) && (x < line.left || x > line.right));
    const balloons = extent(others);
    expect(balloons.bottom).toBe((rows - 1) * 2 - 1);
    expect(balloons.top).toBeGreaterThanOrEqual(rows * 1.5);
    expect(balloons.right).toBeLessThanOrEqual(columns / 10);
    expect(line.left / columns).toBeCloseTo(0.9, 1);
    expect(window.lines().at(-1)).toMatch(/space pause.*q quit/);
  });

  test.each([
    ['pixels', 80, 24],
    ['cells', 133, 41],
  ])('in %s at %d×%d a balloon is where the model has it', async (units, columns, rows) => {
    await open({ units, balloons: 1 }, { columns, rows });
    const start = envelope();
    const line = finishLine().left;
    while (snapshot().value !== 'finished') {
      await step();
      const { course, sightings } = snapshot().context;
      const [{ x, y }] = sightings;
      const { right, top } = envelope();
      const travelled = (x - course.start.x) / (course.finish - course.start.x);
      expect(Math.abs(right - start.right - travelled * (line - start.right))).toBeLessThan(2);
      expect(Math.abs(start.top - top - (y / course.height) * start.top)).toBeLessThanOrEqual(0.5);
      expect(right >= line).toBe(x >= course.finish);
    }
  });

  slowTest('each of several balloons is in its own colour, in the order of the race', async () => {
    await open({ seed: '810' }, { columns: 200, rows: 50 });
    await step(21);
    const order = (of) => range(6).sort((a, b) => of(a) - of(b));
    const { sightings } = snapshot().context;
    expect(order((index) => envelope(index).right)).toEqual(order((index) => sightings[index].x));
    expect(order((index) => -envelope(index).top)).toEqual(order((index) => sightings[index].y));
  });

  slowTest('balloons glide, a cell at a time', async () => {
    await open({ balloons: 1 }, { columns: 100, rows: 16 });
    await step(20);
    await window.press('space');
    const seen = [];
    for (let frame = 0; frame < 36; frame++) {
      clock.increment(30);
      await window.settle();
      seen.push(envelope().right);
    }
    expect(new Set(seen.slice(1).map((x, at) => x - seen[at]))).toEqual(new Set([0, 1]));
  });

  test('without colour, letters tell the balloons apart', async () => {
    await open({ balloons: 4, announce: true }, { columns: 160, rows: 50, env: { NO_COLOR: '1' } });
    await wait(TO_THE_END);
    expect(
      window
        .text()
        .match(/(?<=[ ▀▄█])[A-D](?=[ ▀▄█])/g)
        ?.sort(),
    ).toEqual(['A', 'B', 'C', 'D']);
    expect(window.text()).toContain('The winner is orange (D).');
    expect(window.written()).not.toMatch(/[[;][34]8;5;/);
  });

  slowTest('a resize rescales it and changes nothing else', async () => {
    await open({ balloons: 30, announce: true, notice: 'A notice' });
    await step(40);
    const before = [snapshot(), screenSvg(window)];
    for (const size of ['1 1', '2 2', '300 3', '5 70', '44 9', '200 50']) {
      await window.resize(...size.split(' ').map(Number));
      await window.press('tab', 'tab');
    }
    expect(finishLine().left).toBeGreaterThan(175);
    await window.resize(80, 24);
    expect([snapshot(), screenSvg(window)]).toEqual(before);
  });

  slowTest("the manual's picture is this screen (UPDATE_PICTURES=1 redraws it)", async () => {
    await open({ seed: '423' }, { columns: 100, rows: 28 });
    await wait(9000);
    if (process.env.UPDATE_PICTURES) writeFileSync('docs/pictures/race.svg', screenSvg(window));
    expect(screenSvg(window)).toBe(readFileSync('docs/pictures/race.svg', 'utf8'));
  });
});

describe('keys', () => {
  test('a race starts by itself, and space pauses and resumes it', async () => {
    await open();
    await wait(1800);
    await window.press('space');
    await wait(3000);
    expect(window.lines()[0]).toContain('seed 7 · step 3 · paused');
    expect(window.lines().at(-1)).toContain('space resume');
    await window.press('space');
    await wait(360);
    expect(snapshot().context.steps).toBe(4);
  });

  test('a pause before the start holds', async () => {
    await open();
    await window.press('space');
    await wait(3000);
    expect(window.lines()[0]).toContain('step 0 · paused');
  });

  test('plus and minus change the speed', async () => {
    await open();
    await window.press('+', '+', '+', '-');
    expect(window.lines()[0]).toContain('speed ×4');
  });

  slowTest('r runs the same race again, and n another', async () => {
    await open();
    await wait(TO_THE_END);
    const first = screenSvg(window);
    await window.press('R');
    expect(window.lines()[0]).toContain('seed 7 · step 0 · ready');
    await wait(TO_THE_END);
    expect(screenSvg(window)).toBe(first);
    await window.press('n');
    expect(window.lines()[0]).toMatch(/seed \d{6} · step 0/);
    expect(races.map((race) => race.getSnapshot().status)).toEqual(['stopped', 'stopped', 'active']);
  });

  test('tab calls the side pane, which has each phase, altitude and target', async () => {
    await open();
    await step(10);
    expect(window.text()).not.toContain('target');
    await window.press('tab');
    for (const { colour, phase, y, target } of snapshot().context.sightings) {
      expect(window.text()).toMatch(new RegExp(`${colour.name} +${phase} +${y} +${target} │`));
    }
    expect(finishLine().right).toBeLessThan(window.lines()[0].indexOf('┌'));
  });

  test('the side pane scrolls to the last balloon and no further', async () => {
    await open({ balloons: 50 });
    await window.press('tab', 'up', 'down');
    expect(window.text()).toContain('2–20 of 50');
    await window.press('pagedown', 'pagedown', 'pagedown', 'up');
    expect(window.text()).toContain('31–49 of 50');
  });

  test.each([
    ['m', 'menu'],
    ['escape', 'menu'],
    ['q', 'quit'],
  ])('%s leaves for %s, and nothing of the race stays', async (key, leaving) => {
    await open();
    await wait(2000);
    await window.press('x');
    expect(left).toBeUndefined();
    await window.press(key);
    window.terminal.draw();
    await window.resize(80, 24);
    await wait(2000);
    expect(left).toBe(leaving);
    expect(window.terminal.screen.children).toEqual([]);
    expect(pixels().filter(({ colour }) => colour !== undefined)).toEqual([]);
  });
});

describe('the end', () => {
  test('the last frame stays until a key is pressed, and names no winner', async () => {
    await open();
    await wait(60_000);
    expect(window.text()).toContain('The race is over.');
    expect(window.text()).not.toMatch(/winner|orange/);
    expect(left).toBeUndefined();
    await window.press('x');
    expect(left).toBe('menu');
  });

  test('a tie is announced in full, even in a narrow sky', async () => {
    await open({ seed: '4', announce: true }, { columns: 36 });
    await wait(TO_THE_END);
    expect(window.text()).toMatch(/It is a tie between purple, pink[^]*and magenta\./);
  });

  test('announcing names the winner', async () => {
    await open({ announce: true });
    await wait(TO_THE_END);
    expect(window.text()).toContain('The winner is orange.');
  });
});

test('a watcher hears of every actor, and the display follows the events that it sends', async () => {
  const actors = [];
  const inspect = ({ type, actorRef }) => type === '@xstate.actor' && actors.push(actorRef.id);
  await open({ balloons: 2, hold: true, inspect, notice: 'See \x1b[2J{bold}here' });
  await wait(3000);
  expect(actors.sort()).toEqual(['1', '2', 'race']);
  expect(window.lines()[0]).toContain('step 0 · ready');
  expect(window.lines()[1]).toContain('See [2J{bold}here');
  races[0].send({ type: 'step' });
  await window.shows('step 1 · paused');
});
