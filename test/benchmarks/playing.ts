import { startTurnCycle } from '../../machines/turn-cycle.ts';
import { Game } from '../../src/session/game.ts';
import { drawInteger, seedRandom } from '../../src/util/random.ts';

const COMMANDS = [
  'north',
  'east',
  'south',
  'west',
  'look',
  'inventory',
  'wait',
  'take project',
  'drop project',
  'take candlestick',
  'drop candlestick',
];

/** Endless commands for the house, the same on every run. */
export function* houseCommands() {
  for (let random = seedRandom('bench'), index; ;) {
    [index, random] = drawInteger(random, 0, COMMANDS.length - 1);
    yield COMMANDS[index];
  }
}

export const gameOf = (world) =>
  new Game(startTurnCycle, world, { seed: '1', input: 'parser' }, { drawMap: () => '' });

/** Plays until the game has had this many turns. Some lines take none. */
export function playUntil(game, turn, commands) {
  while (game.state.progress.turn < turn) {
    game.send(commands.next().value);
  }
}
