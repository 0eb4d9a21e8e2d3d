// Gives each room a cell of a grid, so that as many doors as possible point the way that they lead.
//
// The method is greedy, in three passes. Rooms joined by compass doors grow into islands, and never move within one.
// Each island then docks beside another that it has a door to, if it fits there. The rest are set out in rows, by
// shelf packing.
//
// With a study east of the hall and a cellar down from it, the hall and the study are one island. The cellar is
// another, which docks below the hall.
import { type Bearing, type Direction, isBearing, OPPOSITE } from '../../src/schema/direction.ts';
import { type Door, isStraight } from './doors.ts';
import { type Cell, cellKey, STEP } from './grid.ts';

interface Spot {
  column: number;
  row: number;
  island: Island | undefined;
  /** The head of a linked list, which takes far less memory than an array for each room. */
  links: Link | undefined;
}

/** `direction` leads from the other room to this one, and `back` from this one to the other. */
interface Link {
  readonly other: Spot;
  readonly direction: Direction;
  readonly back: Direction;
  readonly straight: boolean;
  readonly next: Link | undefined;
}

interface Island {
  readonly age: number;
  readonly spots: Spot[];
  readonly taken: Set<number>;
}

const ABOVE: readonly Bearing[] = ['north', 'northeast', 'northwest', 'east', 'west'];
const BELOW: readonly Bearing[] = ['south', 'southeast', 'southwest', 'east', 'west'];
const BESIDE: readonly Bearing[] = ['east', 'west', 'southeast', 'northeast', 'southwest', 'northwest'];
/** Each try costs the island's size, so their number is bounded to keep the whole linear. */
const DOORS_TRIED = 4;
const NARROWEST_SHELF = 6;

/** A cell for each of `count` rooms, no two alike, counted from 0. */
export function placeRooms(count: number, doors: readonly Door[]): Cell[] {
  const spots = Array.from({ length: count }, (): Spot => ({
    column: 0,
    row: 0,
    island: undefined,
    links: undefined,
  }));
  for (const door of doors.toReversed()) {
    const from = spots[door.from];
    const to = spots[door.to];
    const straight = isStraight(door);
    if (!from || !to) continue;
    const there = door.exit.direction;
    const back = door.back?.direction ?? OPPOSITE[there];
    to.links = { other: from, direction: there, back, straight, next: to.links };
    from.links = {
      other: to,
      direction: back,
      back: there,
      straight,
      next: from.links,
    };
  }
  shelve(growIslands(spots).filter((island) => !dock(island)));
  return spots;
}

function settle(spot: Spot, island: Island, column: number, row: number): void {
  spot.island = island;
  spot.column = column;
  spot.row = row;
  island.spots.push(spot);
  island.taken.add(cellKey(column, row));
}

function growIslands(spots: readonly Spot[]): Island[] {
  const islands: Island[] = [];
  // A room listed before all of its neighbours waits for one of them.
  const waiting = new Set<Spot>();

  const place = (first: Spot): void => {
    const queue = [first];
    waiting.delete(first);
    for (const spot of queue) {
      if (!joinNeighbour(spot, true) && !joinNeighbour(spot, false)) {
        const island: Island = { age: islands.length, spots: [], taken: new Set() };
        islands.push(island);
        settle(spot, island, 0, 0);
      }
      for (let link = spot.links; link; link = link.next)
        if (waiting.delete(link.other)) queue.push(link.other);
    }
  };

  for (const spot of spots) {
    if (islands.length === 0 || hasPlacedNeighbour(spot)) place(spot);
    else waiting.add(spot);
  }
  for (const spot of waiting) place(spot);
  return islands;
}

function hasPlacedNeighbour(spot: Spot): boolean {
  for (let link = spot.links; link; link = link.next) if (link.other.island) return true;
  return false;
}

function joinNeighbour(spot: Spot, byStraightDoor: boolean): boolean {
  for (let link = spot.links; link; link = link.next) {
    const { other, direction, back, straight } = link;
    if (!other.island || straight !== byStraightDoor || !isBearing(direction)) continue;
    const step = STEP[direction];
    if (!straight && isBearing(back) && settleBeside(spot, other, roundTheBend(step, STEP[back])))
      return true;
    if (settleBeside(spot, other, step)) return true;
  }
  return false;
}

/** A passage that leaves northward and arrives from the west leads to the northeast. */
function roundTheBend(there: Cell, back: Cell): Cell {
  return { column: Math.sign(there.column - back.column), row: Math.sign(there.row - back.row) };
}

function settleBeside(spot: Spot, { island, column, row }: Spot, step: Cell): boolean {
  if (!island || island.taken.has(cellKey(column + step.column, row + step.row))) return false;
  settle(spot, island, column + step.column, row + step.row);
  return true;
}

function berths(direction: Direction): readonly Bearing[] {
  if (isBearing(direction)) return [direction];
  return direction === 'up' ? ABOVE : direction === 'down' ? BELOW : BESIDE;
}

function dock(island: Island): boolean {
  let tried = 0;
  for (const spot of island.spots) {
    for (let link = spot.links; link; link = link.next) {
      const { other, direction } = link;
      const harbour = other.island;
      if (!harbour || harbour.age >= island.age) continue;
      if (++tried > DOORS_TRIED) return false;
      for (const bearing of berths(direction)) {
        const across = other.column + STEP[bearing].column - spot.column;
        const down = other.row + STEP[bearing].row - spot.row;
        if (island.spots.some(({ column, row }) => harbour.taken.has(cellKey(column + across, row + down))))
          continue;
        for (const each of island.spots) settle(each, harbour, each.column + across, each.row + down);
        return true;
      }
    }
  }
  return false;
}

function shelve(islands: readonly Island[]): void {
  const boxes = islands.map(({ spots }) => {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const { column, row } of spots) {
      left = Math.min(left, column);
      right = Math.max(right, column);
      top = Math.min(top, row);
      bottom = Math.max(bottom, row);
    }
    return { spots, left, top, width: right - left + 1, height: bottom - top + 1 };
  });
  const rooms = islands.reduce((sum, { spots }) => sum + spots.length, 0);
  const shelfWidth = Math.max(NARROWEST_SHELF, boxes[0]?.width ?? 0, 1.5 * Math.sqrt(rooms));

  let [column, row, shelfHeight] = [0, 0, 0];
  for (const { spots, left, top, width, height } of boxes) {
    if (column > 0 && column + width > shelfWidth) [column, row, shelfHeight] = [0, row + shelfHeight + 1, 0];
    for (const spot of spots) {
      spot.column += column - left;
      spot.row += row - top;
    }
    column += width + 1;
    shelfHeight = Math.max(shelfHeight, height);
  }
}
