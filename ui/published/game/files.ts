import { UserError, type Files } from '../../../src/session/host.ts';
import { didYouMean } from '../../../src/text/nearest.ts';
import { whereAndWhen, type Shelf, type Stored } from './shelf.ts';

/** What `save` and `restore` use. A save that is `handed` in is restored first, whatever the name. */
export function filesOn(shelf: Shelf, handed: string[]): Files {
  return {
    writeSave(name, save) {
      shelf.write(shelf.keyOf('save', name), JSON.stringify({ savedAt: Date.now(), save } satisfies Stored));
    },
    readSave(name) {
      const given = handed.shift();
      if (given !== undefined) return given;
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
