import { a, The } from '../prose/nouns.ts';
import type { Board } from '../world/board.ts';
import { moveThing } from '../world/move.ts';
import { carrierOf, has, isHeldBy } from '../world/reach.ts';
import { NEVER_REPLIES, verb } from '../world/verb.ts';
import type { Noun } from '../world/world.ts';
import { toHave } from './needs.ts';
import { notInHand } from './refusals.ts';

export const inPlayersHand = (board: Board, thing: Noun): boolean =>
  isHeldBy(board, thing, board.world.player) && !has(board, thing, 'worn');

export const drop = verb<'thing'>({
  id: 'drop',
  grammar: [
    'drop/discard/release/leave/abandon/dump X [here]',
    'put/set/lay ~down X',
    'let go of X',
    'throw ~away/down X',
    'put/set/drop/lay/place/leave X on [the] floor/ground',
  ],
  givesReply: NEVER_REPLIES,
  takesAll: true,
  freesHands: true,
  suits: inPlayersHand,
  needs: (board, action) =>
    carrierOf(board, action.thing) === action.actor ? toHave(board, action, action.thing) : undefined,
  check: (board, { actor, thing }) => notInHand(board, actor, thing),
  change(board, { thing, room }) {
    if (thing.kind === 'thing') moveThing(board, thing, room);
  },
  narrate: () => 'Dropped.',
  witness: ({ actor, thing }) => `${The(actor)} ${actor.plural ? 'set' : 'sets'} down ${a(thing)}.`,
});
