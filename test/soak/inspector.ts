import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { watchGame } from '../../inspector/adapters/games/watch-game.ts';
import { Journal } from '../../inspector/journal/journal.ts';
import { house } from '../../machines/worlds/house.ts';
import { startServer } from '../../visualizations/server/server.ts';
import { newGame } from '../support/game.ts';
import { newReader } from '../support/journal-reader.ts';
import { until } from '../support/running.ts';
import { openTab } from '../visualizations/server/client.ts';

const MOST_TABS = 8;
const MOST_VISITS = 5000;
const MOST_GROWTH_MB = 60;
const LINES = ['north', 'east', 'south', 'west', 'take all', 'drop all', 'wait', 'undo', 'look'];
const RUBBISH = [
  '',
  '{',
  'null',
  '[]',
  '{"type":7}',
  '{"type":"xstate.event"}',
  'x'.repeat(100_000),
  Buffer.from([0xff, 0]),
];

function heapMb() {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed / 1e6;
}

/** Plays the house while tabs come, go, stall and send rubbish. One tab behaves, and must end up right. */
export async function soakInspector(seconds: number): Promise<string> {
  const [game, twin, journal] = [newGame(house), newGame(house), new Journal()];
  watchGame(journal, game);
  const server = await startServer({ journal, folder: 'dist/page', port: 0, patienceMs: 5000 });
  const visitors = [];
  try {
    const reader = newReader();
    const steady = await openTab(server.pageAddress, reader.take);
    const start = performance.now();
    let [lines, visits, rubbish] = [0, 0, 0];
    let settledMb;

    while (performance.now() - start < seconds * 1000) {
      for (let burst = 0; burst < 50; burst++) {
        const line = LINES[(lines++ * 7 + (lines >> 4)) % LINES.length];
        assert.equal(
          game.send(line).text,
          twin.send(line).text,
          `line ${lines} differs from an unwatched game's`,
        );
      }
      if (visits < MOST_VISITS) {
        if (visitors.length >= MOST_TABS) visitors.shift().socket.terminate();
        const tab = await openTab(server.pageAddress, () => {});
        visitors.push(tab);
        const manner = visits++ % 4;
        if (manner === 0) tab.socket.pause();
        if (manner === 1) tab.socket.close();
        if (manner === 2) {
          tab.socket.send(RUBBISH[rubbish++ % RUBBISH.length]);
          assert.ok(
            [1008, 1009].includes(await tab.closed),
            'a tab that sent rubbish was not told why it was dropped',
          );
        }
      }
      await pause(20);
      // By then every bounded history is full.
      if (lines >= 10_000) settledMb ??= heapMb();
    }

    game.send('wait');
    const { turn } = game.view();
    await until(() => reader.recording.groups.at(-1)?.id === lines + 2, 'the steady tab to catch up');
    assert.equal(steady.socket.readyState, steady.socket.OPEN, 'the steady tab was dropped');
    assert.equal(reader.named('turn-cycle').context.turn, turn);
    assert.deepEqual(reader.recording.plan, JSON.parse(JSON.stringify(game.plan('whole'))));
    const growth = settledMb === undefined || !globalThis.gc ? undefined : heapMb() - settledMb;
    assert.ok((growth ?? 0) < MOST_GROWTH_MB, `the heap grew by ${growth} MB`);
    const memory = growth === undefined ? 'heap not measured' : `heap grew ${growth.toFixed(1)} MB`;
    return `${lines} lines played past ${visits} tabs, ${rubbish} of them sending rubbish; ${memory}`;
  } finally {
    for (const { socket } of visitors) socket.terminate();
    await server.close();
  }
}
