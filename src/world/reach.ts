// Scope: where things are, what is lit, and what someone can see or touch. Holders form a tree under each room, and most
// questions walk up it from the thing. A coin in an open purse in Ann's hand has Ann as its bearer, and is in reach
// wherever she is. Close the purse and the coin has no bearer; if the purse is glass, the coin can still be seen.
import type { Direction } from '../schema/direction.ts';
import { assume } from '../util/errors.ts';
import { is, type Board } from './board.ts';
import {
  isEnterable,
  isHolder,
  isMovable,
  isPortable,
  placeNumbered,
  type Exit,
  type Flag,
  type Movable,
  type Noun,
  type Person,
  type Room,
  type Thing,
} from './world.ts';

export function has(board: Board, noun: Noun, flag: Flag): boolean {
  return is(board, noun.flags[flag], 1);
}

export function isShut(board: Board, noun: Noun): boolean {
  return noun.traits.container === true && is(board, noun.flags.open, 0);
}

/** Nothing for a person who is out of the world. */
export function whereIs(board: Board, person: Person): Room | undefined {
  const place = placeNumbered(board.world, board.read(person.at));
  return place.kind === 'room' ? place : undefined;
}

export function playerRoom(board: Board): Room {
  return assume(whereIs(board, board.world.player), "player's room");
}

/** The person or thing that directly holds this, if it is not loose in a room. */
export function holderOf(board: Board, thing: Movable): Movable | undefined {
  const { world } = board;
  if (!board.test(thing.at, (place) => place > world.rooms.length)) return undefined;
  return placeNumbered(world, board.read(thing.at)) as Movable;
}

/** What holds it, what holds that, and so on outwards. The checker never guesses at these. */
export function holdersOf(board: Board, thing: Movable): Movable[] {
  const holders: Movable[] = [];
  for (let one = holderOf(board, thing); one && !holders.includes(one); one = holderOf(board, one))
    holders.push(one);
  return holders;
}

/**
 * Follows a thing's holders outwards to the first that `ends` accepts, or else the last.
 * Holders form a cycle only in states that no play reaches, but the checker asks about those too.
 */
function outermost(
  board: Board,
  thing: Movable,
  ends: (holder: Movable) => boolean,
  sought?: Movable,
): Movable {
  const passed: Movable[] = [];
  for (let inner = thing; ;) {
    const holder = board.approximateHolder?.(inner, sought) ?? holderOf(board, inner);
    if (!holder || passed.includes(holder)) return inner;
    if (ends(holder)) return holder;
    passed.push((inner = holder));
  }
}

/** Whether it is anywhere inside the other, shut in or not. */
export function isInside(board: Board, thing: Movable, outer: Movable): boolean {
  return thing !== outer && outermost(board, thing, (holder) => holder === outer, outer) === outer;
}

/** Whether what is inside can be neither seen nor reached. */
export const isOpaque = (board: Board, noun: Noun): boolean =>
  !noun.traits.transparent && isShut(board, noun);

/** Who or what exposes a thing to the room: itself, a person, or an open holder. Nothing if it is shut in. */
function bearerOf(board: Board, thing: Movable, isClosed = isShut): Movable | undefined {
  const bearer = outermost(board, thing, (holder) => holder.kind === 'person' || isClosed(board, holder));
  return bearer !== thing && isClosed(board, bearer) ? undefined : bearer;
}

/** Whether a door is where it was built, and so in the way while it is closed. */
export const isStanding = (board: Board, door: Thing): boolean =>
  board.test(door.at, (place) => door.sides.includes(place));

/** Directly in the room, or a door of it that the player knows of. */
function standsIn(board: Board, thing: Movable | undefined, room: Room): boolean {
  if (thing?.kind !== 'thing' || !thing.sides.includes(room.number)) return is(board, thing?.at, room.number);
  return isStanding(board, thing) && room.exits.some((exit) => exit.barrier === thing && exists(board, exit));
}

export function isVisible(board: Board, thing: Movable, room: Room): boolean {
  const bearer = bearerOf(board, thing, isOpaque);
  if (bearer) return standsIn(board, bearer, room);
  return isInWithPlayer(board, thing) && is(board, board.world.player.at, room.number);
}

/** The person who has it where it can be seen. */
export function visibleCarrierOf(board: Board, thing: Movable): Person | undefined {
  const bearer = thing.kind === 'thing' ? bearerOf(board, thing, isOpaque) : undefined;
  return bearer?.kind === 'person' ? bearer : undefined;
}

/** The closed thing nearest to it that it is inside. */
export function enclosureOf(board: Board, noun: Noun): Movable | undefined {
  const holder = isMovable(noun) ? outermost(board, noun, (one) => isShut(board, one)) : undefined;
  return holder && holder !== noun && isShut(board, holder) ? holder : undefined;
}

/** What the player is directly in or on. */
export function seatOf(board: Board, person: Person): Thing | undefined {
  const { seat, player, places } = board.world;
  const thing = seat && person === player ? places[board.read(seat)] : undefined;
  return thing?.kind === 'thing' ? thing : undefined;
}

/** All that the player is in or on, from the inside out: the seat, the tram, the shed. */
export function surroundingsOf(board: Board, person: Person): Thing[] {
  const seat = seatOf(board, person);
  return seat ? [seat, ...holdersOf(board, seat).filter((one) => one.kind === 'thing')] : [];
}

