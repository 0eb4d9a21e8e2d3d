import alea from 'seedrandom/lib/alea.js';

/** A generator's whole state: four numbers, so that it can live in a machine's context and in a save. */
export interface RandomState {
  readonly c: number;
  readonly s0: number;
  readonly s1: number;
  readonly s2: number;
}

export function seedRandom(seed: string): RandomState {
  return alea(seed, { state: true }).state();
}

/**
 * One step of Alea, whose `s2` is then the draw. Through the library, which seeds a generator each time, it is 30 times
 * slower.
 */
function stepped({ c, s0, s1, s2 }: RandomState): RandomState {
  const sum = 2091639 * s0 + c * 2 ** -32;
  const carry = sum | 0;
  return { c: carry, s0: s1, s1: s2, s2: sum - carry };
}

/** Draws a whole number evenly from `low` to `high`, both included, and returns it with the next state. */
export function drawInteger(state: RandomState, low: number, high: number): [number, RandomState] {
  const next = stepped(state);
  return [low + Math.floor(next.s2 * (high - low + 1)), next];
}

/** A number from 0 to below 1 that depends on nothing but the key, so that asking again, or not at all, changes nothing. */
export const drawFor = (...key: (string | number)[]): number => alea(key.join('\n'))();
