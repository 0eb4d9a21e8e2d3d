import { message } from '../world/message.ts';
import { moveThing } from '../world/move.ts';
import { isCarriedBy } from '../world/reach.ts';
import { NEVER_REPLIES, verb } from '../world/verb.ts';
import { toHave } from './needs.ts';
import { notInHand } from './refusals.ts';
import { FALLBACK, PREFERRED, rewrite } from './rewrites.ts';
import { HELD } from './slots.ts';

export const drop = verb<'thing'>({
  id: 'drop',
  grammar: [
    'drop/discard/release/leave/abandon/dump X [here]',
    'put/set/lay ~down X',
    'let go of X',
    'throw ~away/down X',
    'put/set/drop/lay/place/leave X on [the] floor/ground',
  ],
  // "put the flap down" and "leave the basin" drop nothing.
  rewrites: [
    rewrite('put/set/lay ~down X', 'lower X', FALLBACK),
    rewrite('leave X', 'exit X', FALLBACK),
    rewrite('leave SCENERY', 'exit SCENERY', PREFERRED),
  ],
  givesReply: NEVER_REPLIES,
  slots: { thing: HELD },
  freesHands: true,
  needs: (board, action) =>
    isCarriedBy(board, action.thing, action.actor) ? toHave(board, action, action.thing) : undefined,
  check: (board, { actor, thing }) => notInHand(board, actor, thing),
  change(board, { thing, room }) {
    if (thing.kind === 'thing') moveThing(board, thing, room);
  },
  narrate: () => message('drop.done'),
  witness: 'drop.seen',
  announce: () => message('drop.first'),
});
