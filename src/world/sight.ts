// What the player can see and name. These look through a room's contents, so rules may not use them.
import type { LiveBoard } from './live-board.ts';
import { isScenery } from './loose.ts';
import { inReach, isLit, isVisible, visibleCarrierOf } from './reach.ts';
import type { Movable, Noun, Person, Room } from './world.ts';

const alphabetically = (a: Movable, b: Movable): number => a.number - b.number;

export function peopleIn(board: LiveBoard, room: Room): Person[] {
  if (!isLit(board, room)) return [];
  return board
    .contents(room)
    .filter((one): one is Person => one.kind === 'person' && one !== board.world.player);
}

/** Those who are `unlisted` are left out of panes, maps and buttons, as scenery is. */
export const peopleListedIn = (board: LiveBoard, room: Room): Person[] =>
  peopleIn(board, room).filter(({ habits }) => !habits.unlisted);

/** All that is visible, but for scenery and what anyone carries. */
export function thingsIn(board: LiveBoard, room: Room): Movable[] {
  if (!isLit(board, room)) return [];
  return board
    .everythingIn(room)
    .filter(
      (one) =>
        one.kind === 'thing' &&
        !isScenery(board, one) &&
        isVisible(board, one, room) &&
        !visibleCarrierOf(board, one),
    )
    .sort(alphabetically);
}

export function thingsCarried(board: LiveBoard, person: Person): Movable[] {
  return board
    .everythingIn(person)
    .filter((thing) => visibleCarrierOf(board, thing) === person)
    .sort(alphabetically);
}

/** Everything that a command may name. */
export function nounsInReach(board: LiveBoard, room: Room): Noun[] {
  const { player, everywhere } = board.world;
  const nearby: Noun[] = [...board.everythingIn(room).sort(alphabetically), ...room.features, ...everywhere];
  return nearby.filter((noun) => inReach(board, player, room, noun, true));
}
