import { drawInteger, seedRandom } from '../../src/random.ts';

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

test('drawing leaves the state it was given as it was', () => {
  const state = Object.freeze(seedRandom('7'));
  expect(drawInteger(state, 1, 1e6)).toEqual(drawInteger(state, 1, 1e6));
});
