// Lines for the doors that no straight one can show, by maze routing: one shortest-path search for each door.
//
// Lines run on a lattice: along the middle of each column and row, and along three lanes in each gap. Bends and
// crossings cost extra. Lines may cross at right angles, and never meet in any other way. A door that leaves one room
// northwards and enters its eastern neighbour from the north goes up into the gap, along a lane, and down.
import { type Bearing, BEARINGS, isBearing } from '../../src/schema/direction.ts';
import type { Door } from './doors.ts';
import { type Cell, cellKey, STEP } from './grid.ts';
import { type Layout, LONGEST_LINE, type PlacedRoom } from './layout.ts';

/** Lattice points to a column or row: the lanes before it, and then its middle. */
export const PITCH = 4;

/** Where a line meets a room. */
export interface Port {
  readonly room: PlacedRoom;
  readonly side: Bearing;
}

export interface Route {
  readonly door: Door;
  readonly from: Port;
  readonly to: Port;
  /** On the lattice, from the point outside one port to that outside the other. */
  readonly points: readonly Cell[];
}

/** What lies on a point. A new line may cross one that runs the other way or aslant, if it goes straight on. */
type Use = 'across' | 'down' | 'aslant' | 'closed';

/** The end of a path being tried. */
interface Trial extends Cell {
  readonly heading: Cell;
  readonly crossings: number;
  readonly before: Trial | undefined;
}

const HEADINGS = [STEP.north, STEP.east, STEP.south, STEP.west];
const COST = { lane: 1, middle: 2, bend: 2, crossing: 12 };
/** A line that crosses more is harder to follow than a pair of numbers. */
const MOST_CROSSINGS = 2;

const keyOf = ({ column, row }: Cell): number => cellKey(column, row);
const isMiddle = (index: number): boolean => index % PITCH === PITCH - 1;

function pointOutside({ room, side }: Port, steps = 1): Cell {
  return {
    column: PITCH * (room.column + 1) - 1 + steps * STEP[side].column,
    row: PITCH * (room.row + 1) - 1 + steps * STEP[side].row,
  };
}

const inwardAt = ({ side }: Port): Cell => ({ column: -STEP[side].column, row: -STEP[side].row });

const spanOf = (a: Cell, b: Cell): number => Math.max(Math.abs(a.column - b.column), Math.abs(a.row - b.row));

/** Routes as many of the doors as it can, the shortest first. */
export function routeDoors(layout: Layout, doors: readonly Door[]): Route[] {
  if (doors.length === 0) return [];
  const uses = firstUses(layout);
  const wanted = doors.flatMap((door) => {
    const [from, to] = [layout.rooms[door.from], layout.rooms[door.to]];
    return from && to && spanOf(from, to) <= LONGEST_LINE ? { door, from, to, span: spanOf(from, to) } : [];
  });
  const routes: Route[] = [];
  for (const { door, from: room, to } of wanted.sort((a, b) => a.span - b.span)) {
    const side = door.exit.direction;
    if (!isBearing(side)) continue;
    // A door with no way back may arrive at any side that has nothing else.
    const sides = door.back
      ? [door.back.direction].filter(isBearing)
      : BEARINGS.filter((one) => !uses.has(keyOf(pointOutside({ room: to, side: one }))));
    const from = { room, side };
    const found = search(
      layout,
      uses,
      from,
      sides.map((one) => ({ room: to, side: one })),
    );
    if (!found) continue;
    found.points.forEach((point, index, all) => {
      const [before, after] = [all[index - 1], all[index + 1]];
      const isStraight = before && after && (before.row === after.row || before.column === after.column);
      const use =
        !isStraight || uses.has(keyOf(point)) ? 'closed' : before.row === after.row ? 'across' : 'down';
      uses.set(keyOf(point), use);
    });
    routes.push({ door, from, ...found });
  }
  return routes;
}

