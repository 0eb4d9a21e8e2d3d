// A rule names its answer and does not word it, since the checker runs rules millions of times and reads none of it.
// `prose/wording.ts` makes the text.
import type { MessageId } from '../messages/catalogue.ts';
import type { Text } from '../schema/common.ts';
import type { Noun } from './world.ts';

/** Words that a verb can agree with: "a coin", "three coins". */
export interface Phrase {
  readonly text: string;
  readonly plural: boolean;
}

/** What a slot of a template stands for. A string is shown as it is. */
export type SlotValue = string | number | Noun | Phrase | readonly (string | Phrase)[];

export interface Message {
  readonly message: MessageId;
  /** Besides X, Y and TOPIC, which come from the action. */
  readonly slots: Readonly<Record<string, SlotValue | Message>> | undefined;
  /** The author's own texts for this occasion. The first that has something to say is shown in the message's place. */
  readonly own: readonly Text[] | undefined;
}

/** A message, finished text, or several of those as the sentences of one paragraph. */
export type Wording = Message | string | readonly Wording[];

export const message = (id: MessageId, slots?: Message['slots']): Message => ({
  message: id,
  slots,
  own: undefined,
});

/** An author's reply, or the usual one where there is none or it has nothing to say. */
export function orUsual(own: Text | undefined, usual: Message): Message {
  if (own === undefined) return usual;
  return { message: usual.message, slots: usual.slots, own: usual.own ? [own, ...usual.own] : [own] };
}
