// The only code that changes where things are, so that everyone's load stays true.
import { assume } from '../assume.ts';
import { is, type Board } from './board.ts';
import { has, holderOf, isHeldBy, isInside, whereIs } from './reach.ts';
import {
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

export function moveThing(board: Board, thing: Thing, to: Place): void {
  const holder = holderOf(board, thing);
  if (holder?.kind === 'person') {
    if (thing.flags.worn && has(board, thing, 'worn')) board.write(thing.flags.worn, 0);
    else board.adjust(holder.load, -1);
  }
  board.write(thing.at, to.number);
  if (to.kind === 'person') board.adjust(to.load, 1);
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
export function relocate(board: Board, thing: Movable, to: Place): void {
  if (thing.kind === 'person') {
    // The puzzle tells of anyone else in its own words, so there is no need to ask where they were.
    if (thing !== board.world.player) return board.write(thing.at, to.number);
    if (is(board, thing.at, to.number)) return;
    const from = placeNumbered(board.world, board.read(thing.at));
    board.write(thing.at, to.number);
    board.tell({ kind: 'moved', person: thing, from, to, direction: undefined });
  } else if (to.kind === 'person') {
    if (!isHeldBy(board, thing, to))
      moveThing(board, thing, handsAreFull(board, to) ? dropBy(board, to) : to);
  } else if (to.kind !== 'thing' || (to !== thing && !isInside(board, to, thing))) {
    moveThing(board, thing, to);
  }
}

/** Sets a flag by decree. Only what someone has can be worn. */
export function setFlag(board: Board, thing: Thing, flag: Flag, wanted: boolean): void {
  if (flag !== 'worn')
    return board.write(assume(thing.flags[flag], `${flag} of ${thing.id}`), Number(wanted));
  const wearer = holderOf(board, thing);
  if (wearer?.kind !== 'person' || has(board, thing, 'worn') === wanted) return;
  if (!wanted && handsAreFull(board, wearer)) moveThing(board, thing, dropBy(board, wearer));
  else setWorn(board, wearer, thing, wanted);
}
