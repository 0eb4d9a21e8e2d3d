// What every way of installing must be able to do. Between them, these load each bundle and each dependency.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { until } from '../support/running.ts';
import { NODE, program } from './programs.ts';

const objectsIn = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

async function play(questchart) {
  for (const [world, hint] of [
    ['house', /nothing to solve/],
    ['cave', /Ask again/],
    // Its search has a time limit, which a busy computer can reach. The cave's shows that the solver runs.
    ['lighthouse', /Ask again|in the time that it had/],
  ]) {
    const output = await questchart('play', world, '--json', '--seed', '1', '--input', 'parser').finish(
      'wait\nhint\n',
    );
    const [, waited, hinted] = objectsIn(output);
    assert.equal(waited.turn, 1);
    assert.match(hinted.text, hint);
  }
}

/** Blessed reads files of its own package, which only the full screen needs. */
async function playFullScreen(installed, cwd, home) {
  const script = `
    Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
    Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });
    process.argv = [process.execPath, 'questchart', 'play', 'cave'];
    require(${JSON.stringify(join(installed, 'dist/questchart.js'))});`;
  const game = program(NODE, cwd, { QUESTCHART_HOME: home, TERM: 'xterm-256color' })('-e', script);
  try {
    await until(() => game.isOver() || game.stdout.includes('Mouth'), 'the first screen');
    assert.ok(
      game.stdout.includes('\x1b[?1049h') && game.stdout.includes('Mouth'),
      game.stdout + game.stderr,
    );
  } finally {
    await game.stop();
  }
}

async function inspect(questchart) {
  const server = questchart('inspect', 'cave', '--no-open');
  const printed = () => /http:\/\/127\.0\.0\.1:\d+\/\w+\//.exec(server.stdout + server.stderr)?.[0];
  try {
    await until(() => server.isOver() || printed(), "the page's address");
    const address = printed() ?? assert.fail(server.stderr);
    const page = await (await fetch(address)).text();
    const linked = [...page.matchAll(/(?:src|href)="([\w./-]+)"/g)].map(([, name]) => name);
    assert.ok(linked.length > 0, page);
    for (const name of [...linked, 'elk-worker.js']) {
      const response = await fetch(new URL(name, address));
      assert.ok(response.ok && (await response.text()).length > 0, `${name} is not served`);
    }
    assert.equal((await fetch(new URL('/', address))).status, 403);

    const socket = new WebSocket(`${address.replace('http', 'ws')}socket`);
    let heard = '';
    socket.on('message', (message) => (heard += message));
    await once(socket, 'open');
    socket.send('{"type":"xstate.inspecting"}');
    await until(() => heard.includes('dragon'), "the dragon's machine").finally(() => socket.terminate());
  } finally {
    await server.stop();
  }
}

/** `words` start the command, `installed` is its package, and `cwd` is an empty folder or the user's project. */
export async function useCommand(words, installed, cwd) {
  const home = join(cwd, 'home');
  const questchart = program(words, cwd, { QUESTCHART_HOME: home });
  const output = (line) => questchart(...line.split(' ')).finish();

  assert.equal((await output('--version')).trim(), JSON.parse(readFileSync('package.json', 'utf8')).version);
  await play(questchart);
  await playFullScreen(installed, cwd, home);
  assert.ok(objectsIn(await output('race --seed 1 --json')).length > 2);
  await inspect(questchart);
  assert.match(await output('export cave --machine dragon --format svg'), /<svg[^]*dozing/);
  writeFileSync(
    join(cwd, 'lamp.ts'),
    "import { createMachine } from 'xstate'; export default createMachine({ id: 'lamp' as string });",
  );
  assert.match(await output('export lamp.ts --format xstate'), /"lamp"/);
  await output('new my-world.yaml');
  await output('test my-world.yaml my-world.test.txt');
  assert.match(await output('check my-world.yaml'), /Winnable: yes/);
  await output('publish my-world.yaml --charts --out game.html');
  assert.match(readFileSync(join(cwd, 'game.html'), 'utf8'), /^<!doctype html>[^]*id="hints"[^]*id="charts"/);
}

export async function useLibrary(cwd) {
  const game = "console.log(startGame(cave).send('take lantern').text)";
  for (const [type, loading] of [
    ['module', "import { cave, startGame } from 'questchart'"],
    ['commonjs', "const { cave, startGame } = require('questchart')"],
  ])
    assert.equal(
      await program(NODE, cwd)(`--input-type=${type}`, '-e', `${loading}; ${game}`).finish(),
      'Taken.\n',
    );
}
