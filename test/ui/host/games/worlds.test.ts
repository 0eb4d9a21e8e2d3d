import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHIPPED_WORLDS } from '../../../../ui/host/games/worlds.ts';
import { edited, read, SAMPLE } from '../../../src/world-file/sample.ts';
import { jsonLines, questchart, scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';

function playFile(name, contents, flags = ['--plain'], asked = name) {
  const cwd = scratch();
  writeFileSync(join(cwd, name), contents);
  return questchart(['play', asked, '--seed', '1', ...flags], { cwd, input: 'north\nx buns\n' });
}

slowTest('the start menu describes the lighthouse as its file does', () => {
  const { id, title, about } = read(readFileSync('machines/worlds/lighthouse.yaml', 'utf8')).definition;
  expect(SHIPPED_WORLDS.at(-1)).toEqual({ id, title, about });
  expect(questchart(['play', 'Lighthouse', '--plain'], { cwd: scratch() })).toMatchObject({
    status: 0,
    stderr: '',
  });
});

slowTest('a file plays the same in every encoding, and under any extension', () => {
  const clean = playFile('world.yaml', SAMPLE);
  expect(clean).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining('crème buns') });
  const wide = Buffer.from(`\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(playFile('My World.YML', wide)).toEqual(clean);
  expect(playFile('world.txt', Buffer.from(wide).swap16())).toEqual(clean);
  expect(playFile('world', Buffer.from(SAMPLE, 'latin1'))).toEqual({
    ...clean,
    stderr: expect.stringContaining('read as Windows-1252'),
  });
});

test('errors go to standard error with their places, and the status is 2', () => {
  expect(playFile('world.yaml', edited(['north: kitchen', 'north: kitchn']))).toEqual({
    status: 2,
    stdout: '',
    stderr: `world.yaml:20:14: error: There is no room "kitchn". Did you mean "kitchen"?
          north: kitchn
                 ^
world.yaml has 1 error.
`,
  });
});

test('warnings stay out of JSON output', () => {
  const { status, stdout, stderr } = playFile('world.yaml', edited(['  attic:', '  tower:\n  attic:']), [
    '--json',
  ]);
  expect(status).toBe(0);
  expect(stderr).toMatch(/^world\.yaml:\d+:3: warning: The room "tower"/);
  expect(jsonLines(stdout)).toHaveLength(3);
});

test.each(['wrold.yaml', 'world', 'world.yml'])('asking for %s suggests the file that is there', (asked) => {
  expect(playFile('world.yaml', SAMPLE, [], asked)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "world.yaml"?'),
  });
});
