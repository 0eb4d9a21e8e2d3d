// Scope: where things are, what is lit, and what someone can see or touch. Holders form a tree under each room, and most
// questions walk up it from the thing. A coin in an open purse in Ann's hand has Ann as its bearer, and is in reach
// wherever she is. Close the purse and the coin has no bearer; if the purse is glass, the coin can still be seen.
import type { Direction } from '../schema/direction.ts';
import { assume } from '../util/errors.ts';
import { derived, is, type Board } from './board.ts';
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
  type Place,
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

/** Whether it is anywhere inside the other, shut in or not. */
export const isInside = derived((board, thing: Movable, outer: Movable): boolean => {
  const holder = thing === outer ? undefined : holderOf(board, thing);
  return holder !== undefined && (holder === outer || isInside(board, holder, outer));
});

/** Whether what is inside can be neither seen nor reached. */
export const isOpaque = (board: Board, noun: Noun): boolean =>
  !noun.traits.transparent && isShut(board, noun);

/** Who or what exposes a thing to the room: itself, a person, or an open holder. Nothing if it is shut in. */
const bearerOf = derived((board, thing: Movable, isClosed: typeof isShut): Movable | undefined => {
  const holder = holderOf(board, thing);
  if (!holder || holder.kind === 'person') return holder ?? thing;
  return isClosed(board, holder) ? undefined : bearerOf(board, holder, isClosed);
});

/** Whether a door is where it was built, and so in the way while it is closed. */
export const isStanding = (board: Board, door: Thing): boolean =>
  board.test(door.at, (place) => door.sides.includes(place));

/** Directly in the room, or a door of it that the player knows of. */
function standsIn(board: Board, thing: Movable | undefined, room: Room): boolean {
  if (thing?.kind !== 'thing' || !thing.sides.includes(room.number)) return is(board, thing?.at, room.number);
  return isStanding(board, thing) && room.exits.some((exit) => exit.barrier === thing && exists(board, exit));
}

export const isVisible = derived((board, thing: Movable, room: Room): boolean => {
  const bearer = bearerOf(board, thing, isOpaque);
  if (bearer) return standsIn(board, bearer, room);
  return isInWithPlayer(board, thing) && is(board, board.world.player.at, room.number);
});

/** The person who has it where it can be seen. */
export const visibleCarrierOf = derived((board, thing: Movable): Person | undefined => {
  const bearer = thing.kind === 'thing' ? bearerOf(board, thing, isOpaque) : undefined;
  return bearer?.kind === 'person' ? bearer : undefined;
});

/** The closed thing nearest to it that it is inside. */
export const enclosureOf = derived((board, noun: Noun): Movable | undefined => {
  const holder = isMovable(noun) ? holderOf(board, noun) : undefined;
  return holder && (isShut(board, holder) ? holder : enclosureOf(board, holder));
});

/** What the player is directly in or on. */
export function seatOf(board: Board, person: Person): Thing | undefined {
  const { seat, player, places } = board.world;
  const thing = seat && person === player ? places[board.read(seat)] : undefined;
  return thing?.kind === 'thing' ? thing : undefined;
}

/** All that the player is in or on, from the inside out: the seat, the tram, the shed. */
export function surroundingsOf(board: Board, person: Person): Thing[] {
  const seat = seatOf(board, person);
  return seat ? [seat, ...supportsOf(board, seat)] : [];
}

const isAroundPlayer = derived((board, thing: Thing): boolean => {
  const seat = seatOf(board, board.world.player);
  return seat !== undefined && (seat === thing || isInside(board, seat, thing));
});

/** Whether the player is in or on it, at any depth. */
export function surroundsPlayer(board: Board, noun: Noun): boolean {
  const { seat } = board.world;
  if (!seat || noun.kind !== 'thing') return false;
  // Nobody gets on a stool that is in a bag: see `baseOf`.
  if (!isEnterable(noun.traits) && (!isHolder(noun) || isPortable(noun))) return false;
  return isHolder(noun) ? isAroundPlayer(board, noun) : is(board, seat, noun.number);
}

const outermostVehicle = derived((board, thing: Thing): Thing | undefined => {
  const holder = holderOf(board, thing);
  const outer = holder?.kind === 'thing' ? outermostVehicle(board, holder) : undefined;
  return outer ?? (thing.traits.vehicle ? thing : undefined);
});

