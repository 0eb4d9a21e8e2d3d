// Each interactive game keeps one file of its own up to date, so two at once never meet.
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../../src/session/game.ts';
import { UserError } from '../../src/session/host.ts';
import { writeWhole } from './disk.ts';
import { homeFolder } from './home.ts';
import { folderReady, savesIn, type SaveOnDisk } from './saves.ts';

const MOST_KEPT = 20;
const A_DAY = 24 * 60 * 60 * 1000;

/** The games that the start menu can continue, newest first. */
export function autosaves(): SaveOnDisk[] {
  try {
    return savesIn('autosaves').filter(({ status }) => status === 'playing');
  } catch {
    return [];
  }
}

/** Whether this process has a game that the start menu can continue. */
export const hasAutosaved = (): boolean =>
  autosaves().some(({ path }) => path.endsWith(`-${process.pid}.json`));

function tidy(world: string, superseded: string | undefined): void {
  const stale = savesIn('autosaves')
    .filter((save) => save.world === world)
    .slice(MOST_KEPT)
    .filter(({ path }) => !isBeingPlayed(path));
  const folder = homeFolder('autosaves');
  const drafts = readdirSync(folder)
    .filter((file) => /^\..*\.tmp$/.test(file))
    .map((file) => join(folder, file))
    .filter((path) => Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) > A_DAY);
  for (const path of [...stale.map((save) => save.path), ...drafts]) rmSync(path, { force: true });
  if (superseded !== undefined && !isBeingPlayed(superseded)) rmSync(superseded, { force: true });
}

/** An autosave's name holds the process that writes it. */
function isBeingPlayed(path: string): boolean {
  const pid = Number(/-(\d+)\.json$/.exec(path)?.[1]);
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/**
 * Returns a function that keeps a game autosaved. `continued` is the autosave that it goes on from, which its
 * own then replaces. `complain` is called once if writing fails, and again only after it has worked.
 */
export function autosaver(
  complain: (message: string) => void,
  continued?: string,
): (game: Game, isDue?: boolean) => void {
  const file = `${Date.now().toString(36)}-${process.pid}.json`;
  let isTidy = false;
  let isFailing = false;
  return (game, isDue = false) => {
    let saved = isDue ? undefined : game.state;
    game.onReply(() => {
      if (game.state === saved) return;
      try {
        writeWhole(join(folderReady('autosaves'), file), game.save(), { hurried: true });
        [saved, isFailing] = [game.state, false];
        if (!isTidy) tidy(game.world.definition.id, continued);
      } catch (error) {
        if (error instanceof UserError && !isFailing)
          complain(`This game is not being autosaved. ${error.message}`);
        isFailing = error instanceof UserError;
      }
      isTidy = !isFailing;
    });
  };
}
