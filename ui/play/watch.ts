// `play --watch`: when the world's file is saved, the game so far is played again in the new world.
import { existsSync, statSync, watchFile } from 'node:fs';
import { basename, resolve } from 'node:path';
import { reasonOf } from '../../src/reason.ts';
import { UsageError } from '../cli/exit.ts';
import { InputLog } from './input-log.ts';
import type { GameRunner } from './runner.ts';
import { loadWorld } from './worlds.ts';

const POLL_MILLISECONDS = 60;

/** Polls, since change events are lost when an editor saves by renaming, and on shared and network drives. */
function onSave(path: string, reload: () => Promise<void>): void {
  let reloading = Promise.resolve();
  let settling: NodeJS.Timeout | undefined;
  watchFile(path, { interval: POLL_MILLISECONDS, persistent: false }, (stats) => {
    // In the middle of an editor's save, the file may be missing or half written.
    clearTimeout(settling);
    if (stats.isFile())
      settling = setTimeout(() => void (reloading = reloading.then(reload)), 1.5 * POLL_MILLISECONDS).unref();
  });
}

/** Call before the first line is played. It keeps no process alive. */
export function watchWorld(runner: GameRunner, name: string): void {
  if (!existsSync(name) || !statSync(name).isFile())
    throw new UsageError(
      `--watch needs a world file, and "${name}" is built in. For a copy to edit: questchart new my-world.yaml --from ${name}`,
    );
  const history = new InputLog(runner);
  history.carryOver({ world: runner.game.world, file: resolve(name) });
  onSave(name, async () => {
    try {
      const loaded = await loadWorld(name);
      const news = history.carryOver(loaded);
      runner.notify(
        [...(loaded.warnings ?? []), `Reloaded ${basename(name)}. ${news.join('\n')}`].join('\n'),
      );
    } catch (error) {
      runner.notify(`${reasonOf(error)}\nThe game goes on in the last version that worked.`);
    }
  });
}
