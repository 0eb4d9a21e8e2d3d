import { canBeCarried } from '../world/loose.ts';
import { message, orUsual } from '../world/message.ts';
import { moveThing } from '../world/move.ts';
import { carrierOf, enclosureOf, has, isHeldBy, surroundsPlayer } from '../world/reach.ts';
import { verb } from '../world/verb.ts';
import { mustLeave, overloaded, someoneElseHas } from './refusals.ts';

export const take = verb<'thing'>({
  id: 'take',
  grammar: [
    'take/get/grab/carry/hold/collect/fetch/steal/seize/catch/snatch/gather/acquire/pick/pluck/wield/bring/keep/swipe/extract X',
    'pick/take/scoop ~up X',
    'take/get/remove/grab/steal/pick/extract X from/off SOURCE',
    'take/get/pull X out of SOURCE',
    'take/get ~out X',
  ],
  givesReply: ({ fixed, scenery }, isPerson) => isPerson || fixed === true || scenery === true,
  insteadOfReply: 'Give it "fixed: true"',
  slots: {
    thing: {
      kind: 'loose',
      suits: (board, thing) =>
        canBeCarried(board, thing) && !carrierOf(board, thing) && !enclosureOf(board, thing),
    },
  },
  check(board, { actor, thing, inPassing }) {
    if (thing === actor) return message('take.self');
    if (thing.kind === 'person') return orUsual(thing.traits.replies?.take, message('take.person'));
    if (!canBeCarried(board, thing)) return orUsual(thing.traits.replies?.take, message('take.fixed'));
    if (isHeldBy(board, thing, actor))
      return message(has(board, thing, 'worn') ? 'wear.already' : 'take.already');
    if (surroundsPlayer(board, thing)) return mustLeave(thing);
    return someoneElseHas(board, actor, thing) ?? (inPassing ? undefined : overloaded(board, actor));
  },
  change(board, { actor, thing }) {
    if (thing.kind === 'thing') moveThing(board, thing, actor);
  },
  narrate: () => message('take.done'),
  witness: 'take.seen',
  announce: () => message('take.first'),
});
