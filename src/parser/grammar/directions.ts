// The words for directions, by the compass or by the way that the player faces.
import { TURNS, type Turn } from '../../prose/directions.ts';
import { BEARINGS, DIRECTIONS, type Bearing, type Direction } from '../../schema/direction.ts';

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

/** Ways to work a thing, each as the direction that it has for someone who faces north. */
const MANNERS: ReadonlyMap<string, Direction> = new Map(
  Object.entries({
    north: 'ahead, forward, forwards',
    south:
      'back, backward, backwards, toward me, towards me, toward myself, towards myself, toward you, towards you',
    east: 'right, rightward, rightwards, clockwise',
    west: 'left, leftward, leftwards, anticlockwise, counterclockwise, anti clockwise, counter clockwise',
    in: 'inward, inwards',
    out: 'outward, outwards',
  }).flatMap(([way, all]) => all.split(', ').map((words) => [words, way as Direction] as const)),
);

export const mannerFrom = (words: readonly string[]): Direction | undefined => MANNERS.get(words.join(' '));
export const isManner = (words: readonly string[]): boolean =>
  words.length <= 2 && mannerFrom(words) !== undefined;

/** `facing` is given only where directions are relative. Without it, `left` and its like mean nothing. */
export function directionFrom(words: readonly string[], facing: Bearing | undefined): Direction | undefined {
  const way = MEANINGS.get(words.join(' '));
  const turn = TURNS.findIndex((other) => other === way);
  if (turn < 0) return way as Direction | undefined;
  return facing && BEARINGS[(BEARINGS.indexOf(facing) + turn) % BEARINGS.length];
}
