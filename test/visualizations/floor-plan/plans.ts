import fc from 'fast-check';
import { DIRECTIONS, OPPOSITE } from '../../../src/schema/direction.ts';

/**
 * A plan from lines of `Room, direction, Room, flags`. The far room may be `?`. The flags are `locked`,
 * `open`, `closed`, `narrow`, `oneWay`, and `back=DIRECTION` for a bent door.
 */
export function planOf(doors, extra = {}) {
  const rooms = new Map();
  const room = (name) => {
    if (!rooms.has(name)) rooms.set(name, { id: name, name, exits: [], people: [], things: [] });
    return rooms.get(name);
  };
  for (const line of doors) {
    const [from, direction, to, flags = ''] = line.split(', ');
    const [locked, narrow, oneWay] = ['locked', 'narrow', 'oneWay'].map((flag) => flags.includes(flag));
    const door = /open|closed/.exec(flags)?.[0];
    const { exits } = room(from);
    if (!direction) continue;
    exits.push({ direction, to: to === '?' ? undefined : to, locked, door, narrow, oneWay });
    if (to === '?' || to === from) continue;
    const back = /back=(\w+)/.exec(flags)?.[1] ?? OPPOSITE[direction];
    room(to).exits.push(...(oneWay ? [] : [{ direction: back, to: from, locked, door, narrow, oneWay }]));
  }
  return { rooms: [...rooms.values()], here: [...rooms.keys()][0], ...extra };
}

export const HOUSE = planOf([
  'Dining Room, north, Kitchen',
  'Dining Room, east, Hall',
  'Hall, east, Study, locked',
  'Kitchen, west, Pantry, narrow',
  'Kitchen, east, Conservatory',
]);

export const CAVE = planOf([
  'Cave Mouth, east, Stone Room',
  'Stone Room, south, Old Mine',
  'Stone Room, east, Crossroads',
  'Crossroads, north, Storeroom',
  "Crossroads, east, Dragon's Lair",
  "Dragon's Lair, north, Hoard",
  'Crossroads, south, Goblin Grotto',
  'Goblin Grotto, south, Near Ledge',
  'Near Ledge, east, Bridge',
  'Bridge, east, Far Ledge',
  "Far Ledge, east, Wizard's Chamber",
  "Wizard's Chamber, north, ?",
]);

export const TANGLE = planOf([
  'Yard, east, Porch',
  'Porch, east, Great Hall of the Mountain King, locked narrow',
  'Yard, south, Lane, oneWay',
  'Lane, east, Mill',
  'Mill, north, Great Hall of the Mountain King',
  'Yard, northwest, Wood',
  'Wood, west, Wood',
  'Wood, north, ?, locked',
  'Porch, up, Loft',
  'Loft, east, 屋根裏の物置部屋, oneWay',
  'Mill, down, Cellar, locked',
  'Mill, in, Hopper',
  'Lane, west, Pond, back=north',
  'Cellar, southwest, ?',
  'Cellar, down, Wood, oneWay',
  'Island',
]);

/** A path round a house, with doors at the corners too, and woods that fit no grid. */
export const GROUNDS = planOf([
  'Front, north, North Side, back=west',
  'Front, northeast, North Side',
  'Front, south, South Side, back=west',
  'Front, southeast, South Side',
  'North Side, east, Back, back=north',
  'North Side, southeast, Back',
  'South Side, east, Back, back=south locked',
  'South Side, northeast, Back',
  'North Side, north, Path',
  'Front, west, Woods, oneWay',
  'Woods, north, Path, back=west narrow',
  'Woods, south, South Side, back=south',
  'Woods, west, Woods',
  'Back, east, Glade',
  'Glade, north, Path, oneWay',
]);

export function gridPlan(count) {
  const side = Math.ceil(Math.sqrt(count));
  return planOf(
    Array.from({ length: count }, (_, n) => [
      ...(n % side > 0 ? [`Room ${n - 1}, east, Room ${n}`] : []),
      ...(n >= side ? [`Room ${n - side}, south, Room ${n}`] : []),
    ]).flat(),
  );
}

const rarely = fc.nat(4).map((n) => n === 0);

/** Any rooms with any doors, most of which fit no grid. Names are letters that no mark uses. */
export const anyPlan = fc
  .tuple(
    fc.integer({ min: 1, max: 14 }),
    fc.array(
      fc.record({
        from: fc.nat(),
        to: fc.nat(),
        direction: fc.constantFrom(...DIRECTIONS, ...DIRECTIONS.slice(0, 4)),
        bend: fc.constantFrom(...DIRECTIONS),
        kind: fc.constantFrom('plain', 'plain', 'plain', 'bent', 'one-way', 'unexplored'),
        locked: rarely,
        narrow: rarely,
      }),
      { maxLength: 50, size: 'max' },
    ),
  )
  .map(([count, doors]) => {
    const rooms = Array.from({ length: count }, (_, n) => {
      const name = `R${String.fromCharCode(65 + n)}`;
      return { id: name, name, exits: [], people: [], things: [] };
    });
    const free = (room, side) => room.exits.every(({ direction }) => direction !== side);
    for (const { direction, bend, kind, locked, narrow, ...ends } of doors) {
      const [from, to] = [rooms[ends.from % count], rooms[ends.to % count]];
      const back = kind === 'bent' ? bend : OPPOSITE[direction];
      if (!free(from, direction)) continue;
      const oneWay = kind === 'one-way';
      from.exits.push({ direction, to: kind === 'unexplored' ? undefined : to.id, locked, narrow, oneWay });
      if (!oneWay && kind !== 'unexplored' && free(to, back))
        to.exits.push({ direction: back, to: from.id, locked, narrow, oneWay });
    }
    return { rooms, here: 'RA' };
  });
