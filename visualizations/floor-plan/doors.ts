import { type Direction, OPPOSITE } from '../../src/schema/direction.ts';
import type { FloorPlan, PlanExit } from '../../src/world/floor-plan.ts';

/** A way between two different rooms, which are given by their place in the plan. */
export interface Door {
  readonly from: number;
  readonly to: number;
  readonly exit: PlanExit;
  /** The exit that leads back, if the plan has one. */
  readonly back: PlanExit | undefined;
}

/** Whether the way back, if there is one, lies opposite the way there. */
export function isStraight({ exit, back }: Door): boolean {
  return back === undefined || back.direction === OPPOSITE[exit.direction];
}

export type Obstacles = Pick<PlanExit, 'locked' | 'door' | 'narrow'>;

/** How a door's line is marked, whether it is straight or routed. Where its ends differ, the greater obstacle shows. */
export function lookOf({ exit, back }: Door): Obstacles & Pick<PlanExit, 'oneWay'> {
  const locked = exit.locked || back?.locked === true;
  return {
    locked,
    door: locked ? undefined : back?.door === 'closed' ? 'closed' : (exit.door ?? back?.door),
    narrow: exit.narrow || back?.narrow === true,
    oneWay: back === undefined,
  };
}

/** Pairs each exit with its way back: the opposite exit if that returns, or else any spare one that does. */
export function findDoors({ rooms }: FloorPlan, places: ReadonlyMap<string, number>): Door[] {
  const doors: Door[] = [];
  // A bit for each of a room's exits, of which there is at most one a direction.
  const paired = new Uint16Array(rooms.length);
  const isPaired = (place: number, index: number): boolean => (((paired[place] ?? 0) >> index) & 1) === 1;
  const pair = (place: number, index: number): number =>
    (paired[place] = (paired[place] ?? 0) | (1 << index));

  const placeOf = ({ to }: PlanExit): number | undefined => (to === undefined ? undefined : places.get(to));

  function wayBack(from: number, to: number, direction: Direction | undefined): number {
    const exits = rooms[to]?.exits ?? [];
    for (let index = 0; index < exits.length; index++) {
      const back = exits[index];
      if (!back || (direction && back.direction !== direction)) continue;
      if (back.to === rooms[from]?.id && !isPaired(to, index)) return index;
    }
    return -1;
  }

  // Counted loops, since a closure for each exit would be a third of all that a layout allocates.
  function pairExits(from: number, onlyOpposite: boolean): void {
    const exits = rooms[from]?.exits ?? [];
    for (let index = 0; index < exits.length; index++) {
      const exit = exits[index];
      if (!exit || isPaired(from, index)) continue;
      const to = placeOf(exit);
      if (to === undefined || to === from) continue;
      const backIndex = wayBack(from, to, onlyOpposite ? OPPOSITE[exit.direction] : undefined);
      if (backIndex < 0 && onlyOpposite) continue;
      pair(from, index);
      if (backIndex >= 0) pair(to, backIndex);
      doors.push({ from, to, exit, back: backIndex < 0 ? undefined : rooms[to]?.exits[backIndex] });
    }
  }

  for (const onlyOpposite of [true, false]) rooms.forEach((_, from) => pairExits(from, onlyOpposite));
  return doors;
}
