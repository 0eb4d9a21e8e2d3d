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

/** Draws a whole number evenly from `low` to `high`, both included, and returns it with the next state. */
export function drawInteger(state: RandomState, low: number, high: number): [number, RandomState] {
  const generator = alea('', { state });
  const drawn = low + Math.floor(generator() * (high - low + 1));
  return [drawn, generator.state()];
}

/** A number from 0 to below 1 that depends on nothing but the key, so that asking again, or not at all, changes nothing. */
export const drawFor = (...key: (string | number)[]): number => alea(key.join('\n'))();
