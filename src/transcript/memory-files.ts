import type { Files } from '../session/host.ts';
import { UserError } from '../util/errors.ts';

/** Saves that last only as long as the game. Any that are `handed` in are restored first, whatever their name. */
export function memoryFiles(handed: string[] = []): Files {
  const saves = new Map<string, string>();
  return {
    // It reports no save as replaced, since a transcript leaves that out.
    writeSave: (name, text) => void saves.set(name.toLowerCase(), text),
    readSave(name) {
      const text = handed.shift() ?? saves.get(name.toLowerCase());
      if (text === undefined) throw new UserError(`There is no save called "${name}".`);
      return text;
    },
    listSaves: () => [...saves.keys()].reverse(),
    beginTranscript() {
      throw new UserError('This game writes no files.');
    },
  };
}
