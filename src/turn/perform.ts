// Carries out one action, by anyone, in the order of Inform's before, check, carry out and after rules. For `eat apple`:
//
//   1. implicit actions that it needs, such as taking the apple
//   2. puzzles hear `try.eat`, and may refuse it or do something instead
//   3. the verb's `check`, and then its `change`
//   4. puzzles hear `did.eat`
import { hear, isOver } from '../puzzle/hear.ts';
import { firstStep } from '../verbs/needs.ts';
import type { Action, ObjectSlot } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { inReach, whereIs } from '../world/reach.ts';
import { needsOnlySight } from '../world/verb.ts';
import { giveBack, toBorrow } from './borrow.ts';

export type Result = 'done' | 'refused';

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
function prepare(board: Board, action: Action): boolean {
  const tried: Action[] = [];
  for (let step = firstStep(board, action); step; step = firstStep(board, action)) {
    const { verb, thing } = step;
    // A puzzle may have done something else instead. Then the verb's own check says what is still wrong.
    // No step is tried twice, which also bounds the loop.
    if (tried.some((one) => one.verb === verb && one.thing === thing)) break;
    tried.push(step);
    board.tell({ kind: 'implied', action: step });
    if (perform(board, step) !== 'done' || !isStillPossible(board, action)) return false;
  }
  return true;
}

function isHeardByName(board: Board, event: string): boolean {
  return board.world
    .listeners(event)
    .some(({ chart }) => chart.transitions.some((one) => one.event === event));
}

/** The one path of every action, by anyone, once its objects are known to be in reach. */
export function perform(board: Board, action: Action): Result {
  const { verb } = action;
  // `enter door` is `go north` to every puzzle but one that asks for `try.enter` by name.
  const plainer = verb.standsFor?.(board, action);
  if (plainer && !isHeardByName(board, verb.tryEvent)) return perform(board, plainer);
  const borrowed = toBorrow(board, action);
  const result = attempt(board, action, plainer);
  if (borrowed) giveBack(board, borrowed);
  return result;
}

/** Offers `try.VERB` to the puzzles. Returns the result if they settle it, and nothing if the action goes on. */
function offerToPuzzles(board: Board, action: Action): Result | undefined {
  const { tryEvent } = action.verb;
  const listeners = board.world.listeners(tryEvent);
  if (listeners.length === 0) return undefined;
  const verdict = hear(board, tryEvent, action, listeners);
  if (verdict !== 'pass') return verdict === 'instead' ? 'done' : 'refused';
  // A puzzle that lets the action pass may still have ended the game, or moved the actor or the objects.
  return isStillPossible(board, action) ? undefined : 'refused';
}

/** The verb's own rules. */
function carryOut(board: Board, action: Action): Result {
  const { verb } = action;
  const reason = verb.check?.(board, action);
  if (reason !== undefined) {
    board.tell({ kind: 'refused', action, reason });
    return 'refused';
  }
  verb.change?.(board, action);
  board.tell({ kind: 'did', action });
  hear(board, verb.didEvent, action);
  return 'done';
}

function attempt(board: Board, action: Action, plainer: Action | undefined): Result {
  const { needs } = action.verb;
  // Puzzles expect what is given or put to be in hand. But a door opens only for someone who is allowed to go.
  const preparesLate = action.direction !== undefined;
  if (!plainer && !preparesLate && needs && !prepare(board, action)) return 'refused';
  const settled = offerToPuzzles(board, action);
  if (settled) return settled;
  if (plainer) return isWithinReach(board, plainer) ? perform(board, plainer) : 'refused';
  if (preparesLate && needs && !prepare(board, action)) return 'refused';
  return carryOut(board, action);
}
