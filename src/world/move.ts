// The only code that changes where things are, so that everyone's load stays true.
import type { Board } from './board.ts';
import { has, holderOf } from './reach.ts';
import type { Person, Place, Thing } from './world.ts';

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
