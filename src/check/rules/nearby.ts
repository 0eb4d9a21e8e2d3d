import { memoized } from '../../util/lists.ts';
import {
  GROUPS,
  isMovable,
  placeNumbered,
  type Group,
  type Movable,
  type Room,
  type Thing,
  type World,
} from '../../world/world.ts';

/**
 * For each thing and person that could be in a room, the places that it would then be directly in. From anywhere
 * else it is out of reach, and a command that names it takes no turn, so there is no need to ask.
 */
export function nearbyIn(
  world: World,
  domains: readonly (readonly number[])[],
  ignored: ReadonlySet<Thing>,
): (room: Room) => Map<Movable, number[]> {
  const movables = [world.player, ...world.people, ...world.things.filter((thing) => !ignored.has(thing))];
  const places = movables.map(({ at }) => new Set(domains[at.number]));
  const holders = movables.map(({ at }) =>
    (domains[at.number] ?? []).map((number) => placeNumbered(world, number)).filter(isMovable),
  );
  return (room) => {
    const isDoor = (one: Movable): boolean => one.kind === 'thing' && one.sides.includes(room.number);
    const near = new Set(movables.filter((one, i) => places[i]?.has(room.number) || isDoor(one)));
    for (let size = -1; size < near.size;) {
      size = near.size;
      for (const [i, movable] of movables.entries())
        if (holders[i]?.some((holder) => near.has(holder))) near.add(movable);
    }
    return new Map(
      movables.flatMap((movable, i) => {
        const within = holders[i]?.filter((holder) => near.has(holder)).map(({ number }) => number) ?? [];
        if (isDoor(movable)) return [[movable, [...(domains[movable.at.number] ?? [])]] as const];
        return near.has(movable)
          ? [[movable, places[i]?.has(room.number) ? [room.number, ...within] : within] as const]
          : [];
      }),
    );
  };
}

/** All the members of a group, wherever they are. */
export const membersOf = memoized((world: World) =>
  memoized<Group, Movable[]>((group) => {
    const movables = [world.player, ...world.people, ...world.things];
    return movables.filter(GROUPS[group]).sort((a, b) => a.number - b.number);
  }, new Map()),
);
