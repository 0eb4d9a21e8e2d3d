// Saves in the browser's storage, which every page of one host shares.
import { unwrapSave, type SaveHeading } from '../../../../src/session/saves/save-file.ts';
import { UserError } from '../../../../src/util/errors.ts';

/**
 * A `save` has a name, and a `game` is an autosave. An `autosave` is one that a page of release 0.1 wrote. Such a page
 * may still be open, and writes over and deletes those of its own kind freely, so they are only read.
 */
export type Kind = 'save' | 'game' | 'autosave';

type KeyParts = [program: string, world: string, address: string, kind: Kind, name: string];

/** What the JSON under a key has at least. */
export interface Stored {
  readonly savedAt: number;
  readonly save: string;
  /** As it was typed. The key has it in lower case. */
  readonly name?: string;
}

export interface Kept extends Stored, SaveHeading {
  readonly key: string;
  readonly kind: Kind;
  readonly name: string;
  /** False where a copy of this world at another address kept it, such as an earlier upload. */
  readonly isOwn: boolean;
  readonly isLeft: boolean;
}

/** Runs work on storage, and turns its failure into a `UserError`. */
export function inStorage<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    throw new UserError(
      isFull
        ? "This browser's storage is full. To keep your place, download a save file from the menu, or delete old games there."
        : 'This browser blocks storage for this page. To keep your place, download a save file from the menu.',
    );
  }
}

/** One world's part of the storage. It writes only under this page's address, since worlds may share an id. */
export class Shelf {
  readonly #address = location.pathname.replace(/index\.html$/, '');

  constructor(private readonly world: string) {}

  keyOf(kind: Kind, name: string): string {
    return JSON.stringify(['questchart', this.world, this.#address, kind, name.normalize().toLowerCase()]);
  }

  /** Newest first. What is damaged is passed over. */
  list(): Kept[] {
    const start = JSON.stringify(['questchart', this.world]).slice(0, -1);
    const keys = inStorage(() => Object.keys(localStorage)).filter((key) => key.startsWith(start));
    return keys.flatMap((key) => this.keptAt(key) ?? []).sort((a, b) => b.savedAt - a.savedAt);
  }

  own(kind: Kind): Kept[] {
    return this.list().filter((kept) => kept.isOwn && kept.kind === kind);
  }

  read(key: string): string | null {
    return inStorage(() => localStorage.getItem(key));
  }

  write(key: string, json: string): void {
    inStorage(() => localStorage.setItem(key, json));
  }

  remove(key: string): void {
    inStorage(() => localStorage.removeItem(key));
  }

  kindOf(key: string): Kind {
    return (JSON.parse(key) as KeyParts)[3];
  }

  /** Nothing, where the key is free or what it holds is damaged. */
  keptAt(key: string): Kept | undefined {
    try {
      const [, , address, kind, folded] = JSON.parse(key) as KeyParts;
      const stored = JSON.parse(this.read(key) ?? '') as Stored & { readonly isLeft?: unknown };
      const { save, savedAt } = stored;
      const name = typeof stored.name === 'string' ? stored.name : folded;
      const [isOwn, isLeft] = [address === this.#address, stored.isLeft === true];
      return { ...unwrapSave(save, name), key, kind, name, save, savedAt, isOwn, isLeft };
    } catch {
      return undefined;
    }
  }
}

export function whereAndWhen({ room, turn, savedAt }: Kept): string {
  const time = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return `${room}, turn ${turn} (${time})`;
}
