import { drawInteger, seedRandom } from '../../src/util/random.ts';

/** Seeded choices, for generators of worlds. */
export function diceFor(seed) {
  let state = seedRandom(String(seed));
  function between(low, high) {
    const [drawn, next] = drawInteger(state, low, high);
    state = next;
    return drawn;
  }
  const shuffled = (list) =>
    list
      .map((one) => [between(0, 1e9), one])
      .sort(([a], [b]) => a - b)
      .map(([, one]) => one);
  return {
    between,
    shuffled,
    chance: (percent) => between(1, 100) <= percent,
    pick: (list) => list[between(0, list.length - 1)],
  };
}
