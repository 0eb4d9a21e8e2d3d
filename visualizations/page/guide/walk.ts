import { directionWord } from '../../../src/prose/directions.ts';
import type { Direction } from '../../../src/schema/direction.ts';
import type { FloorPlan } from '../../../src/world/floor-plan.ts';
import type { Suggestion } from './card.ts';

/** The first move of a shortest walk to a room, by breadth-first search. It passes no lock, and no room in `avoided`. */
export function walkTo(
  plan: FloorPlan,
  goal: string,
  avoided: readonly string[] = [],
): Suggestion | undefined {
  const rooms = new Map(plan.rooms.map((room) => [room.id, room]));
  const firstMoves = new Map<string, Direction | undefined>([[plan.here, undefined]]);
  for (const [id, first] of firstMoves)
    for (const { to, direction, locked } of rooms.get(id)?.exits ?? [])
      if (to !== undefined && !locked && !firstMoves.has(to) && !avoided.includes(to))
        firstMoves.set(to, first ?? direction);
  const direction = firstMoves.get(goal);
  return (
    direction && {
      line: directionWord(direction, plan.facing),
      purpose: `on the way to ${rooms.get(goal)?.name}`,
    }
  );
}
