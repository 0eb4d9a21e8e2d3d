import { the, The } from '../prose/nouns.ts';
import { rather, type Action } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { has, isCarriedBy } from '../world/reach.ts';
import { movableCalled } from '../world/world.ts';
import { toHave } from './needs.ts';
import { doorAdvice } from './open.ts';
import { toggle } from './toggle.ts';

function withoutKey(board: Board, { actor, thing, second }: Action<'thing'>): string | undefined {
  const { key } = thing.traits;
  if (second && !isCarriedBy(board, second, actor)) return `You aren't carrying ${the(second)}.`;
  if (second) return second.id === key ? undefined : `${The(second)} won't turn the lock.`;
  return key !== undefined && isCarriedBy(board, movableCalled(board.world, key), actor)
    ? undefined
    : 'You carry no key that fits.';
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
  doing: 'unlock',
  state: 'unlocked',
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
  doing: 'lock',
  state: 'locked',
  triesLock: true,
  unfit: doorAdvice,
  needs: (board, action) =>
    toHaveKey(board, action) ??
    (action.thing.flags.locked && has(board, action.thing, 'open') && withoutKey(board, action) === undefined
      ? rather(board, action, 'close', { thing: action.thing })
      : undefined),
  hindrance: (board, action) =>
    has(board, action.thing, 'open')
      ? `You would have to close ${the(action.thing)} first.`
      : withoutKey(board, action),
});
