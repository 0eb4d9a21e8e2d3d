// The words for directions, by the compass or by the way that the player faces.
import { BEARINGS, DIRECTIONS, isBearing, type Bearing, type Direction } from '../schema/direction.ts';

/** Clockwise, as `BEARINGS` is. */
const TURNS = [
  'ahead',
  'ahead-right',
  'right',
  'behind-right',
  'behind',
  'behind-left',
  'left',
  'ahead-left',
] as const;
type Turn = (typeof TURNS)[number];

const LISTING_ORDER: readonly string[] = [
  ...['ahead', 'right', 'behind', 'left', 'ahead-right', 'behind-right', 'behind-left', 'ahead-left'],
  ...DIRECTIONS,
];

const OTHER_WORDS: Readonly<Partial<Record<Direction | Turn, string>>> = {
  north: 'n, northward, northwards',
  east: 'e, eastward, eastwards',
  south: 's, southward, southwards',
  west: 'w, westward, westwards',
  northeast: 'ne, north east',
  southeast: 'se, south east',
  southwest: 'sw, south west',
  northwest: 'nw, north west',
  up: 'u, upstairs, upward, upwards',
  down: 'd, downstairs, downward, downwards, descend',
  in: 'inside',
  out: 'outside',
  ahead: 'forward, forwards, straight, straight ahead, straight on, f',
  right: 'r',
  behind: 'backward, backwards, b',
};

const MEANINGS = new Map(
  [...DIRECTIONS, ...TURNS].flatMap((way) =>
    [way.replace('-', ' '), ...(OTHER_WORDS[way]?.split(', ') ?? [])].map((words) => [words, way] as const),
  ),
);

export const DIRECTION_WORDS: readonly string[] = [...MEANINGS.keys()];

export function isDirection(words: readonly string[]): boolean {
  return words.length <= 2 && MEANINGS.has(words.join(' '));
}

/** `facing` is given only where directions are relative. Without it, `left` and its like mean nothing. */
export function directionFrom(words: readonly string[], facing: Bearing | undefined): Direction | undefined {
  const way = MEANINGS.get(words.join(' '));
  const turn = TURNS.findIndex((other) => other === way);
  if (turn < 0) return way as Direction | undefined;
  return facing && BEARINGS[(BEARINGS.indexOf(facing) + turn) % BEARINGS.length];
}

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
