// The only code that changes where things are, so that everyone's load stays true.
import { is, type Board } from './board.ts';
import { has, holderOf, isHeldBy, isInside, seatOf, whereIs } from './reach.ts';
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
  type Room,
  type Thing,
} from './world.ts';

export function handsAreFull(board: Board, person: Person): boolean {
  const limit = board.world.definition.carryLimit;
  return limit !== undefined && board.test(person.load, (load) => load >= limit);
}

export function moveThing(board: Board, thing: Thing, to: Place): void {
  const holder = holderOf(board, thing);
  if (holder?.kind === 'person') {
    if (thing.flags.worn && has(board, thing, 'worn')) board.write(thing.flags.worn, 0);
    else board.adjust(holder.load, -1);
    if (thing.loose) board.write(thing.loose, 1);
  }
  if (holder?.kind === 'thing' && holder.load) board.adjust(holder.load, -1);
  const { seat } = board.world;
  if (seat && isEnterable(thing.traits) && is(board, seat, thing.number)) board.write(seat, 0);
  // To come into the world is no disturbance.
  if (thing.traits.initial !== undefined && !is(board, thing.at, 0)) board.tell({ kind: 'disturbed', thing });
  board.write(thing.at, to.number);
  if (isMovable(to) && to.load) board.adjust(to.load, 1);
}

/** Puts someone in a room. The player keeps their seat only if it is given, and then it comes too. */
export function movePerson(board: Board, person: Person, to: Place, vehicle?: Thing): void {
  const { player, seat } = board.world;
  if (vehicle) moveThing(board, vehicle, to);
  board.write(person.at, to.number);
  if (person !== player) return;
  if (seat) board.write(seat, vehicle?.number ?? 0);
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

/** Moves anything by decree, and leaves it be where it would end up inside itself. */
function relocatePlayer(board: Board, to: Room, seat: Thing | undefined): void {
  const { player } = board.world;
  const from = is(board, player.at, to.number) ? to : placeNumbered(board.world, board.read(player.at));
  movePerson(board, player, to, seat && !is(board, seat.at, to.number) ? seat : undefined);
  if (board.world.seat) board.write(board.world.seat, seat?.number ?? 0);
  if (from !== to) board.tell({ kind: 'moved', person: player, from, to, direction: undefined });
}

/** Moves anything by decree, and leaves it be where it could not be. A vehicle takes its passenger along. */
export function relocate(board: Board, thing: Movable, to: Place): void {
  const { player } = board.world;
  if (thing === player) {
    const seat = to.kind === 'thing' && isEnterable(to.traits) ? to : undefined;
    const room = seat ? placeNumbered(board.world, board.read(seat.at)) : to;
    if (room.kind === 'room') relocatePlayer(board, room, seat);
  } else if (thing.kind === 'person') {
    // The puzzle tells of anyone else in its own words, so there is no need to ask where they were.
    if (!isMovable(to)) movePerson(board, thing, to);
  } else if (to.kind === 'person') {
    if (thing.loose) board.write(thing.loose, 1);
    if (!isHeldBy(board, thing, to))
      moveThing(board, thing, handsAreFull(board, to) ? dropBy(board, to) : to);
  } else if (to.kind === 'room' && thing.traits.vehicle && seatOf(board, player) === thing) {
    relocatePlayer(board, to, thing);
  } else if (to.kind !== 'thing' || (isHolder(to) && to !== thing && !isInside(board, to, thing))) {
    moveThing(board, thing, to);
    if (thing.loose && to.number === thing.at.start) board.write(thing.loose, 0);
  }
}

/** Sets a flag by decree. Only what someone has can be worn. */
export function setFlag(board: Board, thing: Thing, flag: Flag, wanted: boolean): void {
  const variable = thing.flags[flag];
  if (!variable) return;
  if (flag !== 'worn') return board.write(variable, Number(wanted));
  const wearer = holderOf(board, thing);
  if (wearer?.kind !== 'person' || has(board, thing, 'worn') === wanted) return;
  if (!wanted && handsAreFull(board, wearer)) moveThing(board, thing, dropBy(board, wearer));
  else setWorn(board, wearer, thing, wanted);
}
