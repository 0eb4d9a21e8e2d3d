import { BEARINGS, DIRECTIONS, isBearing, type Bearing, type Direction } from '../schema/direction.ts';

// Saying directions, by the compass or by the way that the player faces.

/** Clockwise, as `BEARINGS` is. */
export const TURNS = [
  'ahead',
  'ahead-right',
  'right',
  'behind-right',
  'behind',
  'behind-left',
  'left',
  'ahead-left',
] as const;

export type Turn = (typeof TURNS)[number];

const LISTING_ORDER: readonly string[] = [
  ...['ahead', 'right', 'behind', 'left', 'ahead-right', 'behind-right', 'behind-left', 'ahead-left'],
  ...DIRECTIONS,
];

export function directionWord(direction: Direction, facing: Bearing | undefined): string {
  if (!facing || !isBearing(direction)) return direction;
  return TURNS.at(BEARINGS.indexOf(direction) - BEARINGS.indexOf(facing)) ?? direction;
}

/** In the order that they are shown. */
export function directionWords(
  exits: readonly { direction: Direction }[],
  facing: Bearing | undefined,
): string[] {
  const words = exits.map(({ direction }) => directionWord(direction, facing));
  return facing ? words.sort((a, b) => LISTING_ORDER.indexOf(a) - LISTING_ORDER.indexOf(b)) : words;
}

const PHRASES: Readonly<Record<string, readonly [string, string]>> = {
  up: ['upwards', 'from above'],
  down: ['downwards', 'from below'],
  in: ['by the way in', 'from inside'],
  out: ['by the way out', 'from outside'],
  ahead: ['by the way ahead', 'from ahead'],
  behind: ['by the way behind you', 'from behind you'],
  left: ['to your left', 'from your left'],
  right: ['to your right', 'from your right'],
};

/** `to the north` or `from your left`. */
export function directionPhrase(
  sense: 'to' | 'from',
  direction: Direction,
  facing: Bearing | undefined,
): string {
  const word = directionWord(direction, facing);
  return PHRASES[word]?.[sense === 'to' ? 0 : 1] ?? `${sense} the ${word}`;
}
