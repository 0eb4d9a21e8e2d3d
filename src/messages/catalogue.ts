// Every standard message, by id, in the template language that authors use: see `prose/template.ts`.
// An id is a verb or a subject, a dot and the case. Worlds replace messages by id, so never rename or remove one.
import { ACTION_MESSAGES } from './actions.ts';
import { GESTURE_MESSAGES } from './gestures.ts';
import { MAP_MESSAGES } from './map.ts';
import { PARSER_MESSAGES } from './parser.ts';
import { SCENE_MESSAGES } from './scenes.ts';
import { SESSION_MESSAGES } from './session.ts';

export const MESSAGES = {
  ...SCENE_MESSAGES,
  ...MAP_MESSAGES,
  ...ACTION_MESSAGES,
  ...GESTURE_MESSAGES,
  ...PARSER_MESSAGES,
  ...SESSION_MESSAGES,
};

export type MessageId = keyof typeof MESSAGES;

export const isMessageId = (id: string): id is MessageId => Object.hasOwn(MESSAGES, id);
