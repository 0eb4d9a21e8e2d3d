import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AS_TERMINAL } from '../../support/as-terminal.ts';
import { EXECUTABLE, questchart, scratch } from '../../support/cli.ts';
import { until } from '../../support/running.ts';

function atPrompt(home) {
  const env = { ...process.env, QUESTCHART_HOME: home };
  const child = spawn(process.execPath, [...AS_TERMINAL, EXECUTABLE, 'play', 'cave', '--plain'], { env });
  const ended = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return {
    type: (line, awaited) => (child.stdin.write(`${line}\n`), until(() => output.includes(awaited))),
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
