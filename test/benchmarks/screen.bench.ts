import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openAdventure, TO_THE_CHAMBER } from '../ui/terminal/adventure/playing.ts';
import { median, percentile, report } from './measure.ts';

process.env.QUESTCHART_HOME = mkdtempSync(join(tmpdir(), 'questchart-'));

const RUNS = 200;
const WARM_UP = 40;
const KEYS = {
  'a letter': ['x', '\x7f'],
  'Enter, with its turn and autosave': ['west\r', 'east\r'],
  'a page back or on': ['\x1b[5~', '\x1b[6~'],
};

/** From the key's bytes coming in to the frame's bytes having been written. */
async function keyToFrame(columns, rows, scrollback) {
  const screen = await openAdventure('cave', { columns, rows });
  await screen.play(...TO_THE_CHAMBER);
  for (let line = 0; line < scrollback; line += 2)
    screen.runner.notify(`Line ${line}, long enough to be wrapped in a narrow story pane.`);
  await screen.play('look');
  const { terminal } = screen;
  const { draw } = terminal;
  const results = {};
  for (const [what, keys] of Object.entries(KEYS)) {
    const times = [];
    for (let run = 0; run < WARM_UP + RUNS; run++) {
      const drawn = new Promise(
        (resolve) => (terminal.draw = (cursor) => (draw(cursor), resolve(performance.now()))),
      );
      const start = performance.now();
      screen.input.emit('data', Buffer.from(keys[run % 2]));
      times.push((await drawn) - start);
      await screen.settle();
    }
    results[what] = times.slice(WARM_UP);
  }
  terminal.close();
  return results;
}

for (const [columns, rows] of [
  [80, 24],
  [200, 50],
]) {
  const fresh = await keyToFrame(columns, rows, 0);
  const long = await keyToFrame(columns, rows, 10_000);
  for (const what of Object.keys(KEYS)) {
    const slowest = percentile(long[what], 0.95);
    const target = [`under 16 ms at the 95th percentile (${slowest.toFixed(1)})`, slowest < 16];
    const title = `${columns}×${rows}, ${what}, 10,000 lines of scrollback`;
    report(title, median(long[what]), 'ms', 'none added', median(fresh[what]), target);
  }
}
rmSync(process.env.QUESTCHART_HOME, { recursive: true });
