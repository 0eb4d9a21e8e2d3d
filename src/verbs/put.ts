import { the, TheIs } from '../prose/nouns.ts';
import { asList } from '../util/lists.ts';
import type { Board } from '../world/board.ts';
import { moveThing } from '../world/move.ts';
import { isInside, isShut } from '../world/reach.ts';
import { verb, type Verb } from '../world/verb.ts';
import { isOfKind, type Noun, type Thing } from '../world/world.ts';
import { toHave, toOpen } from './needs.ts';
import { notInHand, someoneElseHas } from './refusals.ts';
import { orUsual } from './replies.ts';
import { HELD } from './slots.ts';

export function accepts({ traits }: Noun, thing: Noun): boolean {
  return (
    traits.accepts === undefined ||
    asList(traits.accepts).includes(thing.id) ||
    isOfKind(thing, traits.accepts)
  );
}

export function isFull(board: Board, { load, traits: { capacity = Infinity } }: Thing): boolean {
  return load !== undefined && board.test(load, (held) => held >= capacity);
}

function putting(id: string, word: 'in' | 'on', trait: 'container' | 'supporter', grammar: string[]): Verb {
  return verb<'thing' | 'second'>({
    id,
    grammar,
    givesReply: (traits) => !traits[trait],
    slots: { thing: HELD, second: { suits: (_, second) => second.traits[trait] === true } },
    freesHands: true,
    needs(board, action) {
      const { thing, second } = action;
      if (!second.traits[trait] || thing === second || !accepts(second, thing)) return undefined;
      return (
        toHave(board, action, thing) ?? (trait === 'container' ? toOpen(board, action, second) : undefined)
      );
    },
    check(board, { actor, thing, second }) {
      if (thing === second)
        return `You can't put ${the(thing)} ${word} ${thing.plural ? 'themselves' : thing === actor ? 'yourself' : 'itself'}.`;
      if (second.kind !== 'thing' || !second.traits[trait]) {
        return orUsual(second.traits.replies?.[id], `You can't put things ${word} ${the(second)}.`);
      }
      if (!accepts(second, thing)) return `${TheIs(second)} not made to hold ${the(thing)}.`;
      const reason = notInHand(board, actor, thing) ?? someoneElseHas(board, actor, second);
      if (reason !== undefined || thing.kind !== 'thing') return reason;
      if (isInside(board, second, thing)) return `You can't: ${the(thing)} already holds ${the(second)}.`;
      if (isShut(board, second)) return `${TheIs(second)} closed.`;
      return isFull(board, second) ? `There is no more room ${word} ${the(second)}.` : undefined;
    },
    change(board, { thing, second }) {
      if (thing.kind === 'thing' && second.kind === 'thing') moveThing(board, thing, second);
    },
    narrate: (_, { thing, second }) => `You put ${the(thing)} ${word} ${the(second)}.`,
  });
}

export const putIn = putting('putIn', 'in', 'container', [
  'put/insert/place/stow/stuff/stick/pack/store/install/add X in/into/inside Y',
  'drop/slip/slide/hide/set/leave X in/into/inside Y',
]);

export const putOn = putting('putOn', 'on', 'supporter', [
  'put/place/lay/hang X on/onto/upon Y',
  'set/drop/rest/stand/leave X on/onto/upon Y',
]);
