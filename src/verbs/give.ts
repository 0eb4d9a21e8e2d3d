// Handing things between people.
import { canBeCarried } from '../world/loose.ts';
import { message, orUsual } from '../world/message.ts';
import { moveThing } from '../world/move.ts';
import { carrierOf, has, isCarriedBy, isHeldBy } from '../world/reach.ts';
import { verb } from '../world/verb.ts';
import { toHave } from './needs.ts';
import { notInHand, overloaded } from './refusals.ts';
import { HELD, isSomeoneElse, PERSON } from './slots.ts';

export const give = verb<'thing' | 'second'>({
  id: 'give',
  grammar: [
    'give/offer/hand/feed/pass/pay/return/donate/lend/trade/deliver/throw/toss X to Y',
    'give/offer/hand/feed/pass/pay/lend Y X',
    'feed/bribe Y with X',
  ],
  givesReply: (_, isPerson) => !isPerson,
  slots: { thing: HELD, second: { ...PERSON, several: true } },
  freesHands: true,
  needs: (board, action) =>
    isSomeoneElse(board, action.second) ? toHave(board, action, action.thing) : undefined,
  check(board, { actor, thing, second }) {
    if (second.kind !== 'person') return orUsual(second.traits.replies?.give, message('give.unfit'));
    const reason = notInHand(board, actor, thing);
    if (reason !== undefined) return reason;
    if (second === actor) return message('give.self');
    return overloaded(board, second);
  },
  change(board, { thing, second }) {
    if (thing.kind === 'thing' && second.kind === 'person') moveThing(board, thing, second);
  },
  narrate: () => message('give.done'),
});

export const askFor = verb<'thing' | 'second'>({
  id: 'askFor',
  grammar: ['ask/beg X for Y', 'request/borrow/demand Y from X', 'ask/beg for Y (from) X'],
  givesReply: (_, isPerson) => isPerson,
  slots: {
    thing: PERSON,
    second: {
      kind: 'requested',
      several: true,
      suits: (board, second) => ![undefined, board.world.player].includes(carrierOf(board, second)),
    },
  },
  check(board, { actor, thing: person, second }) {
    if (person.kind !== 'person' || person === actor) return message('askFor.unfit');
    if (!isCarriedBy(board, second, person)) return message('askFor.notCarried');
    if (person.habits.keeps?.includes(second.id) || has(board, second, 'worn')) {
      return orUsual(person.traits.replies?.askFor, message('askFor.kept'));
    }
    // The water in someone's jug can no more be asked for than taken.
    if (!canBeCarried(board, second) && !isHeldBy(board, second, person))
      return message('take.fixed', { X: second });
    return overloaded(board, actor);
  },
  change(board, { actor, second }) {
    if (second.kind === 'thing') moveThing(board, second, actor);
  },
  narrate: () => message('askFor.done'),
});
