import { compileWorld } from '../../src/turn/compile.ts';
import { readWorld } from '../../src/world-file/read.ts';
import { worldText } from '../../src/world-file/write.ts';
import { median, report, timings } from './measure.ts';

/** A corridor of rooms with a thing in each. With `slip`, every thing is in a room that does not exist. */
function corridor(size, slip = '') {
  const each = (entry) => Object.fromEntries(Array.from({ length: size }, (_, i) => entry(i)));
  const rooms = each((i) => [
    `room-${i}`,
    { description: `Room ${i} is bare.`, exits: i > 0 ? { west: `room-${i - 1}` } : {} },
  ]);
  const things = each((i) => [`pebble-${i}`, { in: `room${slip}-${i}`, aliases: ['stone'] }]);
  return { format: 1, id: 'corridor', title: 'Corridor', player: { in: 'room-0' }, rooms, things };
}

for (const [what, format, slip] of [
  ['Loading YAML', 'yaml', ''],
  ['Loading JSON', 'json', ''],
  ['Refusing YAML with a slip in every thing', 'yaml', 's'],
]) {
  const [few, many] = [1000, 10_000].map((size) => {
    const text = worldText(corridor(size, slip), format);
    return () => {
      const { definition } = readWorld(text, `corridor.${format}`);
      if (Boolean(definition) === Boolean(slip)) throw new Error(`${what} went the wrong way.`);
      if (definition) compileWorld(definition);
    };
  });
  // In turns, and the small world several times over, so that both sides bear the same load and their own garbage.
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const pairs = Array.from({ length: 3 }, () => [mean(timings(few, 5, 1)), timings(many, 1, 0)[0]]);
  const [baseline, value] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  report(`${what}, 10,000 rooms and things`, value, 'ms', '1,000', baseline, [
    'at most 12 ×',
    value <= 12 * baseline,
  ]);
}
