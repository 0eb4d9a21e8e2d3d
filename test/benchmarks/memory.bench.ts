import { house } from '../../machines/worlds/house.ts';
import { compileWorld } from '../../src/turn/compile.ts';
import { report } from './measure.ts';
import { gameOf, houseCommands, playUntil } from './playing.ts';

const [game, commands] = [gameOf(compileWorld(house)), houseCommands()];
const [early, late] = [100_000, 1_000_000].map((turn) => {
  playUntil(game, turn, commands);
  globalThis.gc();
  return process.memoryUsage();
});
for (const [what, field] of [
  ['live heap', 'heapUsed'],
  ['resident memory', 'rss'],
]) {
  const [value, baseline] = [late[field] / 1e6, early[field] / 1e6];
  report(`${what} after 1,000,000 turns`, value, 'MB', 'after 100,000', baseline, [
    'at most 1.2 ×',
    value <= 1.2 * baseline,
  ]);
}