/** Whether the player is in or on it, at any depth. */
export function surroundsPlayer(board: Board, noun: Noun): boolean {
  const { seat, player } = board.world;
  if (!seat || noun.kind !== 'thing') return false;
  // Nobody gets on a stool that is in a bag: see `baseOf`.
  if (!isEnterable(noun.traits) && (!isHolder(noun) || isPortable(noun))) return false;
  return isHolder(noun) ? surroundingsOf(board, player).includes(noun) : is(board, seat, noun.number);
}

/** The vehicle that moves when the player does. One that is aboard another is cargo. */
export const vehicleOf = (board: Board, person: Person): Thing | undefined =>
  surroundingsOf(board, person).findLast(({ traits }) => traits.vehicle);

/** The next thing outwards that can be got in or on: where the player is after leaving this one. */
export const seatAround = (board: Board, thing: Thing): Movable | undefined =>
  holdersOf(board, thing).find(({ traits }) => isEnterable(traits));

/** A van stands in a carport and a throne on a dais, but a stool in a bag or in a drawer has been put away. */
function standsOn(inner: Movable, holder: Movable): boolean {
  if (holder.kind === 'person') return false;
  if (isEnterable(holder.traits)) return true;
  const isPutAway = holder.traits.container === true && isPortable(inner) && !inner.traits.vehicle;
  return !isPortable(holder) && !isPutAway;
}

/** The bottom of the stack that a seat stands on: the dais, for a throne. Nothing if the seat is carried or put away. */
export function baseOf(board: Board, seat: Thing): Movable | undefined {
  let base: Movable = seat;
  for (const holder of holdersOf(board, seat)) {
    if (!standsOn(base, holder)) return undefined;
    base = holder;
  }
  // The last holder has a holder of its own only if they form a cycle.
  return holderOf(board, base) ? undefined : base;
}

/** Whether it is in or on something that the player is, with nothing closed between them. */
function isInWithPlayer(board: Board, thing: Movable): boolean {
  const around: Movable[] = surroundingsOf(board, board.world.player);
  if (around.length === 0) return false;
  const nearest = holdersOf(board, thing).find((holder) => around.includes(holder) || isShut(board, holder));
  return nearest !== undefined && around.includes(nearest);
}

export function isPresent(board: Board, thing: Movable, room: Room): boolean {
  return standsIn(board, bearerOf(board, thing), room);
}

/** The person who has it, in hand or in something open. */
export function carrierOf(board: Board, noun: Noun): Person | undefined {
  const bearer = noun.kind === 'thing' ? bearerOf(board, noun) : undefined;
  return bearer?.kind === 'person' ? bearer : undefined;
}

export function isHeldBy(board: Board, noun: Noun, holder: Movable): boolean {
  return noun.kind === 'thing' && is(board, noun.at, holder.number);
}

export function isLit(board: Board, room: Room): boolean {
  return (
    !room.needsLight(board) ||
    board.someIn('lights', room, (light) => has(board, light, 'lit') && isVisible(board, light, room))
  );
}

export function exists(board: Board, exit: Exit): boolean {
  return exit.revealed === undefined || is(board, exit.revealed, 1);
}

export function exitFrom(board: Board, room: Room, direction: Direction): Exit | undefined {
  const exit = room.exits.find((other) => other.direction === direction);
  return exit && exists(board, exit) ? exit : undefined;
}

/** False for an unlisted exit while its condition fails. */
export const isListed = (board: Board, room: Room, exit: Exit): boolean =>
  exit.isListed?.(board, room) ?? true;

/** The exits that a room lists. A nameless one that only gives a message is left out. */
export function doorsOf(board: Board, room: Room): Exit[] {
  return room.exits.filter(
    (exit) => (exit.to ?? exit.feature) && exists(board, exit) && isListed(board, room, exit),
  );
}

/**
 * In the dark, people can feel the doors, use what they carry and grope for something to light. The player also feels
 * what they are in or on, what is there with them, and what they have just got out of. With `bySight`, glass does not block.
 */
export function inReach(board: Board, actor: Person, room: Room, noun: Noun, bySight = false): boolean {
  switch (noun.kind) {
    case 'door':
      return room.exits.some(
        (exit) => exit.feature === noun && exists(board, exit) && isListed(board, room, exit),
      );
    case 'detail':
      return (noun.everywhere || room.features.includes(noun.original ?? noun)) && isLit(board, room);
    case 'person':
      return noun === actor || (is(board, noun.at, room.number) && isLit(board, room));
    case 'thing':
      return reachesThing(board, actor, room, noun, bySight);
  }
}

function reachesThing(board: Board, actor: Person, room: Room, thing: Thing, bySight: boolean): boolean {
  const bearer = bearerOf(board, thing, bySight ? isOpaque : isShut);
  if (bearer === actor) return true;
  if (bearer) {
    if (!standsIn(board, bearer, room)) return false;
    const isGropedFor =
      thing.sides.length > 0 || (thing.traits.lightable === true && bearer.kind === 'thing');
    if (isGropedFor || isLit(board, room)) return true;
  }
  // It is dark, or the thing is shut in.
  return actor === board.world.player && playerFeels(board, thing, bearer);
}

/** Whether the player is in or on it, is in something with it, or has just got out of it. */
function playerFeels(board: Board, thing: Thing, bearer: Movable | undefined): boolean {
  const { beside } = board.world;
  if (!beside) return false;
  if (surroundsPlayer(board, thing) || isInWithPlayer(board, thing)) return true;
  return bearer?.kind === 'thing' && isEnterable(thing.traits) && is(board, beside, thing.number);
}
