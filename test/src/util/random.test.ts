import fc from 'fast-check';
import alea from 'seedrandom/lib/alea.js';
import { dealtAt, drawInteger, seedRandom } from '../../../src/util/random.ts';

test('a seed gives the sequence that saves and transcripts rely on', () => {
  let state = seedRandom('7');
  const drawn = Array.from({ length: 8 }, () => {
    const [value, next] = drawInteger(state, 1, 100);
    state = next;
    return value;
  });
  expect(drawn).toMatchInlineSnapshot(`
   [
     37,
     1,
     19,
     51,
     17,
     12,
     33,
     31,
   ]
  `);
});

test.each(['', '7', 'a longer seed'])('draws and states from the seed "%s" are those of Alea', (seed) => {
  const generator = alea(seed, { state: true });
  let state = seedRandom(seed);
  for (let draw = 0; draw < 1000; draw++) {
    const drawn = drawInteger(state, 0, 2 ** 32 - 1);
    expect(JSON.stringify(drawn)).toBe(JSON.stringify([generator() * 2 ** 32, generator.state()]));
    [, state] = drawn;
  }
});

test('drawing leaves the state it was given as it was', () => {
  const state = Object.freeze(seedRandom('7'));
  expect(drawInteger(state, 1, 1e6)).toEqual(drawInteger(state, 1, 1e6));
});

test('an endless deal has each card once a round, and none twice running', () => {
  const property = fc.property(fc.string(), fc.integer({ min: 2, max: 9 }), (key, size) => {
    const cards = Array.from({ length: size * 8 }, (_, position) => dealtAt(position, size, key));
    for (let start = 0; start < cards.length; start += size)
      expect(cards.slice(start, start + size).sort()).toEqual([...Array(size).keys()]);
    expect(cards.filter((card, i) => card === cards[i - 1])).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test('a deal follows its key, differs from round to round, and copes with one card', () => {
  const round = (number, key) => [0, 1, 2].map((place) => dealtAt(number * 3 + place, 3, key)).join('');
  const orders = (each) => new Set(Array.from({ length: 60 }, (_, i) => each(i))).size;
  expect([orders((i) => round(0, i)), orders((i) => round(i, 'key'))]).toEqual([6, 6]);
  expect([0, 1, 2].map((position) => dealtAt(position, 1, 'key'))).toEqual([0, 0, 0]);
});
