import { rather } from '../world/action.ts';
import { flagsOf } from '../world/compile-nouns.ts';
import { message, orUsual } from '../world/message.ts';
import { setWorn } from '../world/move.ts';
import { has, holderOf, isHeldBy } from '../world/reach.ts';
import { NEVER_REPLIES, verb } from '../world/verb.ts';
import { toHave } from './needs.ts';
import { notHeld, overloaded } from './refusals.ts';
import { FALLBACK, rewrite } from './rewrites.ts';

export const wear = verb<'thing'>({
  id: 'wear',
  grammar: ['wear/don/equip X', 'put/try/slip ~on X'],
  givesReply: (traits) => !flagsOf(traits).worn,
  slots: { thing: { suits: (board, thing) => thing.flags.worn !== undefined && !has(board, thing, 'worn') } },
  freesHands: true,
  needs: (board, action) => action.thing.flags.worn && toHave(board, action, action.thing, true),
  check(board, { actor, thing }) {
    if (!thing.flags.worn) return orUsual(thing.traits.replies?.wear, message('wear.unfit'));
    return notHeld(board, actor, thing) ?? (has(board, thing, 'worn') ? message('wear.already') : undefined);
  },
  change(board, { actor, thing }) {
    if (thing.kind === 'thing') setWorn(board, actor, thing, true);
  },
  narrate: () => message('wear.done'),
});

export const takeOff = verb<'thing'>({
  id: 'takeOff',
  grammar: ['take/pull/slip ~off X', 'remove/doff/shed X'],
  givesReply: NEVER_REPLIES,
  slots: {
    thing: {
      suits: (board, thing) => has(board, thing, 'worn') && isHeldBy(board, thing, board.world.player),
    },
  },
  rewrites: [rewrite('VERB [off] [my] clothes/clothing [off]', 'undress', FALLBACK)],
  // To remove a thing from where it sits is to take it.
  standsFor: (board, action) =>
    action.thing.kind === 'thing' && holderOf(board, action.thing)?.kind === 'thing'
      ? rather(board, action, 'take', { thing: action.thing })
      : undefined,
  check(board, { actor, thing, inPassing }) {
    if (!has(board, thing, 'worn') || !isHeldBy(board, thing, actor)) return message('takeOff.notWorn');
    return inPassing ? undefined : overloaded(board, actor);
  },
  change(board, { actor, thing }) {
    if (thing.kind === 'thing') setWorn(board, actor, thing, false);
  },
  narrate: () => message('takeOff.done'),
  announce: () => message('takeOff.first'),
});
