import { the, TheIs } from '../prose/nouns.ts';
import { numberWord } from '../text/english.ts';
import { is } from '../world/board.ts';
import { moveThing } from '../world/move.ts';
import { verb } from '../world/verb.ts';
import { NOWHERE } from '../world/world.ts';
import { someoneElseHas } from './refusals.ts';
import { orUsual } from './replies.ts';

export const eat = verb<'thing'>({
  id: 'eat',
  grammar: ['eat/bite/nibble/chew/consume/devour/munch/swallow X', 'take/have [a] bite of/from X'],
  givesReply: ({ bites }) => bites === undefined,
  slots: { thing: { suits: (_, thing) => thing.traits.bites !== undefined } },
  check: (board, { actor, thing }) =>
    thing.traits.bites === undefined
      ? orUsual(thing.traits.replies?.eat, `${TheIs(thing)} not for eating.`)
      : someoneElseHas(board, actor, thing),
  change(board, { thing }) {
    if (thing.kind !== 'thing' || !thing.bites) return;
    board.adjust(thing.bites, -1);
    if (is(board, thing.bites, 0)) moveThing(board, thing, NOWHERE);
  },
  narrate({ board }, { thing }) {
    const left = thing.kind === 'thing' && thing.bites ? board.read(thing.bites) : 0;
    if (left === 0) return `You finish ${the(thing)}. There is none left.`;
    return `You take a bite of ${the(thing)}. There ${left === 1 ? 'is one bite' : `are ${numberWord(left)} bites`} left.`;
  },
});
