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
export function findDoors({ rooms }: Plan): Door[] {
  const places = new Map(rooms.map((room, place) => [room.id, place]));
  const doors: Door[] = [];
  const paired = rooms.map((room) => room.exits.map(() => false));

  for (const onlyOpposite of [true, false]) {
    rooms.forEach((room, from) => {
      room.exits.forEach((exit, index) => {
        const to = exit.to === undefined ? undefined : places.get(exit.to);
        if (to === undefined || to === from || paired[from]?.[index]) return;
        const [near = [], far = [], exits = []] = [paired[from], paired[to], rooms[to]?.exits];
        const backIndex = exits.findIndex(
          (back, at) =>
            back.to === room.id && !far[at] && (!onlyOpposite || back.direction === OPPOSITE[exit.direction]),
        );
        if (backIndex < 0 && onlyOpposite) return;
        near[index] = true;
        if (backIndex >= 0) far[backIndex] = true;
        doors.push({ from, to, exit, back: backIndex < 0 ? undefined : exits[backIndex] });
      });
    });
  }
  return doors;
}
