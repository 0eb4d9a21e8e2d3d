// Carries out one action, by anyone, in the order of Inform's before, check, carry out and after rules. For `eat apple`:
//
//   1. implicit actions that it needs, such as taking the apple
//   2. puzzles hear `try.eat`, and may refuse it, do something instead, or redirect it to another action
//   3. the verb's `check`, and then its `change`
//   4. puzzles hear `did.eat`
import { hear, isOver, type Ruling } from '../puzzle/hear.ts';
import { redirectionOf, verdictOf } from '../puzzle/vocabulary.ts';
import type { Redirection } from '../schema/common.ts';
import { assume } from '../util/errors.ts';
import { firstStep } from '../verbs/needs.ts';
import { OBJECT_SLOTS, type Action, type ObjectSlot } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { message, type Message } from '../world/message.ts';
import { inReach, whereIs } from '../world/reach.ts';
import { needsOnlySight } from '../world/verb.ts';
import { giveBack, toBorrow } from './borrow.ts';
import { redirected } from './redirect.ts';

export type Result = 'done' | 'refused';

/** How many redirects one action may lead to, one after another. A ring of them is cut off there. */
export const MOST_REDIRECTS = 10;

/** Whether the actor can touch the object in this slot, or see it if the verb needs no more. True of an empty slot. */
export function reaches(board: Board, action: Action, slot: ObjectSlot): boolean {
  const noun = action[slot];
  return !noun || inReach(board, action.actor, action.room, noun, needsOnlySight(action, slot));
}

export const isWithinReach = (board: Board, action: Action): boolean =>
  reaches(board, action, 'thing') && reaches(board, action, 'second');

const isStillPossible = (board: Board, action: Action): boolean =>
  !isOver(board) && whereIs(board, action.actor) === action.room && isWithinReach(board, action);

/** Performs the implicit actions that this one needs, each by the usual rules. False if one of them fails. */
function prepare(board: Board, action: Action, redirects: number): boolean {
  const tried: Action[] = [];
  for (let step = firstStep(board, action); step; step = firstStep(board, action)) {
    const { verb, thing } = step;
    // A puzzle may have done something else instead. Then the verb's own check says what is still wrong.
    // No step is tried twice, which also bounds the loop.
    if (tried.some((one) => one.verb === verb && one.thing === thing)) break;
    tried.push(step);
    board.tell({ kind: 'implied', action: step });
    if (perform(board, step, redirects) !== 'done' || !isStillPossible(board, action)) return false;
  }
  return true;
}

function isHeardByName(board: Board, event: string): boolean {
  return board.world
    .listeners(event)
    .some(({ chart }) => chart.transitions.some((one) => one.event === event));
}

/**
 * The one path of every action, by anyone, once its objects are known to be in reach. `redirects` counts those that
 * have led to it.
 */
export function perform(board: Board, action: Action, redirects = 0): Result {
  const { verb } = action;
  // `enter door` is `go north` to every puzzle but one that asks for `try.enter` by name.
  const plainer = verb.standsFor?.(board, action);
  if (plainer && !isHeardByName(board, verb.tryEvent)) return perform(board, plainer, redirects);
  const borrowed = toBorrow(board, action);
  const result = attempt(board, action, plainer, redirects);
  if (borrowed) giveBack(board, borrowed);
  return result;
}

/** Tries the action that a puzzle has put in place of this one. Its objects too must be in reach. */
function redirect(board: Board, action: Action, redirection: Redirection, redirects: number): Result {
  const other = redirected(board, action, redirection);
  if (!other) return refuse(board, action, action.verb.check?.(board, action) ?? message('action.noEffect'));
  const missing = OBJECT_SLOTS.find((slot) => !reaches(board, other, slot));
  if (missing)
    return refuse(board, other, message('action.needsInReach', { THING: assume(other[missing], missing) }));
  return perform(board, other, redirects + 1);
}

function obey(board: Board, action: Action, { puzzle, effect }: Ruling, redirects: number): Result {
  const redirection = redirectionOf(effect);
  if (!redirection || isOver(board)) return verdictOf(effect) === 'instead' ? 'done' : 'refused';
  if (redirects < MOST_REDIRECTS) return redirect(board, action, redirection, redirects);
  board.tell({ kind: 'ring', puzzle });
  return 'refused';
}

/** Offers `try.VERB` to the puzzles. Returns the result if they settle it, and nothing if the action goes on. */
function offerToPuzzles(board: Board, action: Action, redirects: number): Result | undefined {
  const { tryEvent } = action.verb;
  const listeners = board.world.listeners(tryEvent);
  if (listeners.length === 0) return undefined;
  const ruling = hear(board, tryEvent, action, listeners);
  if (ruling) return obey(board, action, ruling, redirects);
  // A puzzle that lets the action pass may still have ended the game, or moved the actor or the objects.
  return isStillPossible(board, action) ? undefined : 'refused';
}

function refuse(board: Board, action: Action, reason: Message): Result {
  board.tell({ kind: 'refused', action, reason });
  return 'refused';
}

/** The verb's own rules. */
function carryOut(board: Board, action: Action): Result {
  const { verb } = action;
  const reason = verb.check?.(board, action);
  if (reason !== undefined) return refuse(board, action, reason);
  verb.change?.(board, action);
  board.tell({ kind: 'did', action });
  hear(board, verb.didEvent, action);
  return 'done';
}

function attempt(board: Board, action: Action, plainer: Action | undefined, redirects: number): Result {
  const { needs } = action.verb;
  // Puzzles expect what is given or put to be in hand. But a door opens only for someone who is allowed to go.
  const preparesLate = action.direction !== undefined;
  if (!plainer && !preparesLate && needs && !prepare(board, action, redirects)) return 'refused';
  const settled = offerToPuzzles(board, action, redirects);
  if (settled) return settled;
  if (plainer) return isWithinReach(board, plainer) ? perform(board, plainer, redirects) : 'refused';
  if (preparesLate && needs && !prepare(board, action, redirects)) return 'refused';
  return carryOut(board, action);
}
