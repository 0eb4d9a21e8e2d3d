import alea from 'seedrandom/lib/alea.js';
import { drawInteger, seedRandom } from '../../../src/util/random.ts';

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
