import { rather, type Action } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { message, orUsual } from '../world/message.ts';
import { has, inReach, isHeldBy, isListed } from '../world/reach.ts';
import { ALWAYS_REPLIES, verb } from '../world/verb.ts';
import { isEnterable, type Group, type Noun } from '../world/world.ts';
import { slotSetsOf } from './grammar.ts';
import { PANE_REWRITES } from './rewrites.ts';

export function theOnly(
  board: Board,
  { actor, room }: Action,
  group: Group,
  fits: (noun: Noun) => boolean,
): Noun | undefined {
  const found = board
    .candidates(group, room)
    .filter((noun) => noun !== actor && fits(noun) && inReach(board, actor, room, noun));
  return found.length === 1 ? found[0] : undefined;
}

function asTool(board: Board, action: Action<'thing'>, id: string): Action | undefined {
  const { thing: second, second: named } = action;
  const { grammar = [], slots } = board.world.verbs.get(id) ?? {};
  const slotSets = slotSetsOf(grammar);
  if (!named && slotSets.includes('second')) return rather(board, action, id, { second });
  const thing =
    named ?? theOnly(board, action, 'creatures', (noun) => slots?.thing?.suits?.(board, noun) ?? false);
  return thing && slotSets.includes('thing second')
    ? rather(board, action, id, { thing, second })
    : undefined;
}

function usedOn(board: Board, action: Action<'thing'>, second: Noun): Action | undefined {
  const { thing } = action;
  if (second.flags.locked ?? second.kind === 'door')
    return rather(board, action, 'unlock', { thing: second, second: thing });
  const id = second.traits.alive
    ? 'give'
    : second.traits.container
      ? 'putIn'
      : second.traits.supporter && 'putOn';
  return id ? rather(board, action, id, { thing, second }) : undefined;
}

function usedAlone(board: Board, action: Action<'thing'>): Action | undefined {
  const { thing, room } = action;
  const { flags, traits } = thing;
  const plainly = (id: string): Action => rather(board, action, id, { thing });
  const door = room.exits.find(
    (exit) => (exit.feature === thing || exit.door.key === thing.id) && isListed(board, room, exit),
  );
  if (door && (thing.kind === 'door' || isHeldBy(board, thing, action.actor))) {
    return rather(board, action, 'go', { direction: door.direction });
  }
  if (isEnterable(traits)) return plainly('enter');
  if (traits.bites !== undefined) return plainly('eat');
  if (flags.switchedOn) return plainly(has(board, thing, 'switchedOn') ? 'switchOff' : 'switchOn');
  if (flags.lit) return plainly('light');
  if (flags.worn) return plainly('wear');
  if (traits.text !== undefined) return plainly('read');
  if (flags.open) return plainly('open');
  const lock = theOnly(board, action, 'locks', (noun) => noun.traits.key === thing.id);
  return lock && usedOn(board, action, lock);
}

export const use = verb<'thing'>({
  id: 'use',
  grammar: ['use/apply/operate/employ/try X [on/with/in/to/at Y]'],
  rewrites: PANE_REWRITES,
  givesReply: ALWAYS_REPLIES,
  standsFor(board, action) {
    const { toolFor } = action.thing.traits;
    if (toolFor !== undefined) return asTool(board, action, toolFor);
    return action.second ? usedOn(board, action, action.second) : usedAlone(board, action);
  },
  check: (_, { thing, second }) =>
    orUsual(
      thing.traits.replies?.use,
      message(thing.traits.toolFor !== undefined && !second ? 'use.onWhat' : 'use.how'),
    ),
});
