import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { cave } from '../../../../machines/worlds/cave.ts';
import { loadWorld } from '../../../../ui/host/games/worlds.ts';
import { cases, slowTest } from '../../../support/full.ts';
import { refusedAfter } from '../../../support/way-out.ts';

const WIN = readFileSync('test/transcripts/cave/won-by-kindness.txt', 'utf8').match(/(?<=^> ).*/gm);
const upTo = (line) => WIN.slice(0, WIN.indexOf(line) + 1);

/** A hall and a yard, whose one puzzle has these states. */
const worldWith = (states, more = {}) => ({
  format: cave.format,
  id: 'trial',
  title: 'Trial',
  player: { in: 'hall' },
  rooms: { hall: { name: 'Hall', exits: { east: 'yard' } }, yard: { name: 'Yard' } },
  things: { bell: { in: 'hall' }, rope: { in: 'yard' }, ghost: {} },
  puzzles: [{ id: 'gate', initial: Object.keys(states)[0], states }],
  ...more,
});
const guard = (type, params) => ({ type, params });
const NO = { actions: { type: 'refuse', params: 'No.' } };

/** Types the lines, and gives the outcome of the last. */
const following = (game, { lines }) => lines.map((line) => game.send(line).outcome).at(-1);

test.each([
  ['move stone', ['east'], 'eat chocolate, move stone'],
  ['north', ['east', 'south', 'take shovel'], 'dig, north'],
  ['west', ['east', 'east', 'north', 'take cookie', 'south', 'east'], 'give cookie to dragon, west'],
])('the way out of "%s" works when it is typed as it stands', async (line, before, expected) => {
  const { game, advice, wayOut } = await refusedAfter(cave, [...before, line]);
  expect(advice[0]).toBe(expected);
  expect(following(game, wayOut.ways[0])).toBe('done');
});

slowTest('it fetches all that is needed, from however far', async () => {
  const { game, wayOut } = await refusedAfter(cave, ['east', 'east', 'cast spell']);
  expect(wayOut.ways[0].lines).toEqual(expect.arrayContaining(['take bell', 'take book', 'light candle']));
  expect(following(game, wayOut.ways[0])).toBe('done');
});

test.each([
  ['lock chest', upTo('close chest')],
  ['fight dragon', WIN.slice(0, WIN.lastIndexOf('give cookie to dragon') + 1)],
])('"%s" has no way out', async (line, before) => {
  expect((await refusedAfter(cave, [...before, line])).wayOut).toEqual({ status: 'hopeless', ways: [] });
});

test('of two ways, one that needs a thing from beyond the barred door is left out', async () => {
  const { advice } = await refusedAfter(cave, ['east', 'east', 'east', 'west']);
  expect(advice).toEqual([expect.stringMatching(/^north, take sword, south, fight dragon.*, west$/)]);
});

test('the way out of a death starts from before it', async () => {
  const lines = ['take lantern', 'light it', 'e', 'e', 's', 'take key', 's', 'e'];
  const { game, wayOut } = await refusedAfter(cave, lines);
  expect(game.view().status).toBe('lost');
  game.send('undo');
  expect([following(game, wayOut.ways[0]), game.view().status]).toEqual(['done', 'playing']);
});

slowTest('in the lighthouse, a way across the whole map and past its wanderers can be typed', async () => {
  const { definition } = (await loadWorld('lighthouse')).world;
  const win = readFileSync('test/transcripts/lighthouse/won-two-keepers.txt', 'utf8').match(/(?<=^> ).*/gm);
  const before = win.slice(0, win.indexOf('give letter to keeper') + 1);
  const { game, advice, wayOut } = await refusedAfter(definition, [...before, 'up', 'light lamp'], '7');
  for (const need of ['oil', 'lens', 'crank']) expect(advice[0]).toContain(need);
  expect(following(game, wayOut.ways[0])).toBe('done');
});

test.each([
  ['a timer closes again', { on: { 'did.take': 'open' } }, { on: { tick: 'shut' } }],
  ['needs a command that the puzzle refuses too', { on: { 'try.take': NO, 'did.take': 'open' } }, {}],
  [
    'needs a thing that is gone for good',
    { always: { guard: guard('carrying', 'ghost'), target: 'open' } },
    {},
  ],
])('a way that %s is not offered', async (_, shut, open) => {
  const world = worldWith({ shut: { ...shut, on: { ...shut.on, 'try.jump': NO } }, open });
  expect((await refusedAfter(world, ['jump'])).wayOut.ways).toEqual([]);
});

slowTest(
  'in random puzzles, a way that is followed works, and where none is found, no play finds one',
  async () => {
    const names = ['a', 'b', 'c'];
    const condition = fc.option(
      fc.constantFrom(
        guard('inRoom', 'yard'),
        guard('carrying', 'rope'),
        guard('not', guard('carrying', 'bell')),
        guard('thingIs', 'bell'),
      ),
      { nil: undefined, freq: 3 },
    );
    const move = fc.record({ guard: condition, target: fc.constantFrom(...names) });
    const refusal = fc.record({ guard: condition }).map((fields) => ({ ...fields, ...NO }));
    const on = fc.record(
      { 'try.jump': refusal, 'did.take': move, 'did.drop': move, 'did.go': move, tick: move },
      { requiredKeys: [] },
    );
    const states = fc
      .tuple(on, on, on, refusal)
      .map(([a, b, c, first]) =>
        JSON.parse(JSON.stringify({ a: { on: { ...a, 'try.jump': first } }, b: { on: b }, c: { on: c } })),
      );
    const LINES = ['east', 'west', 'take bell', 'take rope', 'drop bell', 'drop rope', 'wait'];
    const judged = { followed: 0, none: 0 };
    await fc.assert(
      fc.asyncProperty(
        states,
        fc.array(fc.constantFrom(...LINES), { minLength: 12 }),
        async (chart, lines) => {
          const { game, wayOut } = await refusedAfter(worldWith(chart), ['jump']);
          if (!wayOut) return;
          const [way] = wayOut.ways;
          judged[way ? 'followed' : 'none']++;
          if (way) expect(following(game, way)).toBe('done');
          else for (const line of lines) expect((game.send(line), game.send('jump').text)).toContain('No.');
        },
      ),
      { numRuns: cases(600, 150), seed: 13 },
    );
    expect(Math.min(judged.followed, judged.none)).toBeGreaterThan(3);
  },
);
