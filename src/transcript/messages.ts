// Finding every piece of text that an author wrote for the player.
import type { Text } from '../schema/vocabulary.ts';
import type { WorldDefinition } from '../schema/world.ts';
import { isRecord } from '../session/save-file.ts';

export interface Message {
  /** The keys that lead to it, such as `rooms.hall.description`. */
  readonly where: string;
  readonly text: string;
}

type Reword = (message: Message) => string;

/** Where the format has text, outside puzzles. */
const PLACES = [
  'intro',
  'player.description',
  'details.*',
  ...['description', 'details.*', 'exits.*.message', 'exits.*.description'].map((key) => `rooms.*.${key}`),
  ...['description', 'text', 'replies.*'].map((key) => `things.*.${key}`),
  ...['description', 'greeting', 'topics.*', 'shrug', 'replies.*'].map((key) => `people.*.${key}`),
  'verbs.*.reply',
  'endings.*.text',
].map((place) => place.split('.'));

const SPEAKING: readonly unknown[] = ['say', 'refuse', 'instead'];

function inText(text: Text, where: string, reword: Reword): Text {
  if (typeof text === 'string') return text.trim() === '' ? text : reword({ where, text });
  if (!('if' in text)) return text.flatMap((part) => inText(part, where, reword));
  return {
    if: text.if,
    then: inText(text.then, where, reword),
    else: text.else && inText(text.else, where, reword),
  };
}

function mapValues(record: object, change: (value: unknown, key: string) => unknown): unknown {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

function inPlaces(
  value: unknown,
  path: readonly string[],
  places: readonly string[][],
  reword: Reword,
): unknown {
  if (value === undefined || places.length === 0) return value;
  if (places.some(({ length }) => length === path.length))
    return inText(value as Text, path.join('.'), reword);
  if (!isRecord(value)) return value;
  return mapValues(value, (inner, key) => {
    const onward = places.filter((place) => place[path.length] === key || place[path.length] === '*');
    return inPlaces(inner, [...path, key], onward, reword);
  });
}

function inPuzzle(value: unknown, where: string, reword: Reword): unknown {
  if (Array.isArray(value)) return value.map((item) => inPuzzle(item, where, reword));
  if (!isRecord(value)) return value;
  if (SPEAKING.includes(value.type) && 'params' in value)
    return { ...value, params: inText(value.params as Text, where, reword) };
  return mapValues(value, (inner, key) =>
    inPuzzle(inner, ['states', 'on', 'actions'].includes(key) ? where : `${where}.${key}`, reword),
  );
}

/** The same world in other words. Each branch of a conditional text is a message of its own. */
export function reworded(definition: WorldDefinition, reword: Reword): WorldDefinition {
  return {
    ...(inPlaces(definition, [], PLACES, reword) as object),
    puzzles: definition.puzzles?.map((config) => inPuzzle(config, `puzzles.${config.id}`, reword)),
  } as WorldDefinition;
}
