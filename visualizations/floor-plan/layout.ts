// Lays a floor plan out on a grid, for both the text map and the SVG.
//
// `doors.ts` pairs exits into doors, and `placement.ts` gives each room a cell. A door then gets a straight line if
// its rooms lie in its direction with nothing in between. Any other door gets a number at both ends: a maze's north
// exit that leads to the room on its south shows as `1` on each of the two rooms. The SVG first tries to route a bent
// line.
import { type Bearing, type Direction, isBearing, OPPOSITE } from '../../src/schema/direction.ts';
import type { FloorPlan, PlanExit, PlanRoom } from '../../src/world/floor-plan.ts';
import { type Door, findDoors, isStraight, lookOf, type Obstacles } from './doors.ts';
import { type Cell, cellKey, STEP } from './grid.ts';
import { placeRooms } from './placement.ts';

/** A door drawn as a straight line. Both rooms list it. */
export interface DoorLine extends Obstacles {
  readonly from: PlacedRoom;
  readonly to: PlacedRoom;
  readonly bearing: Bearing;
  /** An up or down door. The upper room is the higher on the page. */
  readonly stairs: boolean;
  readonly oneWay: boolean;
}

/** An exit that has no line. A number stands at both ends of its door. */
export interface LooseEnd {
  readonly exit: PlanExit;
  readonly leads: number | 'unexplored' | 'back-here';
}

export interface PlacedRoom extends Cell {
  /** Its place in the plan, which says who and what is there. */
  readonly place: number;
  readonly room: Pick<PlanRoom, 'id' | 'name' | 'exits'>;
  lines: readonly DoorLine[];
  readonly ends: LooseEnd[];
  /** The number shared by all doors without a line that lead here and not back. */
  arrival: number | undefined;
}

export interface Layout {
  readonly columns: number;
  readonly rows: number;
  /** In the plan's order. */
  readonly rooms: readonly PlacedRoom[];
  readonly at: (column: number, row: number) => PlacedRoom | undefined;
}

/** In cells. The bound keeps the layout linear, and tells a window how far out to look for lines. */
export const LONGEST_LINE = 5;

/** Sets a plan's rooms on a grid, and decides how each door is shown. */
export function layOut(plan: FloorPlan): Layout {
  const { layout, unlined } = layOutStraight(plan);
  numberEnds(layout, unlined);
  return layout;
}

/** Gives each of these doors a number at both of its ends. */
export function numberEnds({ rooms }: Layout, doors: readonly Door[]): void {
  let numbers = 0;
  for (const door of doors) {
    const [from, to] = [rooms[door.from], rooms[door.to]];
    if (!from || !to) continue;
    const leads = door.back ? ++numbers : (to.arrival ??= ++numbers);
    from.ends.push({ exit: door.exit, leads });
    if (door.back) to.ends.push({ exit: door.back, leads });
  }
}

/** The rooms and the straight lines. The doors that are left are not shown yet. */
export function layOutStraight(plan: FloorPlan): { layout: Layout; unlined: Door[] } {
  const places = new Map<string, number>();
  plan.rooms.forEach(({ id }, place) => places.set(id, place));
  const doors = findDoors(plan, places);
  const cells = placeRooms(plan.rooms.length, doors);
  const grid = new Map<number, PlacedRoom>();
  let [columns, rows] = [0, 0];

  const rooms = plan.rooms.map((room, place) => {
    const { column = 0, row = 0 } = cells[place] ?? {};
    const placed: PlacedRoom = { place, room, column, row, lines: [], ends: [], arrival: undefined };
    for (const exit of room.exits) {
      if (exit.to === room.id) placed.ends.push({ exit, leads: 'back-here' });
      else if (exit.to === undefined || !places.has(exit.to)) placed.ends.push({ exit, leads: 'unexplored' });
    }
    grid.set(cellKey(column, row), placed);
    columns = Math.max(columns, column + 1);
    rows = Math.max(rows, row + 1);
    return placed;
  });

  // Keyed at double scale, so that the corner where two diagonals would cross has a key too.
  const crossed = new Set<number>();
  const unlined: Door[] = [];
  for (const door of doors) {
    const from = rooms[door.from];
    const to = rooms[door.to];
    if (!from || !to) continue;
    const line = straightLine(door, from, to);
    const path = line && clearPath(line, grid, crossed);
    if (line && path) {
      for (const key of path) crossed.add(key);
      // `push` would reserve space for 17 in every room.
      from.lines = from.lines.concat(line);
      to.lines = to.lines.concat(line);
    } else unlined.push(door);
  }

  const at: Layout['at'] = (column, row) => grid.get(cellKey(column, row));
  return { layout: { columns, rows, rooms, at }, unlined };
}

/** Whether one layout serves both: they differ at most in who and what is where. */
export function haveSameShape(one: FloorPlan, other: FloorPlan): boolean {
  const isSameExit = (a: PlanExit, b: PlanExit | undefined): boolean =>
    a.direction === b?.direction &&
    a.to === b.to &&
    a.locked === b.locked &&
    a.door === b.door &&
    a.narrow === b.narrow &&
    a.oneWay === b.oneWay;
  const isSameRoom = (a: PlanRoom, b: PlanRoom | undefined): boolean =>
    a.id === b?.id &&
    a.name === b.name &&
    a.exits.length === b.exits.length &&
    a.exits.every((exit, index) => isSameExit(exit, b.exits[index]));
  return (
    one.rooms.length === other.rooms.length &&
    one.rooms.every((room, place) => isSameRoom(room, other.rooms[place]))
  );
}

function usedByAnother({ room }: PlacedRoom, side: Direction, own: PlanExit | undefined): boolean {
  if (own?.direction === side) return false;
  for (const { direction } of room.exits) if (direction === side) return true;
  return false;
}

function straightLine(door: Door, from: PlacedRoom, to: PlacedRoom): DoorLine | undefined {
  const { exit, back } = door;
  const bearing = exit.direction === 'up' ? 'north' : exit.direction === 'down' ? 'south' : exit.direction;
  if (!isBearing(bearing) || !isStraight(door)) return undefined;

  if (usedByAnother(from, bearing, exit) || usedByAnother(to, OPPOSITE[bearing], back)) return undefined;

  return {
    from,
    to,
    bearing,
    stairs: bearing !== exit.direction,
    ...lookOf(door),
  };
}

/** The points that a line would pass, if it can reach its room without touching a room or another line. */
function clearPath(
  { from, to, bearing }: DoorLine,
  grid: ReadonlyMap<number, PlacedRoom>,
  crossed: ReadonlySet<number>,
): number[] | undefined {
  const { column, row } = STEP[bearing];
  const span = Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row));
  const aslant = column !== 0 && row !== 0;
  if (to.column !== from.column + span * column || to.row !== from.row + span * row) return undefined;
  if (span > (aslant ? 1 : LONGEST_LINE)) return undefined;

  const path = aslant ? [cellKey(from.column + to.column, from.row + to.row)] : [];
  for (let step = 1; step < span; step++) {
    const [x, y] = [from.column + step * column, from.row + step * row];
    if (grid.has(cellKey(x, y))) return undefined;
    path.push(cellKey(2 * x, 2 * y));
  }
  return path.some((key) => crossed.has(key)) ? undefined : path;
}
