import type { Files } from '../../../../src/session/host.ts';
import { didYouMean } from '../../../../src/text/nearest.ts';
import { UserError } from '../../../../src/util/errors.ts';
import { whereAndWhen, type Shelf, type Stored } from './shelf.ts';

/** What `save` and `restore` use. */
export function filesOn(shelf: Shelf): Files {
  return {
    writeSave(name, save) {
      const key = shelf.keyOf('save', name);
      // One that cannot be read is replaced too, and has no text to show.
      const replaced = shelf.read(key) === null ? undefined : (shelf.keptAt(key)?.save ?? '');
      shelf.write(key, JSON.stringify({ savedAt: Date.now(), save, name } satisfies Stored));
      return replaced;
    },
    readSave(name) {
      const saves = shelf.own('save');
      const found = saves.find(({ key }) => key === shelf.keyOf('save', name));
      if (found) return found.save;
      const names = saves.map((kept) => kept.name);
      const advice = didYouMean(name, names) || ' "saves" lists those that there are.';
      throw new UserError(`There is no save called "${name}".${advice}`);
    },
    listSaves: () => shelf.own('save').map((kept) => `${kept.name}: ${whereAndWhen(kept)}`),
    beginTranscript() {
      throw new UserError('This page keeps a transcript by itself. Download it from the menu.');
    },
  };
}
