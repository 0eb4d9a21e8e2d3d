// Handing things between people.
import { the, The, TheIs } from '../prose/nouns.ts';
import { canBeCarried } from '../world/loose.ts';
import { moveThing } from '../world/move.ts';
import { carrierOf, has, isCarriedBy, isHeldBy } from '../world/reach.ts';
import { verb } from '../world/verb.ts';
import { toHave } from './needs.ts';
import { notInHand, notPortable, overloaded } from './refusals.ts';
import { orUsual } from './replies.ts';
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
    if (second.kind !== 'person')
      return orUsual(second.traits.replies?.give, `${TheIs(second)} not going to take ${the(thing)}.`);
    const reason = notInHand(board, actor, thing);
    if (reason !== undefined) return reason;
    if (second === actor) return `You pass ${the(thing)} from one hand to the other.`;
    return overloaded(board, second);
  },
  change(board, { thing, second }) {
    if (thing.kind === 'thing' && second.kind === 'person') moveThing(board, thing, second);
  },
  narrate: (_, { thing, second }) => `You give ${the(thing)} to ${the(second)}.`,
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
    if (person.kind !== 'person' || person === actor)
      return `You will get nothing from ${the(person)} by asking.`;
    if (!isCarriedBy(board, second, person)) return `${TheIs(person)} not carrying ${the(second)}.`;
    if (person.habits.keeps?.includes(second.id) || has(board, second, 'worn')) {
      return orUsual(person.traits.replies?.askFor, `${The(person)} will not part with ${the(second)}.`);
    }
    // The water in someone's jug can no more be asked for than taken.
    if (!canBeCarried(board, second) && !isHeldBy(board, second, person)) return notPortable(second);
    return overloaded(board, actor);
  },
  change(board, { actor, second }) {
    if (second.kind === 'thing') moveThing(board, second, actor);
  },
  narrate: (_, { thing: person, second }) =>
    `${The(person)} ${person.plural ? 'hand' : 'hands'} you ${the(second)}.`,
});
