import assert from 'node:assert/strict';
import { startTurnCycle } from '../../machines/turn-cycle.ts';
import { Game } from '../../src/session/game.ts';
import { loadWorld, SHIPPED_WORLDS } from '../../ui/host/games/worlds.ts';
import { brokenInvariant } from '../support/invariants.ts';
import { picker, randomLine } from '../support/random-lines.ts';

const LONGEST_GAME = 2000;
const ONE_IN_THIRTY = [true, ...Array(29).fill(false)];

/** Each leaves a game where it was. */
const DETOURS = [
  // Two lines, since an ending drops the rest of its line.
  (game) => [game.send('z'), game.send('undo')],
  (game) => ['undo', 'undo', 'redo', 'redo'].map((line) => game.send(line)),
  (game, pick) => {
    game.send('save');
    for (let step = 0; step < 5; step++) game.send(randomLine(game, pick));
    game.send('');
    assert.match(game.send('restore').text, /^Restored/);
  },
];

/** Plays one game with detours and its twin without, and returns how many commands that took. */
function playOneGame(world, seed, most) {
  const pick = picker(seed);
  const saves = new Map();
  const files = {
    writeSave: (name, text) => void saves.set(name, text),
    readSave: (name) => saves.get(name),
  };
  const options = { seed, input: 'parser', directions: pick(['compass', 'relative']) };
  const [game, straight] = [0, 1].map(() => new Game(startTurnCycle, world, options, { files }));
  let count = 0;
  for (; count < most && game.view().status === 'playing'; count++) {
    const detours =
      count > 20 && game.awaiting === 'command' && game.state.progress.turn > 2 && pick(ONE_IN_THIRTY);
    if (detours) pick(DETOURS)(game, pick);
    // A detour changes what "again" would do, and looking sets it alike in both.
    const line = detours ? 'look' : randomLine(game, pick);
    const where = `${world.definition.id}, seed ${seed}, command ${count}: ${line}`;
    assert.equal(game.send(line).text, straight.send(line).text, where);
    assert.equal(brokenInvariant(world, game.state), undefined, where);
  }
  assert.equal(game.save(), straight.save());
  return count;
}

export async function soakPlay(commands) {
  const share = Math.ceil(commands / SHIPPED_WORLDS.length);
  let games = 0;
  for (const { id } of SHIPPED_WORLDS) {
    const { world } = await loadWorld(id);
    for (let left = share; left > 0;)
      left -= playOneGame(world, String(games++), Math.min(left, LONGEST_GAME));
  }
  return `${share * SHIPPED_WORLDS.length} commands in ${games} games of ${SHIPPED_WORLDS.length} worlds`;
}
