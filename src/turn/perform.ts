import { hear, isOver } from '../puzzle/hear.ts';
import type { Action } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { inReach, whereIs } from '../world/reach.ts';

export type Result = 'done' | 'refused';

export function isWithinReach(board: Board, { actor, room, thing, second }: Action): boolean {
  return (!thing || inReach(board, actor, room, thing)) && (!second || inReach(board, actor, room, second));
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

  const heard = board.world.listeners(verb.tryEvent).length > 0;
  const verdict = hear(board, verb.tryEvent, action);
  if (verdict !== 'pass') return verdict === 'instead' ? 'done' : 'refused';
  // A puzzle that lets the action pass may still have ended the game, or moved the actor or the objects.
  if (
    heard &&
    (isOver(board) || whereIs(board, action.actor) !== action.room || !isWithinReach(board, action))
  ) {
    return 'refused';
  }
  if (plainer) return isWithinReach(board, plainer) ? perform(board, plainer) : 'refused';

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
