import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { watchGame } from '../../../../inspector/adapters/games/watch-game.ts';
import { Journal } from '../../../../inspector/journal/journal.ts';
import { cave } from '../../../../machines/worlds/cave.ts';
import { loadWorld } from '../../../../ui/host/games/worlds.ts';
import { cases, slowTest } from '../../../support/full.ts';
import { newGame } from '../../../support/game.ts';
import { readerOf } from '../../../support/journal-reader.ts';

/** Plays the lines, and gives the page's advice on the last. */
function refusedAfter(definition, lines, seed = '1') {
  const [game, journal] = [newGame(definition, { seed }), new Journal()];
  for (const line of lines.slice(0, -1)) game.send(line);
  watchGame(journal, game);
  game.send(lines.at(-1));
  const { wayOut } = readerOf(journal).recording.followed?.step ?? {};
  return { game, wayOut, advice: wayOut?.ways.map(({ steps }) => steps.join(', ')) };
}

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

test.each([
  ['move stone', ['east'], ['eat the chocolate, move the stone']],
  ['north', ['east', 'south', 'take shovel'], ['dig with the shovel, go north']],
  [
    'west',
    ['east', 'east', 'north', 'take cookie', 'south', 'east'],
    ['give the cookie to the dragon, go west', expect.any(String)],
  ],
])('the way out of "%s" works when it is typed as it stands', (line, before, expected) => {
  const { game, advice } = refusedAfter(cave, [...before, line]);
  expect(advice.toSorted().reverse()).toEqual(expected);
  for (const step of expected[0].split(', ')) expect(game.send(step).outcome).toBe('done');
});

test('it names the room, and of the other needs only those that are not met', () => {
  expect(refusedAfter(cave, ['east', 'east', 'cast spell']).advice).toEqual([
    "be in the Wizard's Chamber, bring the bell, bring the book, bring the candle, see that the candle is lit, cast spell",
  ]);
  const { game, advice } = refusedAfter(cave, [...WIN.slice(0, WIN.indexOf('light candle')), 'cast spell']);
  expect(advice).toEqual(['bring the bell, bring the book, see that the candle is lit, cast spell']);
  for (const line of ['west', 'take all', 'east', 'light candle']) game.send(line);
  expect(game.send('cast spell').outcome).toBe('done');
});

test.each([
  ['lock chest', upTo('close chest')],
  ['fight dragon', WIN.slice(0, WIN.lastIndexOf('give cookie to dragon') + 1)],
])('"%s" has no way out', (line, before) => {
  expect(refusedAfter(cave, [...before, line]).wayOut).toEqual({ ways: [], isHopeless: true });
});

test('of two ways, one that needs a thing from beyond the barred door is left out', () => {
  const { game, advice } = refusedAfter(cave, ['east', 'east', 'east', 'west']);
  expect(advice).toEqual(['carry the sword, fight the dragon with the sword, go west']);
  game.send('north. take sword. south. fight the dragon with the sword');
  expect(game.send('go west').outcome).toBe('done');
});

slowTest('a way through several states is given whole', async () => {
  const { definition } = (await loadWorld('lighthouse')).world;
  const things = { ...definition.things, lantern: { ...definition.things.lantern, in: 'player', lit: true } };
  const { advice } = refusedAfter(
    { ...definition, things, player: { ...definition.player, in: 'lamp-room' } },
    ['light lamp'],
  );
  expect(advice).toHaveLength(1);
  for (const need of ['oil', 'leather', 'crank']) expect(advice[0]).toContain(need);
});

test.each([
  ['a timer closes again', { on: { 'did.take': 'open' } }, { on: { tick: 'shut' } }],
  ['needs a command that the puzzle refuses too', { on: { 'try.take': NO, 'did.take': 'open' } }, {}],
  [
    'needs a thing that is gone for good',
    { always: { guard: guard('carrying', 'ghost'), target: 'open' } },
    {},
  ],
])('a way that %s is not offered', (_, shut, open) => {
  const world = worldWith({ shut: { ...shut, on: { ...shut.on, 'try.jump': NO } }, open });
  expect(refusedAfter(world, ['jump']).wayOut).toEqual({ ways: [], isHopeless: false });
});

slowTest(
  'in random puzzles, a way that is followed works, and where there is none, no play finds one',
  () => {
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
    const WALKS = { 'be in the Yard': 'east', 'be outside the Yard': 'west' };
    const judged = { followed: 0, hopeless: 0 };
    fc.assert(
      fc.property(states, fc.array(fc.constantFrom(...LINES), { minLength: 12 }), (chart, lines) => {
        const { game, wayOut } = refusedAfter(worldWith(chart), ['jump']);
        const [way] = wayOut?.ways ?? [];
        if (wayOut?.isHopeless) {
          judged.hopeless++;
          for (const line of lines) expect((game.send(line), game.send('jump').text)).toContain('No.');
        } else if (way?.works && !way.steps.some((step) => /^(carry|find|put down)/.test(step))) {
          judged.followed++;
          expect(way.steps.map((step) => game.send(WALKS[step] ?? step).outcome).at(-1)).toBe('done');
        }
      }),
      { numRuns: cases(600, 150), seed: 13 },
    );
    expect(Math.min(judged.followed, judged.hopeless)).toBeGreaterThan(3);
  },
);
