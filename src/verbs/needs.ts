import { rather, type Action } from '../world/action.ts';
import { is, type Board } from '../world/board.ts';
import { carrierOf, has, isHeldBy } from '../world/reach.ts';
import { isPortable, type Noun } from '../world/world.ts';

// What a command may do first, in a world that asks for implicit actions. Each returns nothing where it does not apply.

/** For parting with a thing, or using it: it must be in hand, and not worn. */
export function toHave(board: Board, action: Action, thing: Noun, mayBeWorn = false): Action | undefined {
  if (isHeldBy(board, thing, action.actor))
    return !mayBeWorn && has(board, thing, 'worn') ? rather(board, action, 'takeOff', { thing }) : undefined;
  const carrier = isPortable(thing) ? (carrierOf(board, thing) ?? action.actor) : undefined;
  return carrier === action.actor ? rather(board, action, 'take', { thing }) : undefined;
}

export function toUnlock(board: Board, action: Action, thing: Noun): Action | undefined {
  const key = board.world.nouns.get(thing.traits.key ?? '');
  return key && has(board, thing, 'locked') && carrierOf(board, key) === action.actor
    ? rather(board, action, 'unlock', { thing })
    : undefined;
}

export function toOpen(board: Board, action: Action, thing: Noun): Action | undefined {
  return is(board, thing.flags.open, 0)
    ? (toUnlock(board, action, thing) ?? rather(board, action, 'open', { thing }))
    : undefined;
}
