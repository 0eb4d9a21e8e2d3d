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

/** The numbers below `size` in an order that depends only on the key, by a Fisher-Yates shuffle. */
function permutation(size: number, key: string): number[] {
  const draw = alea(key);
  const order: number[] = [];
  for (let next = 0; next < size; next++) {
    const place = Math.floor(draw() * (next + 1));
    order.push(order[place] ?? next);
    order[place] = next;
  }
  return order;
}

/**
 * The card at `position` in an endless deal from a pack of `size`, shuffled afresh for each round, in which no card
 * follows itself. A round that would begin with the last card of the round before swaps its first two. That never moves
 * its own last card, so no earlier round need be worked out. Two cards can only alternate.
 */
export function dealtAt(position: number, size: number, ...key: (string | number)[]): number {
  const shuffled = (round: number): number[] => permutation(size, [...key, round].join('\n'));
  const [round, place] = [size > 2 ? Math.floor(position / size) : 0, position % size];
  const order = shuffled(round);
  const swaps = round > 0 && place < 2 && order[0] === shuffled(round - 1).at(-1);
  return order[swaps ? 1 - place : place] ?? 0;
}
