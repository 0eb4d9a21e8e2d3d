import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { house } from '../../machines/worlds/house.ts';
import { AS_TERMINAL } from '../support/as-terminal.ts';
import { newGame } from '../support/game.ts';
import { until } from '../support/running.ts';
import { start } from './executable.ts';

/** Kills a game that does nothing but save and autosave. Every file must then open, and be up to date. */
export async function soakKills(home, kills) {
  const filesIn = (kind) =>
    readdirSync(join(home, kind))
      .filter((file) => file.endsWith('.json'))
      .map((file) => join(home, kind, file));
  const opened = (path) => newGame(house, { restore: { text: readFileSync(path, 'utf8'), name: path } });

  for (let kill = 0; kill < kills; kill++) {
    const running = start(home, ['play', 'house', '--plain'], { node: AS_TERMINAL });
    const { child } = running;
    const type = () => child.stdin.write('z\nsave slot\n');
    child.stdout.on('data', type);
    await until(() => running.stdout.includes('Saved as'));
    await pause(Math.random() * 100);
    child.kill('SIGKILL');
    await running.ended;

    assert.equal(running.stderr, '');
    assert.equal(filesIn('saves').length, 1);
    for (const kind of ['saves', 'autosaves']) {
      const drafts = readdirSync(join(home, kind)).filter((file) => file.endsWith('.tmp'));
      assert.ok(drafts.length <= 1, `drafts pile up: ${drafts}`);
    }
    [...filesIn('saves'), ...filesIn('autosaves')].forEach(opened);
    const { turn } = opened(
      filesIn('autosaves').findLast((path) => path.endsWith(`-${child.pid}.json`)),
    ).view();
    const shown = running.stdout.match(/Time passes/g).length;
    assert.ok(turn >= shown, `the player saw turn ${shown}, but the autosave has ${turn}`);
  }
  return `${kills} kills, and every save and autosave opened`;
}
