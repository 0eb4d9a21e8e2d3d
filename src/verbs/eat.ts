import { is } from '../world/board.ts';
import { message, orUsual } from '../world/message.ts';
import { moveThing } from '../world/move.ts';
import { verb } from '../world/verb.ts';
import { NOWHERE } from '../world/world.ts';
import { someoneElseHas } from './refusals.ts';

export const eat = verb<'thing'>({
  id: 'eat',
  grammar: ['eat/bite/nibble/chew/consume/devour/munch/swallow X', 'take/have [a] bite of/from X'],
  givesReply: ({ bites }) => bites === undefined,
  slots: { thing: { suits: (_, thing) => thing.traits.bites !== undefined } },
  check: (board, { actor, thing }) =>
    thing.traits.bites === undefined
      ? orUsual(thing.traits.replies?.eat, message('eat.unfit'))
      : someoneElseHas(board, actor, thing),
  change(board, { thing }) {
    if (thing.kind !== 'thing' || !thing.bites) return;
    board.adjust(thing.bites, -1);
    if (is(board, thing.bites, 0)) moveThing(board, thing, NOWHERE);
  },
  narrate({ board }, { thing }) {
    const left = thing.kind === 'thing' && thing.bites ? board.read(thing.bites) : 0;
    return left === 0 ? message('eat.done') : message('eat.bite', { NUMBER: left });
  },
});
