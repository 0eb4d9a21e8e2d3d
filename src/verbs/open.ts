import { contentsOf } from '../prose/describe.ts';
import { the, TheIs } from '../prose/nouns.ts';
import type { Text } from '../schema/common.ts';
import { listed } from '../text/english.ts';
import type { Action } from '../world/action.ts';
import type { Board } from '../world/board.ts';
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
export function doorAdvice(board: Board, action: Action<'thing'>): Text | undefined {
  const { actor, thing } = action;
  const exit = thing.kind === 'door' && action.room.exits.find(({ feature }) => feature === thing);
  if (!exit) return isDoorway(thing) ? 'There is no need. To go through, give a direction.' : undefined;
  // For an exit with neither a room nor a message, a puzzle gives the answer when the player tries to go that way.
  const shut = (exit.to ?? exit.door.message) ? whyShut(board, exit, action) : undefined;
  if (shut !== undefined) return shut;
  const { key } = exit.door;
  if (key === undefined) return `There is no need. To use ${the(thing)}, just go through.`;
  return isCarriedBy(board, movableCalled(board.world, key), actor)
    ? `There is no need. With the key on you, just go through: ${the(thing)} locks itself behind you.`
    : `${TheIs(thing)} locked, and you carry no key that fits.`;
}

export const open = toggle({
  id: 'open',
  grammar: ['open/unwrap/uncover/unzip/unfold/unroll/unfurl/unseal X', 'open ~up X', 'open X with/using Y'],
  rewrites: PANE_REWRITES,
  flag: 'open',
  to: true,
  doing: 'open',
  state: 'open',
  triesLock: true,
  unfit: (board, action) =>
    action.thing.traits.container ? `${TheIs(action.thing)} always open.` : doorAdvice(board, action),
  needs: (board, action) => toUnlock(board, action, action.thing),
  hindrance: (board, { thing }) => (has(board, thing, 'locked') ? `${TheIs(thing)} locked.` : undefined),
  narrate({ board }, { thing, room }) {
    const inside =
      thing.traits.container && !thing.traits.transparent && isLit(board, room)
        ? contentsOf(board, thing)
        : [];
    return `You open ${the(thing)}${inside.length > 0 ? `, and find ${listed(inside)}` : ''}.`;
  },
});

export const close = toggle({
  id: 'close',
  grammar: ['close/shut/slam/seal/zip X', 'close/shut ~up X', 'close/shut/slam/seal/zip ~shut/closed X'],
  flag: 'open',
  to: false,
  doing: 'close',
  state: 'closed',
  hindrance: (board, { thing }) => (surroundsPlayer(board, thing) ? mustLeave(thing) : undefined),
  unfit: (_, { thing }) => (thing.kind === 'door' || isDoorway(thing) ? 'There is no need.' : undefined),
});
