import { nameIn } from '../prose/paragraph.ts';
import type { FloorPlan, PlanExit, PlanRoom } from '../world/floor-plan.ts';
import { hasVisited, visitedRooms } from '../world/progress.ts';
import { doorsOf, has, isStanding } from '../world/reach.ts';
import type { Scene } from '../world/scene.ts';
import { peopleIn, thingsIn } from '../world/sight.ts';
import { placeCalled, type Exit, type Movable, type Room } from '../world/world.ts';

/** An exit that only gives a message has nothing behind it to explore. */
const mayLeadOn = ({ to, door }: Exit): boolean => to !== undefined || door.message === undefined;

/** `known` has the visited rooms, and people and things only where the player is. `whole` hides nothing. */
export function planOf(scene: Scene, extent: 'known' | 'whole'): FloorPlan {
  const { board, room: here, facing } = scene;
  const names = (all: readonly Movable[]): string[] => all.map((one) => nameIn(scene, one));
  const { world, state } = board;
  const whole = extent === 'whole';
  const start = placeCalled(world, world.definition.player.in);
  const rooms = whole
    ? [...world.rooms.filter((room) => room === start), ...world.rooms.filter((room) => room !== start)]
    : visitedRooms(state.progress).flatMap((number) => world.rooms[number - 1] ?? []);
  const exitsOf = (room: Room): Exit[] =>
    (whole ? room.exits.filter((exit) => exit.to ?? exit.feature) : doorsOf(board, room)).filter(mayLeadOn);

  function planExit(room: Room, { direction, to, door, barrier }: Exit): PlanExit {
    const far = to && (whole || hasVisited(state.progress, to)) ? to : undefined;
    const oneWay = far !== undefined && !exitsOf(far).some((back) => back.to === room);
    return {
      direction,
      ...(far && { to: far.id }),
      locked: door.key !== undefined,
      narrow: door.narrow ?? false,
      oneWay,
      ...(barrier &&
        isStanding(board, barrier) && {
          door: has(board, barrier, 'open') ? 'open' : has(board, barrier, 'locked') ? 'locked' : 'closed',
        }),
    };
  }

  function planRoom(room: Room): PlanRoom {
    const inside = whole
      ? board.contents(room).filter((one) => one !== world.player && !one.traits.scenery)
      : [];
    const seen = !whole && room === here;
    return {
      id: room.id,
      name: room.name,
      exits: exitsOf(room).map((exit) => planExit(room, exit)),
      people: names(seen ? peopleIn(board, room) : inside.filter(({ kind }) => kind === 'person')),
      things: names(seen ? thingsIn(board, room) : inside.filter(({ kind }) => kind === 'thing')),
    };
  }

  return { rooms: rooms.map(planRoom), here: here.id, ...(facing && { facing }) };
}
