// Reasons that several verbs give. Each returns nothing where it does not apply.
import type { MessageId } from '../messages/catalogue.ts';
import { inOrOn } from '../prose/describe.ts';
import type { Board } from '../world/board.ts';
import { message, type Message } from '../world/message.ts';
import { handsAreFull } from '../world/move.ts';
import { carrierOf, has, isCarriedBy, isHeldBy, isLit, isWithAnother } from '../world/reach.ts';
import type { Noun, Person, Room } from '../world/world.ts';

export function notHeld(board: Board, actor: Person, thing: Noun): Message | undefined {
  if (isHeldBy(board, thing, actor)) return undefined;
  return message(isCarriedBy(board, thing, actor) ? 'thing.mustTakeOut' : 'thing.notCarried', {
    THING: thing,
  });
}

/** For parting with a thing: it must be in hand, and not worn. */
export function notInHand(board: Board, actor: Person, thing: Noun): Message | undefined {
  return (
    notHeld(board, actor, thing) ??
    (has(board, thing, 'worn') ? message('thing.mustTakeOff', { THING: thing }) : undefined)
  );
}

export function someoneElseHas(board: Board, actor: Person, thing: Noun): Message | undefined {
  const carrier = isWithAnother(board, thing, actor) ? carrierOf(board, thing) : undefined;
  return carrier && message('thing.withAnother', { PERSON: carrier, THING: thing });
}

export function overloaded(board: Board, person: Person): Message | undefined {
  if (!handsAreFull(board, person)) return undefined;
  const limit = board.world.definition.carryLimit ?? 0;
  return message(person === board.world.player ? 'hands.full' : 'hands.theirsFull', {
    PERSON: person,
    NUMBER: limit,
  });
}

export function tooDark(board: Board, room: Room): Message | undefined {
  return isLit(board, room) ? undefined : message('action.tooDark');
}

export const closed = (thing: Noun): Message => message('thing.closed', { THING: thing });

/** One message for a seat that the player gets in, and another for one that they get on. */
export const bySeat = (seat: Noun, ifIn: MessageId, ifOn: MessageId, slots?: Message['slots']): Message =>
  message(inOrOn(seat) === 'in' ? ifIn : ifOn, slots);

export const mustLeave = (seat: Noun): Message =>
  bySeat(seat, 'seat.mustGetOut', 'seat.mustGetOff', { THING: seat });

export const mustEnter = (seat: Noun): Message =>
  bySeat(seat, 'seat.mustGetIn', 'seat.mustGetOn', { THING: seat });
