import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXECUTABLE, jsonLines, questchart, scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';
import { until } from '../../../support/running.ts';

const worldWith = (prose) => `format: 1
id: flat
title: Flat
player: { in: hall }
rooms:
  hall: { exits: { east: den } }
  den: { description: ${prose} }
things:
  red-cup: { in: hall }
  blue-cup: { in: hall }
`;

let cwd, file, child, closed, stdout, stderr;

beforeEach(async () => {
  cwd = scratch();
  file = join(cwd, 'flat.yaml');
  writeFileSync(file, worldWith('Cosy.'));
  const env = { ...process.env, QUESTCHART_HOME: cwd };
  child = spawn(process.execPath, [EXECUTABLE, 'play', 'flat.yaml', '--watch', '--json'], { cwd, env });
  closed = once(child, 'close');
  [stdout, stderr] = ['', ''];
  child.stdout.on('data', (text) => (stdout += text));
  child.stderr.on('data', (text) => (stderr += text));
  await until(() => stdout.endsWith('\n'));
});

// Watching must not keep the process alive once its input has ended.
afterEach(async () => {
  child.stdin.end();
  expect(await closed).toEqual([0, null]);
});

async function type(...lines) {
  const wanted = jsonLines(stdout).length + lines.length;
  child.stdin.write(`${lines.join('\n')}\n`);
  await until(() => stdout.endsWith('\n') && jsonLines(stdout).length === wanted);
  return jsonLines(stdout).at(-1);
}

/** Gives what the game said about the edit. */
async function save(text, write = writeFileSync) {
  stderr = '';
  write(file, text);
  return until(() => /Reloaded[^]*\n$|last version that worked/.test(stderr) && stderr);
}

test('an edit is played up to where the player was, and the changed answer is shown', async () => {
  await type('take red cup', 'east');
  expect(await save(worldWith('Draughty.'))).toMatch(
    /Replayed 2 lines: Den, turn 2\.\n1 answer changed.*\n> east\nDen\nDraughty/,
  );
  expect(await type('look')).toMatchObject({
    turn: 3,
    carrying: ['red cup'],
    text: expect.stringContaining('Draughty.'),
  });
  expect(await type('undo', 'undo')).toMatchObject({ room: 'Hall' });
});

slowTest('it follows an editor that saves by renaming, time after time', async () => {
  function byRenaming(path, text) {
    renameSync(path, `${path}~`);
    writeFileSync(`${path}.new`, text);
    renameSync(`${path}.new`, path);
  }
  await type('east');
  for (const prose of ['One.', 'Two.', 'Six.'])
    expect(await save(worldWith(prose), byRenaming)).toContain(prose);
});

slowTest('a broken edit shows its errors and keeps the game, and the mended one catches up', async () => {
  expect(await save(worldWith('Cosy.').replace('east: den', 'east: dne'))).toMatch(
    /^flat.yaml:6:\d+: .*"den"/,
  );
  expect((await type('east')).text).toContain('Cosy.');
  expect(await save(worldWith('Mended.'))).toContain('Den, turn 1');
});

test('a question is still waiting after a reload', async () => {
  expect((await type('take cup')).outcome).toBe('asked');
  await save(worldWith('New.'));
  expect((await type('blue')).carrying).toEqual(['blue cup']);
});

test('a replay writes no save or transcript, and restores what was restored then', async () => {
  await type('script log.txt', 'east', 'save a.json', 'west', 'restore a.json');
  rmSync(join(cwd, 'a.json'));
  const log = readFileSync(join(cwd, 'log.txt'), 'utf8');
  expect(await save(worldWith('New.'))).toMatch(/Den, turn 1\.\nThe transcript ends/);
  expect([existsSync(join(cwd, 'a.json')), readFileSync(join(cwd, 'log.txt'), 'utf8')]).toEqual([false, log]);
  await type('save b.json');
  expect(existsSync(join(cwd, 'b.json'))).toBe(true);
});

test('a built-in world cannot be watched, and the message says how to get a copy', () => {
  expect(questchart(['play', 'cave', '--watch'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--from cave'),
  });
});
