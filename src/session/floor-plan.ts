import { nameIn, roomNameIn } from '../prose/paragraph.ts';
import type { FloorPlan, PlanExit, PlanRoom } from '../world/floor-plan.ts';
import { noticingDoors, type DoorState } from '../world/known-doors.ts';
import { isScenery } from '../world/loose.ts';
import { hasVisited, visitedRooms } from '../world/progress.ts';
import { doorsOf, has, isStanding } from '../world/reach.ts';
import type { Scene } from '../world/scene.ts';
import { peopleListedIn, thingsIn } from '../world/sight.ts';
import { placeCalled, type Exit, type Movable, type Room, type Thing } from '../world/world.ts';

/** An exit that only gives a message has nothing behind it to explore. */
const mayLeadOn = ({ to, door }: Exit): boolean => to !== undefined || door.message === undefined;

/** `known` has the visited rooms, doors as last met, and people and things only where the player is. `whole` hides nothing. */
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

  const known = noticingDoors(board, state.progress.doors);
  function stateOf(door: Thing): DoorState | undefined {
    if (!whole) return known.get(door.id);
    if (!isStanding(board, door)) return undefined;
    return has(board, door, 'open') ? 'open' : has(board, door, 'locked') ? 'locked' : 'closed';
  }

  function planExit(room: Room, { direction, to, door, barrier }: Exit): PlanExit {
    const far = to && (whole || hasVisited(state.progress, to)) ? to : undefined;
    const oneWay = far !== undefined && !exitsOf(far).some((back) => back.to === room);
    const shown = barrier && stateOf(barrier);
    return {
      direction,
      ...(far && { to: far.id }),
      locked: door.key !== undefined || shown === 'locked',
      narrow: door.narrow ?? false,
      oneWay,
      ...(shown && shown !== 'locked' && door.key === undefined && { door: shown }),
    };
  }

  function planRoom(room: Room): PlanRoom {
    const inside = whole
      ? board.contents(room).filter((one) => one !== world.player && !isScenery(board, one))
      : [];
    const seen = !whole && room === here;
    return {
      id: room.id,
      name: roomNameIn(scene, room),
      exits: exitsOf(room).map((exit) => planExit(room, exit)),
      people: names(seen ? peopleListedIn(board, room) : inside.filter(({ kind }) => kind === 'person')),
      things: names(seen ? thingsIn(board, room) : inside.filter(({ kind }) => kind === 'thing')),
    };
  }

  return { rooms: rooms.map(planRoom), here: here.id, ...(facing && { facing }) };
}
