import { entryOf } from '../lists.ts';
import { filledIn } from '../prose/nouns.ts';
import type { Text } from '../schema/common.ts';
import type { Action } from '../world/action.ts';
import { ALL_SEEN, ALWAYS_REPLIES, verb, type BySight, type Verb } from '../world/verb.ts';
import type { Noun } from '../world/world.ts';
import { isSomeoneElse } from './give.ts';
import { NO_EFFECT, orUsual } from './replies.ts';

/** A verb with no effect of its own. Puzzles can hear it; otherwise it has an answer. */
export interface Gesture {
  readonly id: string;
  readonly grammar: readonly string[];
  /** Whether the answer means that the player did it, which raises `did`, or did not. */
  readonly result: 'done' | 'refused';
  /** With no object, with a thing, and with someone alive. `{X}` and `{Y}` stand for the objects. */
  readonly alone?: Text | undefined;
  readonly thing?: Text | undefined;
  readonly alive?: Text | undefined;
}

const isAlive = (noun: Noun | undefined): boolean => noun?.traits.alive === true;

/** The gestures that do not touch all their objects. */
const BY_SIGHT: Readonly<Record<string, BySight>> = {
  listen: ALL_SEEN,
  lookUnder: ALL_SEEN,
  compare: ALL_SEEN,
  count: ALL_SEEN,
  photograph: ALL_SEEN,
  dodge: ALL_SEEN,
  show: ALL_SEEN,
  say: ALL_SEEN,
  order: ALL_SEEN,
  thank: ALL_SEEN,
  apologize: ALL_SEEN,
  farewell: ALL_SEEN,
  insult: ALL_SEEN,
  laugh: ALL_SEEN,
  nod: ALL_SEEN,
  distract: (slot) => slot === 'thing',
  // In "point wand at moth" and "wave wand", the wand is handled. In "point at moth" and "wave to parrot", nothing is.
  point: (slot, { second }) => slot === 'second' || !second,
  wave: (slot, { thing, second }) => slot === 'second' || (!second && isAlive(thing)),
};

export function gesture({ id, grammar, result, alone, thing, alive }: Gesture): Verb {
  function answer(action: Action): Text {
    const replies = (action.thing ?? action.second)?.traits.replies ?? {};
    const own = Object.hasOwn(replies, id) ? replies[id] : undefined;
    const usual = action.thing
      ? ((action.thing.traits.alive ? alive : thing) ?? thing ?? alive ?? alone)
      : (alone ?? thing);
    // An answer that names its object was worded for somebody else.
    const isOnSelf = action.thing === action.actor && typeof usual === 'string' && usual.includes('{X');
    return filledIn(orUsual(own, isOnSelf ? 'You leave yourself be.' : orUsual(usual, NO_EFFECT)), action);
  }
  return verb({
    id,
    grammar,
    always: result,
    bySight: entryOf(BY_SIGHT, id),
    givesReply: ALWAYS_REPLIES,
    ...(alive !== undefined && thing === undefined && { suits: isSomeoneElse }),
    ...(result === 'done'
      ? { narrate: (_, action) => answer(action) }
      : { check: (_, action) => answer(action) }),
  });
}
