import { OPPOSITE } from '../../src/world/direction.ts';
import type { Plan, PlanExit } from '../../src/world/plan.ts';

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

/** Pairs each exit with its way back: the opposite exit if that returns, or else any spare one that does. */
export function findDoors({ rooms }: Plan, places: ReadonlyMap<string, number>): Door[] {
  const doors: Door[] = [];
  // A bit for each of a room's exits, of which there is at most one a direction.
  const paired = new Uint16Array(rooms.length);
  const isPaired = (place: number, index: number): boolean => (((paired[place] ?? 0) >> index) & 1) === 1;
  const pair = (place: number, index: number): number =>
    (paired[place] = (paired[place] ?? 0) | (1 << index));

  for (const onlyOpposite of [true, false]) {
    rooms.forEach((room, from) => {
      room.exits.forEach((exit, index) => {
        const to = exit.to === undefined || isPaired(from, index) ? undefined : places.get(exit.to);
        if (to === undefined || to === from) return;
        const exits = rooms[to]?.exits ?? [];
        const backIndex = exits.findIndex(
          (back, at) =>
            (!onlyOpposite || back.direction === OPPOSITE[exit.direction]) &&
            back.to === room.id &&
            !isPaired(to, at),
        );
        if (backIndex < 0 && onlyOpposite) return;
        pair(from, index);
        if (backIndex >= 0) pair(to, backIndex);
        doors.push({ from, to, exit, back: backIndex < 0 ? undefined : exits[backIndex] });
      });
    });
  }
  return doors;
}
