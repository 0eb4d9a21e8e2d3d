import { holds } from '../puzzle/conditions.ts';
import { assume } from '../util/errors.ts';
import { rather, type Action } from '../world/action.ts';
import { is, type Board } from '../world/board.ts';
import { message, orUsual, type Message } from '../world/message.ts';
import { movePerson } from '../world/move.ts';
import {
  exitFrom,
  isCarriedBy,
  isInside,
  isShut,
  isStanding,
  seatOf,
  supportsOf,
  vehicleOf,
} from '../world/reach.ts';
import { NEVER_REPLIES, verb } from '../world/verb.ts';
import { movableCalled, type Exit, type Noun, type Person, type Thing } from '../world/world.ts';
import { toOpen } from './needs.ts';
import { closed, mustLeave } from './refusals.ts';

const NO_WAY = message('go.noExit');

/** What an exit says if it leads nowhere, or while its condition fails. */
export function whyShut(board: Board, { door, to }: Exit, action: Action): Message | undefined {
  const { actor, room } = action;
  if (!to) return orUsual(door.message, NO_WAY);
  if (!door.if || holds(door.if, { board, actor, room, action })) return undefined;
  return orUsual(door.message, door.unlisted ? NO_WAY : message('go.shut'));
}

function hindrance(board: Board, { door, feature }: Exit, { actor }: Action): Message | undefined {
  if (door.key === undefined && !door.narrow) return undefined;
  const way = feature ?? message('door.unnamed');
  if (door.key !== undefined && !isCarriedBy(board, movableCalled(board.world, door.key), actor)) {
    return message('go.locked', { DOOR: way });
  }
  if (!door.narrow) return undefined;
  const vehicle = vehicleOf(board, actor);
  const large = vehicle?.traits.large
    ? vehicle
    : board.candidates('large', actor).find((thing) => isInside(board, thing, actor));
  return large && message('go.narrow', { DOOR: way, THING: large });
}

/** All that can bar an exit, but for its door. */
export const whyNoWay = (board: Board, exit: Exit, action: Action): Message | undefined =>
  whyShut(board, exit, action) ?? hindrance(board, exit, action);

export function closedDoorOf(board: Board, { barrier }: Exit): Thing | undefined {
  return barrier && is(board, barrier.flags.open, 0) && isStanding(board, barrier) ? barrier : undefined;
}

/** Without a vehicle, the player walks only from the floor. */
const seatToLeave = (board: Board, person: Person): Thing | undefined =>
  vehicleOf(board, person) ? undefined : seatOf(board, person);

function shutAroundVehicle(board: Board, person: Person): Noun | undefined {
  const vehicle = vehicleOf(board, person);
  return vehicle && supportsOf(board, vehicle).find((holder) => isShut(board, holder));
}

export const go = verb<'direction'>({
  id: 'go',
  grammar: [
    'DIRECTION',
    'go/walk/run/head/move/climb/crawl/travel/step/hurry/proceed/continue/creep/sneak/leave/exit/flee [to/towards/toward] [the] DIRECTION',
  ],
  takesExit: true,
  givesReply: NEVER_REPLIES,
  needs(board, action) {
    const exit = exitFrom(board, action.room, action.direction);
    if (!exit || whyNoWay(board, exit, action) !== undefined) return undefined;
    const seat = seatToLeave(board, action.actor);
    if (seat) return rather(board, action, 'leave', { thing: seat });
    const door = shutAroundVehicle(board, action.actor) ?? closedDoorOf(board, exit);
    return door && toOpen(board, action, door);
  },
  check(board, action) {
    const exit = exitFrom(board, action.room, action.direction);
    const reason = exit ? whyNoWay(board, exit, action) : NO_WAY;
    if (!exit || reason !== undefined) return reason;
    const seat = seatToLeave(board, action.actor);
    if (seat) return mustLeave(seat);
    const garage = shutAroundVehicle(board, action.actor);
    if (garage) return closed(garage);
    const door = closedDoorOf(board, exit);
    return door && orUsual(exit.door.if ? undefined : exit.door.message, closed(door));
  },
  change(board, { actor, room, direction }) {
    const to = assume(exitFrom(board, room, direction)?.to, 'exit');
    movePerson(board, actor, to, vehicleOf(board, actor));
    board.tell({ kind: 'moved', person: actor, from: room, to, direction });
  },
});