/** The rooms, the straight lines, and the point outside every exit, which its own line or tag needs. */
function firstUses({ rooms }: Layout): Map<number, Use> {
  const uses = new Map<number, Use>();
  for (const room of rooms) {
    for (const { from, to, bearing: side, stairs, locked, door, narrow } of room.lines) {
      if (from !== room) continue;
      const { column, row } = STEP[side];
      const length = PITCH * spanOf(from, to);
      const use = row === 0 ? 'across' : column === 0 ? 'down' : 'aslant';
      for (let step = 1; step < length; step++) {
        const isClosed =
          stairs || locked || door !== undefined || narrow || step === 1 || step === length - 1;
        uses.set(keyOf(pointOutside({ room, side }, step)), isClosed ? 'closed' : use);
      }
    }
    uses.set(keyOf(pointOutside({ room, side: 'north' }, 0)), 'closed');
    for (const { direction: side } of room.room.exits)
      if (isBearing(side)) uses.set(keyOf(pointOutside({ room, side })), 'closed');
  }
  return uses;
}

/** A search may go as far as the rooms next to its two, and no further than the map's outer lanes. */
function searchArea({ columns, rows }: Layout, from: Port, to: Port): (point: Cell) => boolean {
  const [a, b] = [pointOutside(from, 0), pointOutside(to, 0)];
  const isWithin = (at: number, one: number, other: number, count: number): boolean =>
    at >= Math.max(0, Math.min(one, other) - PITCH - 2) &&
    at <= Math.min(PITCH * count + 2, Math.max(one, other) + PITCH + 2);
  return ({ column, row }) =>
    isWithin(column, a.column, b.column, columns) && isWithin(row, a.row, b.row, rows);
}

/** Whether a path may go on to a point that has this use. */
function mayEnter(trial: Trial, heading: Cell, use: Use | undefined): boolean {
  if (use === undefined) return true;
  const alongside = heading.row === 0 ? 'across' : 'down';
  return use !== 'closed' && use !== alongside && trial.crossings < MOST_CROSSINGS;
}

/** The cost of a path's last step. If that reaches a port, it includes the turn into the room. */
function priceOf(before: Trial, next: Trial, port: Port | undefined): number {
  const { heading } = next;
  const length = isMiddle(heading.row === 0 ? next.column : next.row) ? COST.middle : COST.lane;
  const bends = bendsBetween(before.heading, heading) + (port ? bendsBetween(heading, inwardAt(port)) : 0);
  return length + bends * COST.bend + (next.crossings - before.crossings) * COST.crossing;
}

/** The cheapest path to any of the goals, by Dijkstra's search with a bucket queue: one list for each cost. */
function search(
  layout: Layout,
  uses: ReadonlyMap<number, Use>,
  from: Port,
  goals: readonly Port[],
): Pick<Route, 'to' | 'points'> | undefined {
  const [target] = goals;
  if (!target) return undefined;
  const isInArea = searchArea(layout, from, target);
  const ports = new Map(goals.map((port) => [keyOf(pointOutside(port)), port]));
  const queue: Trial[][] = [
    [{ ...pointOutside(from), heading: STEP[from.side], crossings: 0, before: undefined }],
  ];
  const tried = new Set<number>();

  function expand(trial: Trial, cost: number): void {
    const isCrossing = trial.before !== undefined && uses.has(keyOf(trial));
    for (const heading of isCrossing ? [trial.heading] : HEADINGS) {
      const point = { column: trial.column + heading.column, row: trial.row + heading.row };
      if (!isInArea(point)) continue;
      const port = ports.get(keyOf(point));
      const use = port ? undefined : uses.get(keyOf(point));
      if (!mayEnter(trial, heading, use)) continue;
      const next = { ...point, heading, crossings: trial.crossings + (use ? 1 : 0), before: trial };
      (queue[cost + priceOf(trial, next, port)] ??= []).push(next);
    }
  }

  for (let cost = 0; cost < queue.length; cost++) {
    for (const trial of queue[cost] ?? []) {
      const to = trial.before && ports.get(keyOf(trial));
      if (to) return { to, points: pathTo(trial) };
      const state = PITCH * 2 * keyOf(trial) + HEADINGS.indexOf(trial.heading) + 1;
      if (tried.has(state)) continue;
      tried.add(state);
      expand(trial, cost);
    }
  }
  return undefined;
}

/** From 0 for straight on to 3 for a sharp turn. */
function bendsBetween(one: Cell, other: Cell): number {
  const along = one.column * other.column + one.row * other.row;
  return one.column === other.column && one.row === other.row ? 0 : 2 - along;
}

function pathTo(end: Trial): Cell[] {
  const points: Cell[] = [];
  for (let at: Trial | undefined = end; at; at = at.before) points.push({ column: at.column, row: at.row });
  return points.reverse();
}
