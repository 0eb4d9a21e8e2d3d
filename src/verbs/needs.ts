import { memoized } from '../util/lists.ts';
import { rather, type Action } from '../world/action.ts';
import { is, type Board } from '../world/board.ts';
import { canBeCarried, mayBeCarried } from '../world/loose.ts';
import { handsAreFull } from '../world/move.ts';
import { has, isCarriedBy, isHeldBy, isWithAnother } from '../world/reach.ts';
import type { Verb } from '../world/verb.ts';
import { isHolder, type Noun, type World } from '../world/world.ts';

// What a command may do first, in a world that asks for implicit actions. Each returns nothing where it does not apply.

/** Whether someone with full hands could have more on them: worn, or in something that they carry. */
const mayCarryMore = memoized(
  ({ definition, things }: World) =>
    definition.carryLimit !== undefined &&
    things.some((thing) => thing.flags.worn !== undefined || (isHolder(thing) && mayBeCarried(thing))),
);

/** Whether `firstStep` can ever find anything for this verb. */
export const mayPrepare = (world: World, verb: Verb): boolean =>
  verb.needs !== undefined &&
  (world.definition.implicit === true || (verb.freesHands === true && mayCarryMore(world)));

/**
 * What the player does next, unasked, on the way to this action. Without implicit actions there is only one such
 * step: to take out or take off what they are parting with, where full hands bar that as a command of its own.
 */
export function firstStep(board: Board, action: Action): Action | undefined {
  const { world } = board;
  const { verb, actor, thing } = action;
  if (actor !== world.player || !mayPrepare(world, verb)) return undefined;
  const need = verb.needs?.(board, action);
  if (!need) return undefined;
  const inPassing = verb.freesHands === true && need.thing === thing;
  const isOnlyWay = (): boolean =>
    inPassing && thing !== undefined && handsAreFull(board, actor) && isCarriedBy(board, thing, actor);
  return world.definition.implicit || isOnlyWay() ? { ...need, origin: 'implied', inPassing } : undefined;
}

/** For parting with a thing, or using it: it must be in hand, and not worn. */
export function toHave(board: Board, action: Action, thing: Noun, mayBeWorn = false): Action | undefined {
  if (isHeldBy(board, thing, action.actor))
    return !mayBeWorn && has(board, thing, 'worn') ? rather(board, action, 'takeOff', { thing }) : undefined;
  const isFree = canBeCarried(board, thing) && !isWithAnother(board, thing, action.actor);
  return isFree ? rather(board, action, 'take', { thing }) : undefined;
}

export function toUnlock(board: Board, action: Action, thing: Noun): Action | undefined {
  const key = board.world.nouns.get(thing.traits.key ?? '');
  return key && has(board, thing, 'locked') && isCarriedBy(board, key, action.actor)
    ? rather(board, action, 'unlock', { thing })
    : undefined;
}

export function toOpen(board: Board, action: Action, thing: Noun): Action | undefined {
  return is(board, thing.flags.open, 0)
    ? (toUnlock(board, action, thing) ?? rather(board, action, 'open', { thing }))
    : undefined;
}
