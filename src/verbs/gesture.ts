import { isMessageId, MESSAGES, type MessageId } from '../messages/catalogue.ts';
import { slotsIn } from '../prose/template.ts';
import type { Text } from '../schema/common.ts';
import { entryOf } from '../util/lists.ts';
import type { Action } from '../world/action.ts';
import { message, orUsual, type Message } from '../world/message.ts';
import { ALWAYS_REPLIES, verb, type Verb, type VerbRules } from '../world/verb.ts';
import type { Noun } from '../world/world.ts';
import { PERSON } from './slots.ts';

/** What is said of a gesture, besides its grammar. */
export interface Declarations extends Pick<VerbRules, 'slots' | 'rewrites' | 'yieldsToNames' | 'expandsTo'> {
  /** Its standard answer is meant for someone alive, who is then its likeliest object. */
  readonly isForPeople?: boolean;
  /** Its answer for someone alive, where it shares that of another verb. */
  readonly alive?: MessageId;
}

/** A verb with no effect of its own. Puzzles can hear it; otherwise it has an answer. */
export interface Gesture extends Declarations {
  readonly id: string;
  readonly grammar: readonly string[];
  /** Whether the answer means that the player did it, which raises `did`, or did not. */
  readonly result: 'done' | 'refused';
}

/** The catalogue's answer for this object, or for none. */
export function standardAnswer({ id, result, alive }: Gesture, thing: Noun | undefined): MessageId {
  const particular = thing ? thing.traits.alive && (alive ?? `${id}.alive`) : `${id}.alone`;
  return particular && isMessageId(particular) ? particular : (`${id}.${result}` as MessageId);
}

/** An answer that names its object would read wrongly when that object is the actor. */
const namesObject = (template: Text | undefined): boolean =>
  typeof template === 'string' && slotsIn(template).includes('X');

/** `own` is given for a verb whose answer is the world's, and not the catalogue's. */
export function gesture(row: Gesture, own?: { readonly reply?: Text | undefined }): Verb {
  const { id, grammar, result, isForPeople, slots, rewrites, yieldsToNames, expandsTo } = row;

  function usualAnswer({ thing, actor }: Action): Message {
    const standard = own ? 'action.noEffect' : standardAnswer(row, thing);
    if (thing === actor && namesObject(own ? own.reply : MESSAGES[standard])) return message('action.onSelf');
    return orUsual(own?.reply, message(standard));
  }
  const answer = (_: unknown, action: Action): Message =>
    orUsual(entryOf((action.thing ?? action.second)?.traits.replies, id), usualAnswer(action));

  return verb({
    id,
    grammar,
    always: result,
    givesReply: ALWAYS_REPLIES,
    slots: isForPeople && !own ? { thing: PERSON } : slots,
    rewrites,
    yieldsToNames,
    ...(expandsTo && { expandsTo }),
    ...(result === 'done' ? { narrate: answer } : { check: answer }),
  });
}
