// Finds where a sentence spells out a whole name. Those words are then no conjunctions, manners or grammar.
import type { Words } from '../../text/words.ts';
import { namesOf } from '../../world/names.ts';
import { visitedRooms } from '../../world/progress.ts';
import type { Noun, Room } from '../../world/world.ts';
import type { NounContext } from './search.ts';

export interface Mention {
  readonly it: Noun | Room;
  /** The places of its first and last words in the sentence. */
  readonly first: number;
  readonly last: number;
}

export function knownRooms({ scene: { board } }: NounContext): Room[] {
  return visitedRooms(board.state.progress).flatMap((number) => board.world.rooms[number - 1] ?? []);
}

/** The place of the name's last word, if it is spelt out from `first` on. Commas are passed over. */
function endOf(name: Words, words: Words, first: number): number | undefined {
  let at = first - 1;
  for (const word of name) {
    do at++;
    while (words[at] === ',');
    if (words[at] !== word) return undefined;
  }
  return at;
}

export function mentionsIn(words: Words, known: readonly (Noun | Room)[]): Mention[] {
  const mentions: Mention[] = [];
  for (const it of known) {
    for (const name of namesOf(it).spellings) {
      for (let first = 0; first < words.length; first++) {
        const last = words[first] === name[0] ? endOf(name, words, first) : undefined;
        if (last !== undefined) mentions.push({ it, first, last });
      }
    }
  }
  return mentions;
}

export const isWithinName = (mentions: readonly Mention[], at: number): boolean =>
  mentions.some(({ first, last }) => first <= at && at <= last);
