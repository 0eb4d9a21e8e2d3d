// Makes text of a message. The first of these that has something to say is used: the author's own reply, the world's
// replacement under `messages`, and the standard text.
import { MESSAGES, type MessageId } from '../messages/catalogue.ts';
import type { Text } from '../schema/common.ts';
import { memoized } from '../util/lists.ts';
import type { Action } from '../world/action.ts';
import type { Message, SlotValue, Wording } from '../world/message.ts';
import type { Scene } from '../world/scene.ts';
import { chosenParts, joined, slotOfAction, withNames, type Paragraph } from './paragraph.ts';
import { fillIn, parseTemplate, type SlotLookup } from './template.ts';

function slotOf({ slots }: Message, name: string, word: (inner: Message) => string): SlotValue | undefined {
  const value = slots?.[name];
  return typeof value === 'object' && 'message' in value ? { text: word(value), plural: false } : value;
}

const standardTemplate = memoized((id: MessageId) => parseTemplate(MESSAGES[id]), new Map());

/** As the catalogue has it, for where there is no world. */
export function standardText(message: Message): string {
  return fillIn(standardTemplate(message.message), (name) => slotOf(message, name, standardText), true);
}

interface Occasion {
  readonly action?: Action | undefined;
  /** Set for words that go inside a sentence, and so take no capital. */
  readonly isFragment?: boolean;
  /** Collects the standard text of each message that the world has silenced. */
  readonly silenced?: string[];
}

function slotsOf(scene: Scene, message: Message, action: Action | undefined): SlotLookup {
  const word = (inner: Message): string => wordMessage(scene, inner, { action, isFragment: true });
  return (name) => slotOf(message, name, word) ?? slotOfAction(scene, action, name);
}

function standardIn(scene: Scene, message: Message, { action, isFragment }: Occasion): string {
  const template = standardTemplate(message.message);
  if (template.slots.length === 0) return template.end;
  return withNames(scene, fillIn(template, slotsOf(scene, message, action), !isFragment));
}

/** Nothing if none of the author's own texts has anything to say. */
function ownReply(scene: Scene, texts: readonly Text[], action: Action | undefined): string | undefined {
  for (const text of texts) {
    const parts = chosenParts(scene, text, action);
    if (parts.length > 0) return joined(scene, parts, (name) => slotOfAction(scene, action, name));
  }
  return undefined;
}

function wordMessage(scene: Scene, message: Message, occasion: Occasion): string {
  const { action, isFragment, silenced } = occasion;
  const reply = message.own && ownReply(scene, message.own, action);
  if (reply !== undefined) return reply;
  const replacement = scene.board.world.definition.messages?.[message.message];
  const parts = replacement === undefined ? undefined : chosenParts(scene, replacement, action);
  if (!parts?.length) return standardIn(scene, message, occasion);
  const lookUp = slotsOf(scene, message, action);
  // A replacement may name X or Y where the message is told with no action.
  const text = joined(scene, parts, (name) => lookUp(name) ?? '', !isFragment);
  if (text === '') silenced?.push(standardIn(scene, message, occasion));
  return text;
}

/** Empty if the author has silenced it. */
export function worded(scene: Scene, wording: Wording, occasion: Occasion = {}): string {
  if (typeof wording === 'string') return withNames(scene, wording);
  if ('message' in wording) return wordMessage(scene, wording, occasion);
  const sentences = wording.map((sentence) => worded(scene, sentence, occasion));
  return sentences.filter((sentence) => sentence !== '').join(' ');
}

/** Words to go inside sentences, less those that the author has silenced. */
export function fragments(scene: Scene, messages: readonly Message[]): string[] {
  if (messages.length === 0) return [];
  return messages.map((one) => wordMessage(scene, one, { isFragment: true })).filter((text) => text !== '');
}

/** A short label and a colon, as in "Things: a lamp." */
const LABEL = /^[^.!?:]{1,24}:\s/;

/** One paragraph, or none if there is nothing to say. A silenced message leaves an empty one: see `Paragraph`. */
export function paragraphsOf(
  scene: Scene,
  style: Paragraph['style'],
  wording: Wording,
  action?: Action,
): Paragraph[] {
  const silenced: string[] = [];
  const text = worded(scene, wording, { action, silenced });
  if (text !== '') return [{ text, style }];
  return silenced.length > 0 ? [{ text, style, silenced: silenced.join(' ') }] : [];
}

/** What a room lists. An author may have made a sentence of it, which is then shown as prose. */
export function listParagraphs(scene: Scene, list: Message): Paragraph[] {
  const paragraphs = paragraphsOf(scene, 'list', list);
  if (scene.board.world.definition.messages?.[list.message] === undefined) return paragraphs;
  return paragraphs.map((one) => (LABEL.test(one.silenced ?? one.text) ? one : { ...one, style: 'plain' }));
}
