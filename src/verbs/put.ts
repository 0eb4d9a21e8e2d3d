import { asList } from '../util/lists.ts';
import type { Board } from '../world/board.ts';
import { message, orUsual } from '../world/message.ts';
import { moveThing } from '../world/move.ts';
import { isInside, isShut } from '../world/reach.ts';
import { verb, type Verb } from '../world/verb.ts';
import { isOfKind, type Noun, type Thing } from '../world/world.ts';
import { toHave, toOpen } from './needs.ts';
import { closed, notInHand, someoneElseHas } from './refusals.ts';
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

const ANSWERS = {
  putIn: { done: 'putIn.done', unfit: 'putIn.unfit', itself: 'putIn.itself', full: 'putIn.full' },
  putOn: { done: 'putOn.done', unfit: 'putOn.unfit', itself: 'putOn.itself', full: 'putOn.full' },
} as const;

function putting(id: 'putIn' | 'putOn', trait: 'container' | 'supporter', grammar: string[]): Verb {
  const { done, unfit, itself, full } = ANSWERS[id];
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
      if (thing === second) return message(itself);
      if (second.kind !== 'thing' || !second.traits[trait]) {
        return orUsual(second.traits.replies?.[id], message(unfit));
      }
      if (!accepts(second, thing)) return message('put.notAccepted');
      const reason = notInHand(board, actor, thing) ?? someoneElseHas(board, actor, second);
      if (reason !== undefined || thing.kind !== 'thing') return reason;
      if (isInside(board, second, thing)) return message('put.inOwnContents');
      if (isShut(board, second)) return closed(second);
      return isFull(board, second) ? message(full) : undefined;
    },
    change(board, { thing, second }) {
      if (thing.kind === 'thing' && second.kind === 'thing') moveThing(board, thing, second);
    },
    narrate: () => message(done),
  });
}

export const putIn = putting('putIn', 'container', [
  'put/insert/place/stow/stuff/stick/pack/store/install/add X in/into/inside Y',
  'drop/slip/slide/hide/set/leave X in/into/inside Y',
]);

export const putOn = putting('putOn', 'supporter', [
  'put/place/lay/hang X on/onto/upon Y',
  'set/drop/rest/stand/leave X on/onto/upon Y',
]);
