// Autosaves that are safe when several tabs play one game.
//
// Each tab keeps its game twice: in session storage, for a reload, and in local storage (the `Shelf`), for another
// day. A slot there is overwritten only by a game that continues from exactly what the slot holds, as in compare-and-
// swap. If two tabs open one autosave and both play on, the first to write keeps the slot, and the second gets a new
// one.
import { bookmarkIn, type Bookmark, type StoredBookmark } from './bookmark.ts';
import { inStorage, type Shelf } from './shelf.ts';

/** Stores a bookmark whole, or failing that without its transcript. Returns whether it is whole. */
function storeWhatFits(stored: StoredBookmark, store: (json: string) => void): boolean {
  try {
    store(JSON.stringify(stored));
    return true;
  } catch {
    store(JSON.stringify({ ...stored, transcript: undefined }));
    return false;
  }
}

/** Each method may throw a `UserError`. */
export class Autosave {
  readonly #tabKey: string;
  /** For each playthrough of the game, what it came from or last wrote. */
  readonly #places = new Map<number, StoredBookmark>();
  /** What this tab's own storage holds. A tab that has only opened the newest game has nothing there. */
  #own: StoredBookmark | undefined;

  constructor(private readonly shelf: Shelf) {
    this.#tabKey = shelf.keyOf('game', '');
  }

  get hasWritten(): boolean {
    return this.#own !== undefined;
  }

  keyOf(playthrough: number): string | undefined {
    return this.#places.get(playthrough)?.key;
  }

  /** This tab's game, or else the newest of this page's. */
  read(): StoredBookmark | undefined {
    const { shelf } = this;
    const own = inStorage(
      () => sessionStorage.getItem(this.#tabKey) ?? sessionStorage.getItem(shelf.keyOf('autosave', '')),
    );
    if (own !== null) return (this.#own = bookmarkIn(own));
    const newest = shelf.list().find(({ isOwn, kind }) => isOwn && kind !== 'save');
    return newest && this.readAt(newest.key);
  }

  readAt(key: string): StoredBookmark {
    return bookmarkIn(this.shelf.read(key) ?? '');
  }

  /** Says that a playthrough goes on from a bookmark, and so may take its place. */
  link(playthrough: number, from: StoredBookmark): void {
    this.#places.set(playthrough, from);
  }

  /** For a new `Game`, which numbers its playthroughs afresh. The first goes on from `from`. */
  renumber(from: StoredBookmark | number): void {
    const place = typeof from === 'number' ? this.#places.get(from) : from;
    this.#places.clear();
    if (place) this.link(0, place);
  }

  /** Returns whether the transcript fitted too. */
  write(playthrough: number, bookmark: Bookmark): boolean {
    // Two writes in one millisecond must still be in order.
    const savedAt = Math.max(Date.now(), (this.#own?.savedAt ?? 0) + 1);
    return this.#store(playthrough, { ...bookmark, savedAt });
  }

  remove(playthrough: number): void {
    const key = this.#intactKey(playthrough);
    if (key !== undefined) this.shelf.remove(key);
  }

  /** Gives this tab's game a new place if another tab has gone on from it. One that was deleted stays deleted. */
  reshelve(playthrough: number): void {
    const own = this.#own;
    if (!own || own !== this.#places.get(playthrough) || this.shelf.read(own.key) === null) return;
    if (this.#intactKey(playthrough) === undefined) this.#store(playthrough, own);
  }

  /** The playthrough's place, unless another tab has written to it. */
  #intactKey(playthrough: number): string | undefined {
    const place = this.#places.get(playthrough);
    const kept = place && this.shelf.keptAt(place.key);
    return kept && kept.savedAt === place.savedAt && kept.save === place.save ? place.key : undefined;
  }

  #store(playthrough: number, bookmark: Omit<StoredBookmark, 'key'>): boolean {
    const { shelf } = this;
    const old = this.#intactKey(playthrough);
    const isReused = old !== undefined && shelf.kindOf(old) === 'game';
    const key = isReused ? old : shelf.keyOf('game', Math.random().toString(36).slice(2));
    const stored = { ...bookmark, key };
    this.#own = stored;
    inStorage(() => {
      // If the new bookmark does not fit, an old one must not be left to be mistaken for it.
      for (const kind of ['game', 'autosave'] as const) sessionStorage.removeItem(shelf.keyOf(kind, ''));
      storeWhatFits(stored, (json) => sessionStorage.setItem(this.#tabKey, json));
    });
    const isWhole = storeWhatFits(stored, (json) => shelf.write(key, json));
    this.link(playthrough, stored);
    if (old !== undefined && !isReused) shelf.remove(old);
    return isWhole;
  }
}
