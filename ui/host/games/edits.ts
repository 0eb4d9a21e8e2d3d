import type { WorldDefinition } from '../../../src/schema/world.ts';
import { listed } from '../../../src/text/english.ts';

const MOST_NAMED = 4;

/** The sections whose entries have ids, and what one entry is called. */
const ENTRIES: Readonly<Record<string, string>> = {
  rooms: 'room',
  things: 'thing',
  people: 'person',
  puzzles: 'puzzle',
  endings: 'ending',
  counters: 'counter',
};

/** Each part of a world as text, under a name such as `room "hall"` or `"intro"`. */
function partsOf(definition: WorldDefinition): Map<string, string> {
  const puzzles = Object.fromEntries((definition.puzzles ?? []).map((puzzle) => [puzzle.id, puzzle]));
  return new Map(
    Object.entries({ ...definition, puzzles }).flatMap(([key, value]): [string, string][] =>
      Object.hasOwn(ENTRIES, key)
        ? Object.entries(value ?? {}).map(([id, entry]) => [`${ENTRIES[key]} "${id}"`, JSON.stringify(entry)])
        : [[`"${key}"`, JSON.stringify(value)]],
    ),
  );
}

function sentence(verb: string, names: readonly string[]): string[] {
  if (names.length === 0) return [];
  const more = names.length - MOST_NAMED;
  return [`${verb} ${listed(more > 1 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names)}.`];
}

/** What an edit did, as in `Changed puzzle "cat". Added thing "kipper".` */
export function editWords(before: WorldDefinition, after: WorldDefinition): string {
  const [was, now] = [partsOf(before), partsOf(after)];
  const sentences = [
    ...sentence(
      'Changed',
      [...now.keys()].filter((name) => was.has(name) && was.get(name) !== now.get(name)),
    ),
    ...sentence(
      'Added',
      [...now.keys()].filter((name) => !was.has(name)),
    ),
    ...sentence(
      'Removed',
      [...was.keys()].filter((name) => !now.has(name)),
    ),
  ];
  if (sentences.length > 0) return sentences.join(' ');
  return JSON.stringify(before) === JSON.stringify(after)
    ? 'The world is the same.'
    : 'Changed only the order.';
}
