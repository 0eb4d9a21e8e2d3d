// What testers typed that a world has no answer for, and what they said about it.
import { ALL, PREPOSITIONS, WITHIN } from '../parser/grammar/word-classes.ts';
import { isDescribing } from '../parser/nouns/described.ts';
import { isAmong } from '../parser/nouns/names.ts';
import { remarkIn } from '../session/remark.ts';
import type { Reply } from '../session/reply.ts';
import { standardSpelling } from '../text/spellings.ts';
import { fold, withoutArticles } from '../text/words.ts';
import { namesOf } from '../world/names.ts';
import type { World } from '../world/world.ts';
import { mismatchesOf } from './compare.ts';
import type { Transcript } from './read.ts';
import { replay, type ReplayHost } from './replay.ts';

export interface Occasion {
  readonly file: string;
  readonly line: number;
  /** Where the replay had the player. */
  readonly room: string;
  /** Whether the game had so far answered as the file says, so that the tester was there too. */
  readonly isSure: boolean;
  /** The last line before it that was no remark. */
  readonly after: string | undefined;
}

export interface Missed {
  /** As first written. */
  readonly text: string;
  readonly occasions: Occasion[];
}

/** Each list has the most frequent first, and is otherwise in the order met. */
export type Misses = Readonly<Record<'lines' | 'nouns' | 'remarks', readonly Missed[]>>;

/** The parts of a phrase that have a word which no name in the world has: "urn", of "key in the urn". */
function unknownPartsOf(vocabulary: ReadonlySet<string>, words: readonly string[]): string[] {
  const isKnown = (word: string): boolean => isAmong(vocabulary, word) || ALL.has(word) || isDescribing(word);
  const parts: string[][] = [[]];
  for (const word of words) {
    if (WITHIN.has(word) || PREPOSITIONS.has(word) || word === ',') parts.push([]);
    else parts.at(-1)?.push(word);
  }
  return parts
    .map(withoutArticles)
    .filter((part) => !part.every(isKnown) && !standardSpelling(part).every(isKnown))
    .map((part) => part.join(' '));
}

/** A line of a transcript, and what the game made of it. */
interface PlayedLine extends Pick<Reply, 'miss' | 'kinds'> {
  readonly text: string;
  readonly occasion: Occasion;
}

function playedLines(
  replayHost: ReplayHost,
  world: World,
  file: string,
  transcript: Transcript,
): PlayedLine[] {
  const replies: (Pick<Reply, 'miss' | 'kinds'> & Pick<Occasion, 'room'>)[] = [];
  const played = replay(
    replayHost,
    world,
    transcript,
    (game) => game.onReply(({ miss, kinds }) => replies.push({ miss, kinds, room: game.view().room })),
    'lenient',
  );
  const firstMismatch = mismatchesOf(played).find(({ entry }) => entry.expected.length > 0)?.entry.line;
  const sureUntil = Math.min(firstMismatch ?? Infinity, played.firstBadSave ?? Infinity);
  const typed = transcript.entries.filter(({ input, resume }) => input !== null && resume === undefined);
  let after: string | undefined;
  return replies.map(({ miss, kinds, room }, index) => {
    const { line = 0, input } = typed[index] ?? {};
    const occasion = { file, line, room, isSure: line < sureUntil, after };
    if (input && !kinds.includes('remark')) after = input;
    return { text: input ?? '', miss, kinds, occasion };
  });
}

/** Judges by the world as it is now, so that what its author has since added drops off the lists. */
export function missesOf(
  replayHost: ReplayHost,
  world: World,
  transcripts: ReadonlyMap<string, Transcript>,
): Misses {
  const vocabulary = new Set(
    [...world.nouns.values(), ...world.rooms].flatMap((it) => [...namesOf(it).forms]),
  );
  const lists = {
    lines: new Map<string, Missed>(),
    nouns: new Map<string, Missed>(),
    remarks: new Map<string, Missed>(),
  };
  function note(list: keyof Misses, key: string, text: string, occasion: Occasion): void {
    const missed = lists[list].get(key) ?? { text, occasions: [] };
    missed.occasions.push(occasion);
    lists[list].set(key, missed);
  }

  for (const [file, transcript] of transcripts) {
    for (const { text, miss, kinds, occasion } of playedLines(replayHost, world, file, transcript)) {
      if (kinds.includes('remark')) {
        const remark = remarkIn(text);
        if (remark) note('remarks', fold(remark).replace(/\s+/g, ' '), remark, occasion);
      } else if (miss?.kind === 'name') {
        for (const noun of unknownPartsOf(vocabulary, miss.words)) note('nouns', noun, noun, occasion);
      } else if (miss) {
        const sentence = miss.words.join(' ').replaceAll(' ,', ',');
        note('lines', sentence, sentence, occasion);
      }
    }
  }

  const ranked = (list: keyof Misses): Missed[] =>
    [...lists[list].values()].sort((a, b) => b.occasions.length - a.occasions.length);
  return { lines: ranked('lines'), nouns: ranked('nouns'), remarks: ranked('remarks') };
}
