import { assume } from '../assume.ts';
import { the } from '../prose/nouns.ts';
import { holds } from '../puzzle/conditions.ts';
import type { Text } from '../schema/common.ts';
import type { Action } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { carrierOf, exitFrom, isInside } from '../world/reach.ts';
import { NEVER_REPLIES, verb } from '../world/verb.ts';
import { movableCalled, type Exit } from '../world/world.ts';

const NO_WAY = "You can't go that way.";

/** What an exit says if it leads nowhere, or while its condition fails. */
export function whyShut(board: Board, { door, to }: Exit, action: Action): Text | undefined {
  const { actor, room } = action;
  if (!to) return door.message ?? NO_WAY;
  if (!door.if || holds(door.if, { board, actor, room, action })) return undefined;
  return door.message ?? 'That way is shut for now.';
}

function hindrance(board: Board, { door, feature }: Exit, { actor }: Action): Text | undefined {
  const way = feature ? the(feature) : 'the door';
  if (door.key !== undefined && carrierOf(board, movableCalled(board.world, door.key)) !== actor) {
    return `You try ${way}, but it is locked, and you carry no key that fits.`;
  }
  if (!door.narrow) return undefined;
  const large = board.candidates('large', actor).find((thing) => isInside(board, thing, actor));
  return large && `You find ${way} too narrow for ${the(large)}.`;
}

export const go = verb<'direction'>({
  id: 'go',
  grammar: [
    'DIRECTION',
    'go/walk/run/head/move/climb/crawl/travel/step/hurry/proceed/continue/creep/sneak/leave/exit/flee [to/towards/toward] [the] DIRECTION',
  ],
  givesReply: NEVER_REPLIES,
  check(board, action) {
    const exit = exitFrom(board, action.room, action.direction);
    return exit ? (whyShut(board, exit, action) ?? hindrance(board, exit, action)) : NO_WAY;
  },
  change(board, { actor, room, direction }) {
    const to = assume(exitFrom(board, room, direction)?.to, 'exit');
    board.write(actor.at, to.number);
    board.tell({ kind: 'moved', person: actor, from: room, to, direction });
  },
});
