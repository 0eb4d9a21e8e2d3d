// A command that parts with a thing may take it in hand first, even where the hands are full. If the thing is then not
// parted with after all, it goes back, so that no turn ends over the carrying limit.
import { isOver, settle } from '../puzzle/hear.ts';
import { mayPrepare } from '../verbs/needs.ts';
import { isFull } from '../verbs/put.ts';
import type { Action } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { handsAreFull, moveThing, setWorn } from '../world/move.ts';
import { has, holderOf, isHeldBy, isInside, isPresent, playerRoom } from '../world/reach.ts';
import type { Movable, Thing } from '../world/world.ts';

/** A thing, and how it was before the command. */
interface Borrowed {
  readonly thing: Thing;
  readonly holder: Movable | undefined;
  readonly wasWorn: boolean;
}

const isInHand = (board: Board, thing: Thing): boolean =>
  isHeldBy(board, thing, board.world.player) && !has(board, thing, 'worn');

/** What the action may take into hands that are already full. */
export function toBorrow(board: Board, { verb, actor, thing }: Action): Borrowed | undefined {
  const { world } = board;
  if (!verb.freesHands || thing?.kind !== 'thing' || actor !== world.player) return undefined;
  if (!mayPrepare(world, verb) || isInHand(board, thing) || !handsAreFull(board, actor)) return undefined;
  return { thing, holder: holderOf(board, thing), wasWorn: has(board, thing, 'worn') };
}

/** Puts the thing back if it is one too many. Where puzzles have made that impossible, it goes on the floor. */
export function giveBack(board: Board, { thing, holder, wasWorn }: Borrowed): void {
  const { player, definition } = board.world;
  if (!board.test(player.load, (load) => load > (definition.carryLimit ?? Infinity))) return;
  // A rule may have overloaded the player with something else.
  if (!isInHand(board, thing)) return;
  const room = playerRoom(board);
  const takesItBack = (vessel: Thing): boolean =>
    isPresent(board, vessel, room) && !isFull(board, vessel) && !isInside(board, vessel, thing);
  if (wasWorn) setWorn(board, player, thing, true);
  else moveThing(board, thing, holder?.kind === 'thing' && takesItBack(holder) ? holder : room);
  if (isOver(board)) return;
  board.tell({ kind: 'gaveBack', thing });
  settle(board);
}
