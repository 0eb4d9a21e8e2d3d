import { spawnSync } from 'node:child_process';
import fs, { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cave } from '../../../../machines/worlds/cave.ts';
import { wrapSave } from '../../../../src/session/saves/save-file.ts';
import { filesFor } from '../../../../ui/host/saves/saves.ts';
import { CAVE_WON } from '../../../support/cave-routes.ts';
import { EXECUTABLE, jsonLines, questchart, scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';
import { newGame } from '../../../support/game.ts';
import { describeWith, findProgram } from '../../../support/programs.ts';

/** The replies to some lines, without the opening. */
function replies(world, lines, { home = scratch(), flags = [], env = {} } = {}) {
  const args = ['play', world, '--json', '--seed', '7', ...flags];
  const options = { input: lines.join('\n'), cwd: home, env: { QUESTCHART_HOME: home, ...env } };
  const { status, stdout, stderr } = questchart(args, options);
  expect([status, stderr]).toEqual([0, '']);
  return jsonLines(stdout).slice(1);
}

const fixture = (name) => join(process.cwd(), 'test/fixtures/saves', name);
const good = readFileSync(fixture('cave-1.json'), 'utf8');

slowTest('a restored game goes on exactly, by command or by flag', () => {
  const home = scratch();
  const flags = ['--directions', 'relative'];
  const onward = ['x it', 'again', 'behind', ...Array(40).fill('z')];
  const straight = replies('house', ['take candlestick. right', 'save Week One', ...onward], {
    home,
    flags,
  }).slice(2);
  expect(replies('house', ['restore week  one', ...onward], { home, flags }).slice(1)).toEqual(straight);
  expect(replies('house', onward, { home, flags: ['--restore', 'week one'] })).toEqual(straight);
});

slowTest('undo and redo go 1,000 deep, also after an ending', () => {
  const hundreds = (command) => Array(10).fill(Array(100).fill(command).join('.'));
  const all = replies('cave', [...hundreds('z'), CAVE_WON, ...hundreds('undo'), ...hundreds('redo')]);
  expect(all[20]).toMatchObject({ status: 'playing', turn: all[10].turn - 1000 });
  expect(all[30]).toMatchObject({ status: 'won', turn: all[10].turn });
});

test.each([
  ['house', { room: 'Kitchen', turn: 5, carrying: ['candlestick', 'programming project'] }],
  [
    'cave',
    { room: 'Goblin Grotto', turn: 14, score: 30, machines: { stoneroom: 'moved', cavein: 'dugOut' } },
  ],
])('a version 1 save of the %s still opens', (world, expected) => {
  expect(replies(world, ['score'], { flags: ['--restore', fixture(`${world}-1.json`)] })[0]).toMatchObject(
    expected,
  );
});

test('a name goes in the saves folder and is listed, and a path goes where it says', () => {
  const home = scratch();
  const lines = [
    'save',
    'save a:b then z',
    'save Here.JSON',
    'save ./there',
    'saves',
    'load cave',
    'restore cvae',
  ];
  const texts = replies('cave', lines, { home }).map(({ text }) => text);
  expect(readdirSync(join(home, 'saves')).sort()).toEqual(['a%3ab.json', 'cave.json']);
  expect(readdirSync(home).sort()).toEqual(['Here.JSON', 'saves', 'there']);
  expect(texts[4]).toContain('a:b: The Cave, Cave Mouth, turn 0');
  expect(texts[5]).toContain('Restored "cave"');
  expect(texts[6]).toContain('Did you mean "cave"?');
});

test('without QUESTCHART_HOME, saves go under XDG_STATE_HOME', () => {
  const state = scratch();
  replies('cave', ['save'], { env: { QUESTCHART_HOME: '', XDG_STATE_HOME: state } });
  expect(existsSync(join(state, 'questchart/saves/cave.json'))).toBe(true);
});

test('a save opens as an editor may have left it', () => {
  const home = scratch();
  const pretty = JSON.stringify(JSON.parse(good), null, 2);
  const files = [`\ufeff${good}`, pretty.replaceAll('\n', '\r\n'), Buffer.from(`\ufeff${good}`, 'utf16le')];
  const lines = files.map(
    (file, i) => (writeFileSync(join(home, `${i}.json`), file), `restart. restore ${i}.json`),
  );
  expect(replies('cave', lines, { home }).map(({ turn }) => turn)).toEqual([14, 14, 14]);
});

describe('a bad save', () => {
  const home = scratch();
  const BAD = [
    ['truncated', good.slice(0, 300), /truncated/],
    ['edited', good.replace('"score":30', '"score":99'), /edited/],
    ['foreign', '{"name":"shopping list"}', /not a questchart save/],
    ['other', readFileSync(fixture('house-1.json'), 'utf8'), /another world/],
    ['newer', good.replace('"version":1', '"version":2'), /newer questchart/],
    ['empty', '', /empty/],
    ['unfit', wrapSave({ ...JSON.parse(good).game, facing: 'up' }), /"facing"/],
  ];
  for (const [name, text] of BAD) writeFileSync(join(home, `${name}.json`), text);

  test('names its cause, and leaves the game and the file as they were', () => {
    const answers = replies('cave', ['e', ...BAD.map(([name]) => `restore ${name}.json`)], { home }).slice(1);
    for (const [i, [name, text, cause]] of BAD.entries()) {
      expect(answers[i]).toMatchObject({ text: expect.stringMatching(cause), room: 'Stone Room', turn: 1 });
      expect(readFileSync(join(home, `${name}.json`), 'utf8')).toBe(text);
    }
  });

  test.each([
    ['truncated.json', /truncated/],
    ['missing.json', /no such file/],
    ['.', /folder/],
  ])('--restore %s ends with status 2', (file, cause) => {
    const result = questchart(['play', 'cave', '--restore', file], { cwd: home });
    expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
  });
});

test('saving never replaces what is not a save, and says why it cannot write', () => {
  const home = scratch();
  mkdirSync(join(home, 'saves/folder.json'), { recursive: true });
  symlinkSync('loop.json', join(home, 'saves/loop.json'));
  writeFileSync(join(home, 'saves/notes.json'), '{"format":"mine"}');
  const CASES = [
    ['save notes', /not a questchart save/],
    ['script saves/notes.json', /already there/],
    ['save folder', /is a folder/],
    ['save loop', /leads back to itself/],
    ['save saves/notes.json/x', /not a folder/],
    ['save absent/x', /no such file or folder/],
    [`save ${'x'.repeat(300)}`, /too long/],
    ['saves', /no saves/],
  ];
  const texts = replies(
    'cave',
    CASES.map(([line]) => line),
    { home },
  ).map(({ text }) => text);
  expect(texts).toEqual(CASES.map(([, cause]) => expect.stringMatching(cause)));
  expect(readFileSync(join(home, 'saves/notes.json'), 'utf8')).toBe('{"format":"mine"}');
  expect(readdirSync(join(home, 'saves'))).toHaveLength(3);
});

describe('a write that fails leaves the old save, and nothing else', () => {
  function oldSave() {
    const folder = scratch();
    writeFileSync(join(folder, 'old.json'), good);
    const expectUntouched = () => {
      expect(readdirSync(folder)).toEqual(['old.json']);
      expect(readFileSync(join(folder, 'old.json'), 'utf8')).toBe(good);
    };
    return { path: join(folder, 'old.json'), expectUntouched };
  }
  afterEach(() => jest.restoreAllMocks());

  // Mocked, since no permission stops the superuser and no test may fill a disk.
  test.each([
    ['writeFileSync', 'ENOSPC', 'the disk is full'],
    ['fsyncSync', 'EDQUOT', 'quota'],
    ['openSync', 'EACCES', 'permission is denied'],
    ['accessSync', 'EACCES', 'permission is denied'],
    ['renameSync', 'EROFS', 'read-only'],
  ])('%s fails with %s', (call, code, cause) => {
    const { path, expectUntouched } = oldSave();
    const failing = jest.spyOn(fs, call).mockImplementation(() => {
      throw Object.assign(new Error(code), { code });
    });
    expect(() => filesFor(newGame(cave)).writeSave(path, 'new')).toThrow(cause);
    failing.mockRestore();
    expectUntouched();
  });

  const shell = findProgram('sh');
  describeWith('sh', shell, 'under a real limit on file size', () => {
    test('the game goes on', () => {
      const { path, expectUntouched } = oldSave();
      const args = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, EXECUTABLE, 'play', 'cave'];
      const env = { ...process.env, QUESTCHART_HOME: scratch() };
      const { stdout } = spawnSync(shell, args, { input: `save ${path}\nz`, encoding: 'utf8', env });
      expect(stdout).toMatch(/too large[^]*Time passes/);
      expectUntouched();
    });
  });
});

test('a full stop ends the name of a save only before a command', () => {
  const home = scratch();
  replies('cave', ['save Dr. No', 'save Dr. Who', 'save ch. 3', 'save one. look'], { home });
  expect(readdirSync(join(home, 'saves'))).toHaveLength(4);
  expect(replies('cave', ['restore Dr. Who'], { home })[0].text).toContain('Restored');
});
