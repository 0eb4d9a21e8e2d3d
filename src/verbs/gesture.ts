import { filledIn } from '../prose/nouns.ts';
import type { Text } from '../schema/common.ts';
import type { Action } from '../world/action.ts';
import { ALWAYS_REPLIES, verb, type Verb, type VerbRules } from '../world/verb.ts';
import { NO_EFFECT, orUsual } from './replies.ts';
import { PERSON } from './slots.ts';

/** What the parser is told of a gesture, besides its grammar. */
export type Declarations = Pick<VerbRules, 'slots' | 'rewrites' | 'yieldsToNames' | 'expandsTo'>;

/** A verb with no effect of its own. Puzzles can hear it; otherwise it has an answer. */
export interface Gesture extends Declarations {
  readonly id: string;
  readonly grammar: readonly string[];
  /** Whether the answer means that the player did it, which raises `did`, or did not. */
  readonly result: 'done' | 'refused';
  /** With no object, with a thing, and with someone alive. `{X}` and `{Y}` stand for the objects. */
  readonly alone?: Text | undefined;
  readonly thing?: Text | undefined;
  readonly alive?: Text | undefined;
}

export function gesture({ id, grammar, result, alone, thing, alive, ...declarations }: Gesture): Verb {
  function answer(action: Action): Text {
    const replies = (action.thing ?? action.second)?.traits.replies ?? {};
    const own = Object.hasOwn(replies, id) ? replies[id] : undefined;
    const usual = action.thing
      ? ((action.thing.traits.alive ? alive : thing) ?? thing ?? alive ?? alone)
      : (alone ?? thing);
    // An answer that names its object would read wrongly when that object is the actor.
    const isOnSelf = action.thing === action.actor && typeof usual === 'string' && usual.includes('{X');
    return filledIn(orUsual(own, isOnSelf ? 'You leave yourself be.' : orUsual(usual, NO_EFFECT)), action);
  }
  return verb({
    id,
    grammar,
    always: result,
    givesReply: ALWAYS_REPLIES,
    ...(alive !== undefined && thing === undefined && { slots: { thing: PERSON } }),
    ...declarations,
    ...(result === 'done'
      ? { narrate: (_, action) => answer(action) }
      : { check: (_, action) => answer(action) }),
  });
}