/** The vehicle that moves when the player does. One that is aboard another is cargo. */
export function vehicleOf(board: Board, person: Person): Thing | undefined {
  const seat = seatOf(board, person);
  return seat && outermostVehicle(board, seat);
}

/** The next thing outwards that can be got in or on: where the player is after leaving this one. */
export const seatAround = (board: Board, thing: Thing): Thing | undefined =>
  supportsOf(board, thing).find(({ traits }) => isEnterable(traits));

/** A van stands in a carport and a throne on a dais, but a stool in a bag or in a drawer has been put away. */
function standsOn(inner: Movable, holder: Place | undefined): boolean {
  if (holder?.kind !== 'thing') return false;
  if (isEnterable(holder.traits)) return true;
  const isPutAway = holder.traits.container === true && isPortable(inner) && !inner.traits.vehicle;
  return !isPortable(holder) && !isPutAway;
}

/** What a seat stands on, what that stands on, and so on outwards. The checker asks about cycles too, though no play makes one. */
export function supportsOf(board: Board, seat: Thing): Thing[] {
  const { places } = board.world;
  const supports: Thing[] = [];
  for (
    let inner = seat;
    board.test(inner.at, (place) => standsOn(inner, places[place]));
    supports.push(inner)
  ) {
    inner = places[board.read(inner.at)] as Thing;
    if (inner === seat || supports.includes(inner)) break;
  }
  return supports;
}

/** The bottom of the stack that a seat stands on: the dais, for a throne. Nothing if the seat is carried or put away. */
export function baseOf(board: Board, seat: Thing): Movable | undefined {
  const base = supportsOf(board, seat).at(-1) ?? seat;
  return board.test(base.at, (place) => place > board.world.rooms.length) ? undefined : base;
}

/** Whether it is in or on something that the player is, with nothing closed between them. */
const isInWithPlayer = derived((board, thing: Movable): boolean => {
  const holder = seatOf(board, board.world.player) && holderOf(board, thing);
  if (holder?.kind !== 'thing') return false;
  return isAroundPlayer(board, holder) || (!isShut(board, holder) && isInWithPlayer(board, holder));
});

export const isPresent = derived((board, thing: Movable, room: Room): boolean =>
  standsIn(board, bearerOf(board, thing, isShut), room),
);

/** The person who has it, in hand or in something open. */
export const carrierOf = derived((board, noun: Noun): Person | undefined => {
  const bearer = noun.kind === 'thing' ? bearerOf(board, noun, isShut) : undefined;
  return bearer?.kind === 'person' ? bearer : undefined;
});

export const isCarriedBy = derived(
  (board, noun: Noun, person: Noun): boolean => carrierOf(board, noun) === person,
);

export const isWithAnother = derived(
  (board, noun: Noun, person: Person): boolean => (carrierOf(board, noun) ?? person) !== person,
);

export function isHeldBy(board: Board, noun: Noun, holder: Movable): boolean {
  return noun.kind === 'thing' && is(board, noun.at, holder.number);
}

const shinesIn = derived(
  (board, light: Movable, room: Room): boolean => has(board, light, 'lit') && isVisible(board, light, room),
);

const hasLight = derived((board, room: Room): boolean =>
  board.candidates('lights', room).some((light) => shinesIn(board, light, room)),
);

export const isLit = (board: Board, room: Room): boolean => !room.needsLight(board) || hasLight(board, room);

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

const reachesThing = derived((board, actor: Person, room: Room, thing: Thing, bySight: boolean): boolean => {
  const bearer = bearerOf(board, thing, bySight ? isOpaque : isShut);
  if (bearer === actor) return true;
  if (bearer) {
    if (!standsIn(board, bearer, room)) return false;
    const isGropedFor = thing.sides.length > 0 || (thing.flags.lit !== undefined && bearer.kind === 'thing');
    if (isGropedFor || isLit(board, room)) return true;
  }
  // It is dark, or the thing is shut in.
  return actor === board.world.player && playerFeels(board, thing, bearer);
});

/** Whether the player is in or on it, is in something with it, or has just got out of it. */
function playerFeels(board: Board, thing: Thing, bearer: Movable | undefined): boolean {
  const { beside } = board.world;
  if (!beside) return false;
  if (surroundsPlayer(board, thing) || isInWithPlayer(board, thing)) return true;
  return bearer?.kind === 'thing' && isEnterable(thing.traits) && is(board, beside, thing.number);
}
