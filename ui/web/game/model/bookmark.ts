// What an autosave holds.
import { UserError } from '../../../../src/util/errors.ts';
import type { Passage } from '../../../../visualizations/page/parts/passages.tsx';
import type { Stored } from './shelf.ts';

/** Where a player left off. */
export interface Bookmark {
  readonly save: string;
  /** What undo goes back to, oldest first. */
  readonly earlier?: readonly string[];
  readonly passages: readonly Passage[];
  readonly typed: readonly string[];
  /** Absent if it went on with another game, or if storage had no room for it. */
  readonly transcript: string | undefined;
  /** Whether its tab has turned to another game. */
  readonly isLeft?: boolean;
}

export interface StoredBookmark extends Stored, Bookmark {
  readonly key: string;
}

/** Throws a `UserError`. */
export function bookmarkIn(json: string): StoredBookmark {
  try {
    const stored = JSON.parse(json) as StoredBookmark;
    const texts = [
      stored.key,
      stored.save,
      stored.transcript ?? '',
      ...stored.typed,
      ...(stored.earlier ?? []),
    ];
    const story = stored.passages.flatMap(({ input, lines }) => [
      input ?? '',
      ...lines.map(({ text }) => text),
    ]);
    if ([...texts, ...story].every((text) => typeof text === 'string')) return stored;
  } catch {
    // As below.
  }
  throw new UserError('The autosave is damaged.');
}
