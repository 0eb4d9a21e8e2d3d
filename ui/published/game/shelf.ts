// Saves in the browser's storage, which every page of one host shares.
import { UserError } from '../../../src/session/host.ts';
import { unwrapSave, type SaveHeading } from '../../../src/session/save-file.ts';

export type Kind = 'save' | 'autosave';

/** What the JSON under a key has at least. */
export interface Stored {
  readonly savedAt: number;
  readonly save: string;
}

export interface Kept extends Stored, SaveHeading {
  readonly key: string;
  readonly kind: Kind;
  readonly name: string;
  /** False where a copy of this world at another address kept it, such as an earlier upload. */
  readonly isOwn: boolean;
}

/** Runs work on storage, and turns its failure into a `UserError`. */
export function inStorage<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    throw new UserError(
      `${isFull ? "This browser's storage is full" : 'This browser blocks storage for this page'}. To keep your place, download a save file from the menu.`,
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
    return keys.flatMap((key) => this.#keptAt(key) ?? []).sort((a, b) => b.savedAt - a.savedAt);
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

  #keptAt(key: string): Kept | undefined {
    try {
      const [, , address, kind, name] = JSON.parse(key) as [string, string, string, Kind, string];
      const { save, savedAt } = JSON.parse(this.read(key) ?? '') as Stored;
      return { ...unwrapSave(save, name), key, kind, name, save, savedAt, isOwn: address === this.#address };
    } catch {
      return undefined;
    }
  }
}

export function whereAndWhen({ room, turn, savedAt }: Kept): string {
  const time = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return `${room}, turn ${turn} (${time})`;
}
