import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeUnlessWork } from '../../../../ui/cli/export/keep.ts';
import { questchart, scratch } from '../../../support/cli.ts';

const WORLD = 'format: 1\nid: mine\nrooms:\n  hall:\n';

function fileWith(name, text) {
  const path = join(scratch(), name);
  writeFileSync(path, text);
  return path;
}

test('a world that was exported and then edited is kept, until --force', () => {
  const cwd = scratch();
  const path = join(cwd, 'my-cave.yaml');
  const run = (...more) => questchart(['export', 'cave', '--out', 'my-cave.yaml', ...more], { cwd });
  expect([run().status, run().status]).toEqual([0, 0]);
  const exported = readFileSync(path, 'utf8');
  writeFileSync(path, `# Mine.\n${exported}`);
  for (const refused of [run(), run('--format', 'map')]) {
    expect(refused.status).toBe(2);
    expect(refused.stderr).toMatch(
      /my-cave\.yaml is a world file with other content, so it was left alone.*--force/,
    );
  }
  expect(readFileSync(path, 'utf8')).toBe(`# Mine.\n${exported}`);
  expect(run('--force').status).toBe(0);
  expect(readFileSync(path, 'utf8')).toBe(exported);
});

test.each([
  ['half-written.YML', 'title: [', 'a world file'],
  ['world.json', '{"format":1,"rooms":{"hall":{}},"on":1}', 'a world file'],
  ['broken.json', '// Mine\n{ "format": 1, "rooms": {', 'a world file'],
  ['no-ending', WORLD, 'a world file'],
  ['misnamed.svg', WORLD, 'a world file'],
  ['wide.txt', Buffer.from(`\ufeff${WORLD}`, 'utf16le'), 'a world file'],
  ['machine.ts', 'export const machine = {};', 'a module'],
  ['machine.mjs', '{ "states": {} }', 'a module'],
  ['package.json', '{ "name": "mine" }', 'a file'],
  ['cave.json', readFileSync('test/fixtures/saves/cave-1.json'), 'a file'],
  ['by-hand.json', '{ "id": "door", "states": { "shut": {} } }', 'a file'],
  ['README.md', '# Mine', 'a file'],
])('%s is kept', (name, text, kind) => {
  const path = fileWith(name, text);
  expect(() => writeUnlessWork(path, '<svg/>')).toThrow(`is ${kind} with other content`);
  expect(readFileSync(path)).toEqual(Buffer.from(text));
});

test("a link with a picture's name does not lead the way to a module", () => {
  const module = fileWith('machine.ts', 'export {};');
  symlinkSync(module, `${module}.svg`);
  expect(() => writeUnlessWork(`${module}.svg`, '<svg/>')).toThrow('is a module');
});

test.each([
  ['dragon.svg', 'old'],
  ['dragon.scxml', 'old'],
  ['dragon.txt', 'stateDiagram-v2\n  a : rooms: 2, format: 1\n'],
  ['dragon.xml', '<?xml version="1.0"?>\n<!-- A caveat. -->\n<scxml/>'],
  ['dragon.json', `${JSON.stringify({ id: 'dragon', meta: { rooms: 'lair' }, states: {} }, null, 2)}\n`],
  ['empty.yaml', ''],
])('%s is written over', (name, text) => {
  const path = fileWith(name, text);
  writeUnlessWork(path, 'new');
  expect(readFileSync(path, 'utf8')).toBe('new');
});
