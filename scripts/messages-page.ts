// The tables of docs/messages.md, made from the catalogue.
import { stringify } from 'yaml';
import { ACTION_MESSAGES } from '../src/messages/actions.ts';
import type { MessageId } from '../src/messages/catalogue.ts';
import { GESTURE_MESSAGES } from '../src/messages/gestures.ts';
import { MAP_MESSAGES } from '../src/messages/map.ts';
import { PARSER_MESSAGES } from '../src/messages/parser.ts';
import { SCENE_MESSAGES } from '../src/messages/scenes.ts';
import { SESSION_MESSAGES } from '../src/messages/session.ts';
import { slotsOfMessage } from '../src/world-file/rules/messages.ts';

export const MESSAGES_PAGE = 'docs/messages.md';
const MARKER = '<!-- "npm run messages" writes all that follows. -->';

const SECTIONS: Readonly<Record<string, Partial<Record<MessageId, string>>>> = {
  'Rooms, lists, people, the score and endings': SCENE_MESSAGES,
  'The map in words': MAP_MESSAGES,
  'Verbs with rules': ACTION_MESSAGES,
  'Verbs that only answer': GESTURE_MESSAGES,
  'The parser': PARSER_MESSAGES,
  'Commands about the game': SESSION_MESSAGES,
};

/** A line of YAML, with the quotes that it needs, so that it can be copied into a world as it stands. */
function row([id, text]: [string, string]): string {
  const line = stringify({ [id]: text }, { lineWidth: 0, singleQuote: true }).trim();
  return `| \`${line}\` | ${slotsOfMessage(id as MessageId).join(', ')} |`;
}

/** The page, with its tables made afresh. Prettier leaves them alone, since padding would triple their size. */
export function withTables(page: string): string {
  const tables = Object.entries(SECTIONS).map(([title, messages]) =>
    [
      `### ${title}`,
      '',
      '<!-- prettier-ignore -->',
      '| Id and standard text | Slots |',
      '| --- | --- |',
      ...Object.entries(messages).map(row),
    ].join('\n'),
  );
  return `${[page.split(MARKER)[0] + MARKER, ...tables].join('\n\n')}\n`;
}
