import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { saveFileName, saveNameOf } from '../../../../ui/host/saves/file-names.ts';
import { jsonLines, questchart, scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';

let home;
beforeEach(() => (home = scratch()));

const run = (args, input) => questchart(args, { input, cwd: home, env: { QUESTCHART_HOME: home } });
const replies = (world, ...lines) =>
  jsonLines(run(['play', world, '--json'], lines.join('\n')).stdout).slice(1);
const last = (world, ...lines) => replies(world, ...lines).at(-1);
const namesIn = (world) =>
  last(world, 'saves')
    .text.match(/^.*?(?=: )/gm)
    .sort();

function worldFile(name, fields = {}) {
  const world = {
    format: 1,
    id: 'flat',
    title: 'Flat',
    player: { in: 'hall' },
    rooms: { hall: {} },
    ...fields,
  };
  writeFileSync(join(home, name), JSON.stringify(world));
  return name;
}

test('a file name gives back the name that it was made of, and holds nothing that a system forbids', () => {
  const name = fc.array(fc.constantFrom(...'aN2 .%:?/\\\0é', '%%2', '%3a', 'con', '.json'), { minLength: 1 });
  fc.assert(
    fc.property(name, fc.integer({ min: 1, max: 12 }), (parts, copy) => {
      const named = { name: parts.join(''), copy };
      expect(saveNameOf(saveFileName(named))).toEqual(named);
      expect(saveFileName(named)).not.toMatch(/[\0:?/\\]|^\.|^con\./);
    }),
    { seed: 1 },
  );
});

test('worlds do not share names', () => {
  replies('cave', 'e', 'save slot1', 'save lighthouse', 'save only here');
  const texts = replies('lighthouse', 'restore slot1', 'save Slot1', 'save').map(({ text }) => text);
  expect(texts).toEqual([
    expect.stringMatching(/no save called "slot1" in this world. Another world, The Cave, has one/),
    'Saved as "Slot1".',
    'Saved as "lighthouse".',
  ]);
  expect(replies('cave', 'restore slot1', 'restore lighthouse').map(({ room }) => room)).toEqual([
    'Stone Room',
    'Stone Room',
  ]);
  expect(last('lighthouse', 'z', 'restore slot1').turn).toBe(0);
  expect(namesIn('lighthouse')).toEqual(['Slot1', 'lighthouse']);
});

slowTest("a path never replaces another world's save", () => {
  replies('cave', 'save mine.json');
  expect(last('house', 'save mine.json').text).toMatch(/another world, The Cave, so it was left alone/);
  expect(last('cave', 'save mine.json').text).toContain('It replaces');
});

slowTest.each([
  ['one title', 'Flat', /^Restored/],
  ['two titles', 'Other Flat', /no save called/],
])('two files with one id and %s each keep their own saves', (_, title, beforeItsOwn) => {
  const [one, other] = [worldFile('one.json'), worldFile('other.json', { title })];
  replies(one, 'z', 'save');
  expect(last(other, 'restore').text).toMatch(beforeItsOwn);
  expect(last(other, 'z. z', 'save').text).toBe('Saved as "flat".');
  expect([last(one, 'restore').turn, last(other, 'restore').turn]).toEqual([1, 2]);
});

slowTest('a world keeps its saves when its file is moved or its title is changed', () => {
  replies(worldFile('one.json'), 'z', 'save');
  renameSync(join(home, 'one.json'), join(home, 'moved.json'));
  const [restored, saved] = replies('moved.json', 'restore', 'save');
  expect([restored.turn, saved.text]).toEqual([1, expect.stringContaining('It replaces')]);
  expect(last(worldFile('moved.json', { title: 'Maisonette' }), 'restore').turn).toBe(1);
});

slowTest('an id that looks like a path is a name all the same', () => {
  expect(last(worldFile('one.json', { id: '../up.json' }), 'z', 'save', 'z', 'restore').turn).toBe(1);
  expect(readdirSync(join(home, 'saves'))).toHaveLength(1);
});

test('a name is listed as it was last typed, and a save that replaces another says so, but not in a transcript', () => {
  const lines = [
    'script walk.txt',
    'save a:b',
    'save a?b',
    'save a%3ab',
    'save week one',
    'e',
    'save Week One',
  ];
  const texts = replies('cave', ...lines).map(({ text }) => text);
  expect(texts.filter((text) => text.includes('replaces'))).toEqual([
    'Saved as "Week One".\nIt replaces the earlier save of that name (Cave Mouth, turn 0).',
  ]);
  expect(namesIn('cave')).toEqual(['Week One', 'a%3ab', 'a:b', 'a?b']);
  expect(run(['test', 'cave', 'walk.txt']).status).toBe(0);
});

slowTest('a save that cannot be read says why, and is not replaced', () => {
  replies('cave', 'save slot1');
  const path = join(home, 'saves/slot1.json');
  const newer = readFileSync(path, 'utf8').replace(/"version":\d+/, '"version":99');
  writeFileSync(path, newer);
  expect(last('cave', 'restore slot1').text).toContain('newer questchart');
  expect(last('cave', 'z', 'save slot1', 'z', 'restore slot1').turn).toBe(1);
  expect(readFileSync(path, 'utf8')).toBe(newer);
});

slowTest('every save is listed, however many', () => {
  replies('cave', ...Array.from({ length: 60 }, (_, i) => `save slot${i}`));
  expect(namesIn('cave')).toHaveLength(60);
});

test('the saves of release 0.1 are listed, restored and replaced by their own worlds alone', () => {
  cpSync('test/fixtures/storage/home-0.1', home, { recursive: true });
  expect(namesIn('cave')).toEqual(['a:b?', 'cave', 'slot1', 'week one']);
  expect(last('lighthouse', 'save slot1', 'restore tower').turn).toBe(1);
  const restored = replies('cave', 'restore', 'restore Week One', 'restore a:b?', 'restore slot1');
  expect(restored.map(({ text }) => /^Restored.*turn (\d)/.exec(text)[1])).toEqual(['1', '2', '2', '2']);
  expect(run(['play', 'cave', '--restore', 'WEEK ONE'], '').stdout).toContain('Crossroads');
  expect(last('cave', 'save').text).toContain('(Stone Room, turn 1)');
});
