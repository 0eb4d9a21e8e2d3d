import { contentsOf } from '../prose/describe.ts';
import type { Action } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { message, type Message } from '../world/message.ts';
import { namesOf } from '../world/names.ts';
import { has, isCarriedBy, isLit, surroundsPlayer } from '../world/reach.ts';
import { movableCalled, type Noun } from '../world/world.ts';
import { whyShut } from './go.ts';
import { toUnlock } from './needs.ts';
import { mustLeave } from './refusals.ts';
import { PANE_REWRITES } from './rewrites.ts';
import { toggle } from './toggle.ts';

/** Scenery that stands for the plain exits, which have no names of their own. */
const isDoorway = (noun: Noun): boolean => noun.kind === 'detail' && namesOf(noun).heads.has('door');

/** Doors have no state of their own: they open for whoever may pass. */
export function doorAdvice(board: Board, action: Action<'thing'>): Message | undefined {
  const { actor, thing } = action;
  const exit = thing.kind === 'door' && action.room.exits.find(({ feature }) => feature === thing);
  if (!exit) return isDoorway(thing) ? message('door.giveDirection') : undefined;
  // For an exit with neither a room nor a message, a puzzle gives the answer when the player tries to go that way.
  const shut = (exit.to ?? exit.door.message) ? whyShut(board, exit, action) : undefined;
  if (shut !== undefined) return shut;
  const { key } = exit.door;
  if (key === undefined) return message('door.goThrough');
  return isCarriedBy(board, movableCalled(board.world, key), actor)
    ? message('door.haveKey')
    : message('door.noKey');
}

export const open = toggle({
  id: 'open',
  grammar: ['open/unwrap/uncover/unzip/unfold/unroll/unfurl/unseal X', 'open ~up X', 'open X with/using Y'],
  rewrites: PANE_REWRITES,
  flag: 'open',
  to: true,
  messages: { done: 'open.done', already: 'open.already', unfit: 'open.unfit' },
  announce: () => message('open.first'),
  witness: 'open.seen',
  triesLock: true,
  unfit: (board, action) =>
    action.thing.traits.container ? message('open.lidless') : doorAdvice(board, action),
  needs: (board, action) => toUnlock(board, action, action.thing),
  hindrance: (board, { thing }) => (has(board, thing, 'locked') ? message('open.locked') : undefined),
  narrate(scene, { thing, room }) {
    const inside =
      thing.traits.container && !thing.traits.transparent && isLit(scene.board, room)
        ? contentsOf(scene, thing)
        : [];
    return inside.length > 0 ? message('open.reveals', { LIST: inside }) : message('open.done');
  },
});

export const close = toggle({
  id: 'close',
  grammar: ['close/shut/slam/seal/zip X', 'close/shut ~up X', 'close/shut/slam/seal/zip ~shut/closed X'],
  flag: 'open',
  to: false,
  messages: { done: 'close.done', already: 'close.already', unfit: 'close.unfit' },
  announce: () => message('close.first'),
  hindrance: (board, { thing }) => (surroundsPlayer(board, thing) ? mustLeave(thing) : undefined),
  unfit: (_, { thing }) => (thing.kind === 'door' || isDoorway(thing) ? message('door.noNeed') : undefined),
});
