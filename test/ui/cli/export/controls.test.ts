import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { printable } from '../../../../src/text/printable.ts';
import { questchart, scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';

const TEXT = 'a\u009b31m \\\u0085 \u007f \u001b[2J \u2028 \u202e b';
const LONG = `${TEXT}\n${TEXT.repeat(9)}`;
const cwd = scratch();
writeFileSync(
  join(cwd, 'w.json'),
  JSON.stringify({
    format: 1,
    id: 'w',
    title: TEXT,
    player: { in: 'hall' },
    rooms: { hall: { name: TEXT, description: LONG } },
    puzzles: [
      {
        id: 'bell',
        initial: 'still',
        states: { still: { on: { 'did.wait': { target: 'rung', actions: { say: TEXT } } } }, rung: {} },
      },
    ],
  }),
);

function exported(format, ...flags) {
  const { stdout, stderr, status } = questchart(['export', 'w.json', '--format', format, ...flags], { cwd });
  expect({ status, stderr }).toMatchObject({ status: 0 });
  expect(stdout).toBe(printable(stdout));
  return stdout;
}

test.each(['yaml', 'json'])('%s escapes what a terminal would obey, and reads back the same', (format) => {
  expect(parse(exported(format))).toMatchObject({ title: TEXT, rooms: { hall: { description: LONG } } });
});

test('xstate escapes them too', () => {
  expect(JSON.stringify(JSON.parse(exported('xstate', '--machine', 'bell')))).toContain(JSON.stringify(TEXT));
});

slowTest('pictures leave them out', () => {
  exported('map');
  for (const format of ['svg', 'mermaid', 'scxml']) exported(format, '--machine', 'bell');
});
