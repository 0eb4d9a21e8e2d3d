// `play --watch`: when the world's file is saved, the game so far is played again in the new world.
import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { reasonOf, UserError } from '../../../src/util/errors.ts';
import { onSave } from '../disk/on-save.ts';
import { InputLog } from './input-log.ts';
import type { GameRunner } from './runner.ts';
import { loadWorld, SHIPPED_WORLDS, type LoadedWorld } from './worlds.ts';

/** A world that is built in goes before a file of the same name. */
export const isWorldFile = (name: string): boolean =>
  !SHIPPED_WORLDS.some(({ id }) => id === name.trim().toLowerCase()) &&
  existsSync(name) &&
  statSync(name).isFile();

/** For a file that has been there. */
export async function reloadWorld(name: string): Promise<LoadedWorld> {
  if (!existsSync(name)) throw new UserError(`${name} is gone. It is loaded again if it comes back.`);
  return loadWorld(name);
}

/** Call before the first line is played. It keeps no process alive. */
export function watchWorld(runner: GameRunner, name: string): void {
  if (!isWorldFile(name))
    throw new UserError(
      `--watch needs a world file, and "${name}" is built in. For a copy to edit: questchart new my-world.yaml --from ${name}`,
    );
  const history = new InputLog(runner);
  history.carryOver(runner.firstLoaded);
  onSave(name, async () => {
    try {
      const loaded = await reloadWorld(name);
      const news = history.carryOver(loaded);
      runner.setLoadError(undefined);
      runner.notify(
        [...(loaded.warnings ?? []), `Reloaded ${basename(name)}. ${news.join('\n')}`].join('\n'),
      );
    } catch (error) {
      runner.setLoadError(reasonOf(error));
      runner.notify(`${reasonOf(error)}\nThe game goes on in the last version that worked.`);
    }
  });
}
