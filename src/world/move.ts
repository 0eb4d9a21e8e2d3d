// The only code that changes where things are, so that everyone's load stays true.
import { assume } from '../util/errors.ts';
import { is, type Board } from './board.ts';
import {
  baseOf,
  has,
  holderOf,
  isHeldBy,
  isInside,
  seatAround,
  seatOf,
  surroundsPlayer,
  whereIs,
} from './reach.ts';
import {
  isEnterable,
  isHolder,
  isMovable,
  NOWHERE,
  placeNumbered,
  type Flag,
  type Movable,
  type Person,
  type Place,
  type Thing,
} from './world.ts';

export function handsAreFull(board: Board, person: Person): boolean {
  const limit = board.world.definition.carryLimit;
  return limit !== undefined && board.test(person.load, (load) => load >= limit);
}

const hasLoad = (place: Place): boolean => isMovable(place) && place.load !== undefined;

/** Moves a thing with all that is in or on it. If that includes the player, the caller must see to their room. */
export function shift(board: Board, thing: Thing, to: Place): void {
  const holder = board.test(thing.at, (place) => hasLoad(placeNumbered(board.world, place)))
    ? holderOf(board, thing)
    : undefined;
  if (holder?.kind === 'person') {
    if (thing.flags.worn && has(board, thing, 'worn')) board.write(thing.flags.worn, 0);
    else board.adjust(holder.load, -1);
    if (thing.loose) board.write(thing.loose, 1);
  }
  if (holder?.kind === 'thing' && holder.load) board.adjust(holder.load, -1);
  // A thing that comes from nowhere keeps its `initial` description.
  if (thing.traits.initial !== undefined && !is(board, thing.at, 0)) board.tell({ kind: 'disturbed', thing });
  board.write(thing.at, to.number);
  if (isMovable(to) && to.load) board.adjust(to.load, 1);
}

/** Gets the player out of or off a thing that is around them, and leaves them in whatever is around that. */
export function stepOut(board: Board, thing: Thing): void {
  board.write(assume(board.world.seat, 'seat'), seatAround(board, thing)?.number ?? 0);
}

/** Moves a thing. If the player is in or on it, they stay behind. */
export function moveThing(board: Board, thing: Thing, to: Place): void {
  if (surroundsPlayer(board, thing)) stepOut(board, thing);
  shift(board, thing, to);
}

/** Puts someone in a room. The player keeps their seat only if the vehicle around it is given, which comes too. */
export function movePerson(board: Board, person: Person, to: Place, vehicle?: Thing): void {
  const { player, seat, beside } = board.world;
  if (vehicle) shift(board, vehicle, to);
  board.write(person.at, to.number);
  if (person !== player) return;
  if (seat && !vehicle) board.write(seat, 0);
  if (beside) board.write(beside, 0);
  if (to.kind === 'room' && to.visited) board.write(to.visited, 1);
}

/** Puts on or takes off a thing that its wearer has. What is worn leaves the hands free. */
export function setWorn(board: Board, wearer: Person, thing: Thing, worn: boolean): void {
  if (!thing.flags.worn || has(board, thing, 'worn') === worn) return;
  board.write(thing.flags.worn, Number(worn));
  board.adjust(wearer.load, worn ? -1 : 1);
}

/** What falls to the floor rather than break the carrying limit. */
function dropBy(board: Board, person: Person): Place {
  return whereIs(board, person) ?? NOWHERE;
}

/** Puts the player in a room, or on a seat wherever that stands. Does nothing for any other place. */
function relocatePlayer(board: Board, place: Place): void {
  const { world } = board;
  const { player } = world;
  const seat = place.kind === 'thing' && isEnterable(place.traits) ? place : undefined;
  const base = seat && baseOf(board, seat);
  const to = base ? placeNumbered(world, board.read(base.at)) : place;
  if (to.kind !== 'room') return;
  const from = is(board, player.at, to.number) ? to : placeNumbered(world, board.read(player.at));
  movePerson(board, player, to);
  if (seat) board.write(assume(world.seat, 'seat'), seat.number);
  if (from !== to) board.tell({ kind: 'moved', person: player, from, to, direction: undefined });
}

function handTo(board: Board, thing: Thing, person: Person): void {
  if (thing.loose) board.write(thing.loose, 1);
  if (!isHeldBy(board, thing, person))
    moveThing(board, thing, handsAreFull(board, person) ? dropBy(board, person) : person);
}

function relocateThing(board: Board, thing: Thing, to: Place): void {
  if (to.kind === 'thing' && (!isHolder(to) || to === thing || isInside(board, to, thing))) return;
  const isRidden = thing.traits.vehicle === true && surroundsPlayer(board, thing);
  const seat = isRidden ? seatOf(board, board.world.player) : undefined;
  moveThing(board, thing, to);
  if (thing.loose && to.number === thing.at.start) board.write(thing.loose, 0);
  if (seat) relocatePlayer(board, seat);
}

/**
 * Moves anything, as a puzzle's effect does, without a verb's checks. An impossible move does nothing. A vehicle takes
 * its passenger along.
 */
export function relocate(board: Board, thing: Movable, to: Place): void {
  if (thing === board.world.player) relocatePlayer(board, to);
  else if (thing.kind === 'person') {
    // No `moved` fact for other people: the puzzle describes their move itself, so their old room need not be read.
    if (!isMovable(to)) movePerson(board, thing, to);
  } else if (to.kind === 'person') handTo(board, thing, to);
  else relocateThing(board, thing, to);
}

/** Sets a flag, as a puzzle's effect does, without a verb's checks. Only what someone has can be worn. */
export function setFlag(board: Board, thing: Thing, flag: Flag, wanted: boolean): void {
  const variable = thing.flags[flag];
  if (!variable) return;
  if (flag !== 'worn') return board.write(variable, Number(wanted));
  const wearer = holderOf(board, thing);
  if (wearer?.kind !== 'person' || has(board, thing, 'worn') === wanted) return;
  if (!wanted && handsAreFull(board, wearer)) moveThing(board, thing, dropBy(board, wearer));
  else setWorn(board, wearer, thing, wanted);
}
