import { rather, type Action } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { message, type Message } from '../world/message.ts';
import { has, isCarriedBy } from '../world/reach.ts';
import { movableCalled } from '../world/world.ts';
import { toHave } from './needs.ts';
import { doorAdvice } from './open.ts';
import { toggle } from './toggle.ts';

function withoutKey(board: Board, { actor, thing, second }: Action<'thing'>): Message | undefined {
  const { key } = thing.traits;
  if (second && !isCarriedBy(board, second, actor)) return message('thing.notCarried', { THING: second });
  if (second) return second.id === key ? undefined : message('key.wrong');
  return key !== undefined && isCarriedBy(board, movableCalled(board.world, key), actor)
    ? undefined
    : message('key.missing');
}

function toHaveKey(board: Board, action: Action<'thing'>): Action | undefined {
  const { thing, second } = action;
  return second && thing.flags.locked && !isCarriedBy(board, second, action.actor)
    ? toHave(board, action, second)
    : undefined;
}

export const unlock = toggle({
  id: 'unlock',
  grammar: ['unlock/unbolt/unlatch X [with/using Y]'],
  flag: 'locked',
  to: false,
  messages: { done: 'unlock.done', already: 'unlock.already', unfit: 'unlock.unfit' },
  announce: () => message('unlock.first'),
  triesLock: true,
  suits: (board, thing) => thing.kind === 'door' || has(board, thing, 'locked'),
  unfit: doorAdvice,
  needs: toHaveKey,
  hindrance: withoutKey,
});

export const lock = toggle({
  id: 'lock',
  grammar: ['lock/bolt/latch/bar X [with/using Y]'],
  flag: 'locked',
  to: true,
  messages: { done: 'lock.done', already: 'lock.already', unfit: 'lock.unfit' },
  triesLock: true,
  unfit: doorAdvice,
  needs: (board, action) =>
    toHaveKey(board, action) ??
    (action.thing.flags.locked && has(board, action.thing, 'open') && withoutKey(board, action) === undefined
      ? rather(board, action, 'close', { thing: action.thing })
      : undefined),
  hindrance: (board, action) =>
    has(board, action.thing, 'open') ? message('lock.mustClose') : withoutKey(board, action),
});
