import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AS_TERMINAL } from '../../../support/as-terminal.ts';
import { CAVE_WON } from '../../../support/cave-routes.ts';
import { EXECUTABLE, questchart, scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';
import { until } from '../../../support/running.ts';

function atPrompt(home, args = ['play', 'cave']) {
  const env = { ...process.env, QUESTCHART_HOME: home };
  const child = spawn(process.execPath, [...AS_TERMINAL, EXECUTABLE, ...args, '--plain'], { env });
  const ended = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return {
    type: (line, awaited) => (child.stdin.write(`${line}\n`), until(() => output.includes(awaited))),
    heard: (awaited) => until(() => output.includes(awaited)),
    kill: () => (child.kill('SIGKILL'), ended.then(() => output)),
  };
}

test('two games at once each keep an autosave, which outlives kill -9', async () => {
  const home = scratch();
  const [one, other] = [atPrompt(home), atPrompt(home)];
  await Promise.all([one.type('e', 'Stone Room'), other.type('e. e', 'Crossroads')]);
  await one.type('s', 'Old Mine');
  await Promise.all([one.kill(), other.kill()]);
  const folder = join(home, 'autosaves');
  const rooms = readdirSync(folder).map(
    (file) => JSON.parse(readFileSync(join(folder, file), 'utf8')).game.room,
  );
  expect(rooms.sort()).toEqual(['Crossroads', 'Old Mine']);
});

test('a game that cannot be autosaved says so once, and goes on', async () => {
  const home = join(scratch(), 'a file');
  writeFileSync(home, '');
  const game = atPrompt(home);
  await game.type('e\ne\nn', 'Storeroom');
  expect((await game.kill()).match(/not being autosaved/g)).toHaveLength(1);
});

test('a piped game is not autosaved', () => {
  const home = scratch();
  expect(questchart(['play', 'cave'], { input: 'e', env: { QUESTCHART_HOME: home } }).status).toBe(0);
  expect(existsSync(join(home, 'autosaves'))).toBe(false);
});

/** Plays at a prompt to the end of the lines. With no arguments, they begin at the start menu. */
function played(home, lines, args = ['play', 'cave', '--seed', '7']) {
  const options = {
    input: lines.join('\n'),
    env: { ...process.env, QUESTCHART_HOME: home },
    encoding: 'utf8',
  };
  return spawnSync(process.execPath, [...AS_TERMINAL, EXECUTABLE, ...args, '--plain'], options).stdout;
}

const listed = (home) =>
  (
    played(home, ['older'], [])
      .split('What would')
      .at(-1)
      .match(/[\w ]+, turn \d+/g) ?? []
  )
    .map((game) => game.trim())
    .sort();

describe('a game takes the place only of the one that it continues', () => {
  test.each([
    ['e | restart | z', ['Cave Mouth, turn 1', 'Stone Room, turn 1']],
    ['e. s. restart. z', ['Cave Mouth, turn 1', 'Old Mine, turn 2']],
    ['e | save | s | restore | e', ['Crossroads, turn 2', 'Old Mine, turn 2']],
    ['e | restart | restart | undo | undo | s', ['Old Mine, turn 2']],
    ['e | restart | undo. s. undo. undo', ['Cave Mouth, turn 0']],
    ['e | restart | z | undo. undo | redo. redo | z', ['Cave Mouth, turn 2', 'Stone Room, turn 1']],
  ])('%s', (lines, games) => {
    const home = scratch();
    played(home, lines.split(' | '));
    expect(listed(home)).toEqual(games);
  });

  slowTest('from the start menu', () => {
    const home = scratch();
    played(home, ['e']);
    played(home, ['continue', 's'], []);
    expect(listed(home)).toEqual(['Old Mine, turn 2']);
    played(home, ['continue', 'restart', 'z'], []);
    expect(listed(home)).toEqual(['Cave Mouth, turn 1', 'Old Mine, turn 2']);
  });

  slowTest('not of one that another process has since taken further', async () => {
    const home = scratch();
    const first = atPrompt(home);
    await first.type('e', 'Stone Room');
    const second = atPrompt(home, []);
    await second.type('continue', 'Restored');
    await first.type('s', 'Old Mine');
    await first.kill();
    await second.type('e', 'Crossroads');
    await second.kill();
    expect(listed(home)).toEqual(['Crossroads, turn 2', 'Old Mine, turn 2']);
  });

  slowTest('nor does a watched world whose replay falls short', async () => {
    const home = scratch();
    const file = join(home, 'flat.json');
    const write = (exits) =>
      writeFileSync(
        file,
        JSON.stringify({
          format: 1,
          id: 'flat',
          title: 'Flat',
          player: { in: 'hall' },
          rooms: { hall: { exits }, den: {} },
        }),
      );
    write({ east: 'den' });
    const game = atPrompt(home, ['play', file, '--watch']);
    await game.type('e', 'Den');
    write({ north: 'den' });
    await game.heard('Reloaded');
    await game.type('z', 'Time passes');
    await game.kill();
    expect(listed(home)).toEqual(['Den, turn 1', expect.stringMatching(/^Hall/)]);
  });
});

slowTest('no number of later games drops an unfinished one, and finished ones are thinned out', () => {
  const home = scratch();
  played(home, ['e', ...Array(55).fill('restart. z'), ...Array(25).fill(['restart', CAVE_WON]).flat()]);
  played(home, ['z']);
  const games = listed(home);
  expect([games.length, games.at(-1)]).toEqual([57, 'Stone Room, turn 1']);
  expect(readdirSync(join(home, 'autosaves'))).toHaveLength(57 + 20);
});

test('an autosave of release 0.1 is continued', () => {
  const home = scratch();
  cpSync('test/fixtures/storage/home-0.1', home, { recursive: true });
  expect(played(home, ['continue', 'take shovel'], [])).toMatch(/Old Mine, turn 2[^]*Taken/);
});
