// Where a sentence spells out a whole name. Its words are then no joints, manners or grammar.
import { isSlot } from '../verbs/grammar.ts';
import { namesOf } from '../world/names.ts';
import { visitedRooms } from '../world/progress.ts';
import type { Noun, Room } from '../world/world.ts';
import type { Reading } from './lexicon.ts';
import type { ParserContext } from './result.ts';

/** The places of its first and last words. */
export interface Mention {
  readonly it: Noun | Room;
  readonly first: number;
  readonly last: number;
}

export function knownRooms({ scene: { board } }: ParserContext): Room[] {
  return visitedRooms(board.state.progress).flatMap((number) => board.world.rooms[number - 1] ?? []);
}

export function mentionsIn(words: readonly string[], known: readonly (Noun | Room)[]): Mention[] {
  const mentions: Mention[] = [];
  for (const it of known) {
    for (const name of namesOf(it).spellings) {
      for (
        let first = words.indexOf(name[0] ?? '');
        first >= 0;
        first = words.indexOf(name[0] ?? '', first + 1)
      ) {
        let [at, matched] = [first, 0];
        for (; matched < name.length && (words[at] === name[matched] || words[at] === ','); at++)
          if (words[at] !== ',') matched++;
        if (matched === name.length) mentions.push({ it, first, last: at - 1 });
      }
    }
  }
  return mentions;
}

export const isWithinName = (mentions: readonly Mention[], at: number): boolean =>
  mentions.some(({ first, last }) => first <= at && at <= last);

/** Whether the reading gives an object only a part of the name. */
export function cuts({ pattern, filled }: Reading, { first, last }: Mention): boolean {
  let start = 0;
  return pattern.some((part) => {
    const from = start;
    start += isSlot(part) ? (filled[part]?.length ?? 0) : 1;
    const isObject = isSlot(part) && part !== 'topic' && part !== 'direction' && start > from;
    return isObject && from <= last && start > first && (from > first || start <= last);
  });
}
