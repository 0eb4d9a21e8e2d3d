// Each tab keeps its game twice: in its own storage, for a reload, and on the shelf, for another day.
import { UserError } from '../../../src/session/host.ts';
import { inStorage, type Shelf, type Stored } from './shelf.ts';
import type { Passage } from './page-session.ts';

const MOST_KEPT = 5;

/** Where a player left off. */
export interface Bookmark {
  readonly save: string;
  /** What undo goes back to, oldest first. */
  readonly earlier?: readonly string[];
  readonly passages: readonly Passage[];
  readonly typed: readonly string[];
  /** Absent once it is too long to keep. */
  readonly transcript: string | undefined;
}

interface StoredBookmark extends Stored, Bookmark {
  readonly key: string;
}

export class Autosave {
  readonly #tabKey: string;
  /** The place on the shelf that this game came from or last went to, and what it then held. */
  #last: { readonly key: string; readonly json: string } | undefined;

  constructor(private readonly shelf: Shelf) {
    this.#tabKey = shelf.keyOf('autosave', '');
  }

  get key(): string | undefined {
    return this.#last?.key;
  }

  /** This tab's game, or else the newest of this page's. Throws a `UserError`. */
  read(): Bookmark | undefined {
    const newest = (): string | null => this.shelf.read(this.shelf.own('autosave')[0]?.key ?? this.#tabKey);
    const json = inStorage(() => sessionStorage.getItem(this.#tabKey)) ?? newest();
    if (json === null) return undefined;
    const stored = parsed(json);
    this.#last = { key: stored.key, json };
    return stored;
  }

  /** Leaves on the shelf what was read, so that the next write goes elsewhere. */
  leave(): void {
    this.#last = undefined;
  }

  /** Takes a new place if another tab has written to this one's. Throws a `UserError`. */
  write(bookmark: Bookmark): void {
    const { shelf } = this;
    const mine = this.#last && shelf.read(this.#last.key) === this.#last.json ? this.#last.key : undefined;
    const key = mine ?? shelf.keyOf('autosave', Math.random().toString(36).slice(2));
    const json = JSON.stringify({ ...bookmark, key, savedAt: Date.now() } satisfies StoredBookmark);
    inStorage(() => {
      // If the new one does not fit, the old one must not pass for it.
      sessionStorage.removeItem(this.#tabKey);
      sessionStorage.setItem(this.#tabKey, json);
    });
    shelf.write(key, json);
    this.#last = { key, json };
    if (!mine) for (const old of shelf.own('autosave').slice(MOST_KEPT)) shelf.remove(old.key);
  }
}

function parsed(json: string): StoredBookmark {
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
