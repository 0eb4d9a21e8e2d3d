/** In the order that doors are listed. */
export const DIRECTIONS = [
  'north',
  'east',
  'south',
  'west',
  'northeast',
  'southeast',
  'southwest',
  'northwest',
  'up',
  'down',
  'in',
  'out',
] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** Clockwise from north: the directions that someone can face. */
export const BEARINGS = [
  'north',
  'northeast',
  'east',
  'southeast',
  'south',
  'southwest',
  'west',
  'northwest',
] as const;

export type Bearing = (typeof BEARINGS)[number];

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  north: 'south',
  east: 'west',
  south: 'north',
  west: 'east',
  northeast: 'southwest',
  southeast: 'northwest',
  southwest: 'northeast',
  northwest: 'southeast',
  up: 'down',
  down: 'up',
  in: 'out',
  out: 'in',
};

export function isBearing(direction: Direction): direction is Bearing {
  return (BEARINGS as readonly Direction[]).includes(direction);
}
