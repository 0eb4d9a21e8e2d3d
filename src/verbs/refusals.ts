// Reasons that several verbs give. Each returns nothing where it does not apply.
import { inOrOn } from '../prose/describe.ts';
import { the, The, TheIs } from '../prose/nouns.ts';
import { numberWord } from '../text/english.ts';
import type { Board } from '../world/board.ts';
import { handsAreFull } from '../world/move.ts';
import { carrierOf, has, isCarriedBy, isHeldBy, isLit, isWithAnother } from '../world/reach.ts';
import type { Noun, Person, Room } from '../world/world.ts';

export function notHeld(board: Board, actor: Person, thing: Noun): string | undefined {
  if (isHeldBy(board, thing, actor)) return undefined;
  return isCarriedBy(board, thing, actor)
    ? `You would have to take ${the(thing)} out first.`
    : `You aren't carrying ${the(thing)}.`;
}

/** For parting with a thing: it must be in hand, and not worn. */
export function notInHand(board: Board, actor: Person, thing: Noun): string | undefined {
  return (
    notHeld(board, actor, thing) ??
    (has(board, thing, 'worn') ? `You would have to take ${the(thing)} off first.` : undefined)
  );
}

export function someoneElseHas(board: Board, actor: Person, thing: Noun): string | undefined {
  const carrier = isWithAnother(board, thing, actor) ? carrierOf(board, thing) : undefined;
  if (!carrier) return undefined;
  return `${The(carrier)} ${carrier.plural ? 'have' : 'has'} ${the(thing)}. You could ask for ${thing.pronoun}.`;
}

export function overloaded(board: Board, person: Person): string | undefined {
  if (!handsAreFull(board, person)) return undefined;
  const limit = board.world.definition.carryLimit ?? 0;
  const most = `${numberWord(limit)} ${limit === 1 ? 'thing' : 'things'}`;
  return person === board.world.player
    ? `You can't carry more than ${most}. Set something down first.`
    : `${The(person)} can't carry more than ${most}.`;
}

export function tooDark(board: Board, room: Room): string | undefined {
  return isLit(board, room) ? undefined : 'It is too dark to see.';
}

/** Where a thing already is as the verb would leave it. */
export function already(applies: boolean, thing: Noun, state: string): string | undefined {
  return applies ? `${TheIs(thing)} already ${state}.` : undefined;
}

export const offOrOutOf = (seat: Noun): string => (inOrOn(seat) === 'in' ? 'out of' : 'off');

export const mustLeave = (seat: Noun): string =>
  `You would have to get ${offOrOutOf(seat)} ${the(seat)} first.`;

export const mustEnter = (seat: Noun): string =>
  `You would have to get ${inOrOn(seat)}to ${the(seat)} first.`;

export const notPortable = (thing: Noun): string => `${TheIs(thing)} not something you can carry.`;
