import { type Bearing, isBearing } from '../../src/schema/direction.ts';
import type { FloorPlan } from '../../src/world/floor-plan.ts';
import type { Obstacles } from './doors.ts';
import { STEP } from './grid.ts';
import type { DoorLine, Layout, LooseEnd, PlacedRoom } from './layout.ts';

export const ARROW: Readonly<Record<Bearing, string>> = {
  north: '↑',
  northeast: '↗',
  east: '→',
  southeast: '↘',
  south: '↓',
  southwest: '↙',
  west: '←',
  northwest: '↖',
};

const OFF_COMPASS = { up: '▲', down: '▼', in: 'in:', out: 'out:' } as const;

export const DOOR_MARK = { open: '□', closed: '■', locked: '#' } as const;

export const doorMark = ({ locked, door }: Obstacles): string =>
  locked ? DOOR_MARK.locked : door ? DOOR_MARK[door] : '';

/** What a map can show. A legend explains only those that its map does. */
export type Feature =
  | 'player'
  | 'facing'
  | 'person'
  | 'unexplored'
  | 'open'
  | 'closed'
  | 'locked'
  | 'narrow'
  | 'one-way'
  | 'stairs'
  | 'up'
  | 'down'
  | 'numbered'
  | 'arrival'
  | 'back-here';

export function featuresOf(plan: FloorPlan, layout: Layout): Set<Feature> {
  const features = new Set<Feature>();
  if (plan.rooms.some(({ id }) => id === plan.here)) features.add(plan.facing ? 'facing' : 'player');
  if (plan.rooms.some(({ people }) => people.length > 0)) features.add('person');
  for (const placed of layout.rooms) addRoomFeatures(features, placed);
  return features;
}

function addRoomFeatures(features: Set<Feature>, { room, lines, ends, arrival }: PlacedRoom): void {
  if (arrival !== undefined) features.add('arrival');
  for (const { locked, door, narrow } of room.exits) {
    if (door) features.add(door);
    if (locked) features.add('locked');
    if (narrow) features.add('narrow');
  }
  for (const { stairs, oneWay } of lines) {
    if (stairs) features.add('stairs');
    if (oneWay) features.add('one-way');
  }
  for (const { exit, leads } of ends) {
    features.add(typeof leads === 'number' ? 'numbered' : leads);
    if (exit.direction === 'up' || exit.direction === 'down') features.add(exit.direction);
  }
}

export function playerMark({ facing }: FloorPlan): string {
  return facing ? `@${ARROW[facing]}` : '@';
}

export function peopleMark({ rooms }: FloorPlan, { place }: PlacedRoom): string {
  const people = rooms[place]?.people ?? [];
  return people.length <= 2 ? '&'.repeat(people.length) : `&${people.length <= 9 ? people.length : '+'}`;
}

/** Where a loose end leads, and what is in the way. */
export function endMark({ exit, leads }: LooseEnd): string {
  const goal = leads === 'unexplored' ? '?' : leads === 'back-here' ? '↺' : String(leads);
  return `${exit.narrow ? '═' : ''}${doorMark(exit)}${goal}`;
}

/** The marks that stand inside a room, since no wall faces their way. */
export function insideMarks({ ends, arrival }: PlacedRoom): string[] {
  const marks = ends.flatMap((end) =>
    isBearing(end.exit.direction) ? [] : [OFF_COMPASS[end.exit.direction] + endMark(end)],
  );
  return arrival === undefined ? marks : [...marks, `»${arrival}`];
}

export function stroke(bearing: Bearing, narrow = false): string {
  const { column, row } = STEP[bearing];
  if (row === 0) return narrow ? '═' : '─';
  if (column === 0) return narrow ? '║' : '│';
  return column === row ? '╲' : '╱';
}

/** What stands on a line that runs up the page or aslant, in the one row that it is sure to have. */
export function crossingMark(line: DoorLine): string {
  const { bearing, stairs, narrow, oneWay } = line;
  const aslant = STEP[bearing].column !== 0;
  const kind = stairs ? '┊' : aslant && !oneWay ? stroke(bearing) : '';
  const width = narrow ? (aslant ? '═' : '║') : '';
  return `${kind}${width}${oneWay ? ARROW[bearing] : ''}${doorMark(line)}` || '│';
}

/** A loose end as it stands outside the wall, read from left to right. */
export function stubOf(end: LooseEnd, bearing: Bearing): string {
  const { column, row } = STEP[bearing];
  if (column === 0) return endMark(end);
  const line = row === 0 && end.exit.narrow ? '' : stroke(bearing);
  return column > 0 ? line + endMark(end) : endMark(end).replace(/^(═?)([#□■]?)(.*)/, '$3$2$1') + line;
}

export function stubsAboveAndBelow({ ends }: PlacedRoom): string[] {
  return ends.filter(({ exit }) => exit.direction === 'north' || exit.direction === 'south').map(endMark);
}
