import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { questchart, scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';
import { cave, published } from '../../web/playing.ts';

const read = (path) => readFileSync(path, 'utf8');

test('the cave, with its hints, is within its budget of 500 kB', () => {
  expect(readFileSync(cave()).length).toBeLessThanOrEqual(500_000);
});

test('a page holds its licences, and nothing of the story that a glance could read', () => {
  const page = read(cave());
  expect(page).toContain('<title>The Cave</title>');
  for (const name of ['preact', 'seedrandom', 'xstate']) expect(page).toMatch(new RegExp(`\n${name} \\d`));
  expect(page).toContain(read('LICENSE'));
  expect(page).not.toMatch(/moneybag|goblin|Ferns hang/i);
});

test("the cave's page is all ASCII, which a browser reads sooner", () => {
  expect(read(cave()).match(/[\x80-\uffff]/g)).toBeNull();
});

slowTest('it replaces its own page, but not once that has been edited, nor any other file', () => {
  const cwd = scratch();
  const path = join(cwd, 'house.html');
  const overwriting = (text) => {
    writeFileSync(path, text);
    const { status, stderr } = questchart(['publish', 'house'], { cwd });
    return { status, stderr, isKept: read(path) === text };
  };
  const refusal = (cause) => ({ status: 2, stderr: expect.stringContaining(cause), isKept: true });
  expect(overwriting('<h1>Mine</h1>')).toEqual(refusal('house.html was not made by questchart publish'));
  expect(overwriting(read(cave()).replace('The Cave', 'My Cave'))).toEqual(refusal('has been edited'));
  expect(overwriting(read(cave()).replaceAll('\n', '\r\n'))).toEqual({
    status: 0,
    stderr: '',
    isKept: false,
  });
  expect(read(path)).toContain('<title>The House</title>');
});

test('a world with errors is refused, and no file is made', () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'bad.yaml'), read('machines/worlds/lighthouse.yaml').replace('rooms:', 'roms:'));
  const { status, stderr } = questchart(['publish', 'bad.yaml'], { cwd });
  expect(stderr).toMatch(/bad\.yaml has \d+ errors?\./);
  expect(status).toBe(2);
  expect(existsSync(join(cwd, 'bad.html'))).toBe(false);
});

slowTest.each([
  ['folder', 'it is a folder'],
  ['absent/game.html', 'there is no such file or folder'],
  ['', '--out needs the name of a file'],
])('--out "%s" is refused: %s', (out, cause) => {
  const cwd = scratch();
  mkdirSync(join(cwd, 'folder'));
  const { status, stderr } = questchart(['publish', 'house', '--out', out], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

slowTest('the same world gives the same bytes, on standard output too', () => {
  expect(questchart(['publish', 'cave', '--seed', '1', '--out', '-']).stdout).toBe(read(cave()));
});

slowTest('the solver is left out on request, and of a world that cannot be won', () => {
  const pages = [cave(), published('cave', '--no-hints'), published('house')];
  expect(pages.map((path) => read(path).includes('id="hints"'))).toEqual([true, false, false]);
});
