import assert from 'node:assert/strict';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../../src/session/state/limits.ts';
import { WORLD_LIMITS } from '../../src/world-file/reading/limits.ts';
import { start } from './executable.ts';

const CAPS = { node: ['--max-old-space-size=128'], seconds: 20 };

/** Lines as long as the limit allows, that give the parser the most ways to go wrong. */
const AWKWARD_LINES = [
  ['put ', 'lantern in ', 'x'],
  ['give ', 'a ', 'b'],
  ['take ', 'lantern, ', 'x'],
  ['take all except ', 'it and ', 'x'],
  ['x ', 'mr. ', 'x'],
  ['ask me about ', 'é ', 'x'],
  ['', 'please ', 'x'],
  ['restore x', ' ', 'y'],
  ['', 'ﷺ', ''],
].map(([head, middle, tail]) => head + middle.repeat((LIMITS.lineLength - 20) / middle.length) + tail);

export async function soakLimits(home) {
  function file(name, text, size = text.length) {
    writeFileSync(join(home, name), text);
    truncateSync(join(home, name), size);
    return name;
  }
  const restoring = (name) => ['play', 'cave', '--restore', name];
  const header = '{"format":"questchart save","game":';
  const cases = [
    [['play', 'cave'], Buffer.alloc(200e6, 'x'), 0, /too long/],
    [['play', 'cave'], 'z.'.repeat(LIMITS.commandsPerLine + 1), 0, /too much at once/],
    [['play', 'cave'], `${AWKWARD_LINES.join('\n')}\nscore`, 0, /Your score/],
    [['play', 'cave', '--seed', 'x'.repeat(10_000)], '', 2, /printable characters/],
    [restoring(file('big.json', header, LIMITS.saveBytes + 1)), '', 2, /too big/],
    [restoring(file('deep.json', header.padEnd(LIMITS.saveBytes, '['))), '', 2, /levels deep/],
    [['play', file('big.yaml', 'format: 1\n', WORLD_LIMITS.bytes + 1)], '', 2, /too big/],
    [['play', file('deep.yaml', `rooms: ${'['.repeat(1e6)}`)], '', 2, /deep|nest/],
    [['race', '--balloons', '1000000000'], '', 2, /whole number from/],
  ];
  for (const [args, input, status, message] of cases) {
    const running = start(home, args, CAPS);
    running.child.stdin.end(input);
    assert.equal(await running.ended, status, `${message}: ${running.stderr.slice(0, 500)}`);
    assert.match(running.stdout + running.stderr, message);
  }
  return `${cases.length} kinds of input at or beyond a limit, each within 128 MB of heap and ${CAPS.seconds} s`;
}

export async function soakPipes(home, times) {
  for (let time = 0; time < times; time++) {
    const running = start(home, ['play', 'house', time % 2 ? '--json' : '--plain']);
    const { stdin, stdout } = running.child;
    stdin.end('look\n'.repeat(100_000));
    stdout.on('data', () => running.stdout.length > time * 20_000 && stdout.destroy());
    assert.deepEqual([await running.ended, running.stderr], [0, '']);
  }
  return `${times} readers left early`;
}
