// The temporary files of atomic writes. A killed process cannot remove its own, so the next to write in that folder does.
import { readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { HOME_FOLDERS, homeFolder } from './home.ts';
import { isAnotherProcess, tidying } from './tidying.ts';

/** It names its writer: a machine, since folders are shared, and a process. */
const DRAFT = /^\.questchart-(\w*)-(\d+)\.tmp$/;
/** Release 0.1 named a draft for its target and its process, as other programs may too. */
const DRAFT_OF_TARGET = /^\.(.+)\.(\d+)\.tmp$/s;
const A_DAY = 24 * 60 * 60 * 1000;

const machine = (): string => hostname().replace(/\W/g, '_').slice(0, 64);
const swept = new Set<string>();

function isHomeFolder(folder: string): boolean {
  const kind = HOME_FOLDERS.find((name) => name === basename(folder));
  return kind !== undefined && realpathSync(homeFolder(kind)) === realpathSync(folder);
}

function isAbandoned(file: string, target: string): boolean {
  const folder = dirname(target);
  const draft = DRAFT.exec(file);
  if (draft?.[1] === machine()) return !isAnotherProcess(Number(draft[2]));
  // Another machine's processes cannot be asked after, but no write takes a day.
  if (draft) return Date.now() - statSync(join(folder, file)).mtimeMs > A_DAY;
  const [, name, pid] = DRAFT_OF_TARGET.exec(file) ?? [];
  if (name === undefined || isAnotherProcess(Number(pid))) return false;
  return name === basename(target).slice(0, 50) || isHomeFolder(folder);
}

/** A free path at which to draft `target`. The first call for a folder clears it of abandoned drafts. */
export function draftFor(target: string): string {
  const folder = dirname(target);
  if (!swept.has(folder)) {
    swept.add(folder);
    tidying(() => {
      for (const file of readdirSync(folder))
        tidying(() => isAbandoned(file, target) && rmSync(join(folder, file)));
    });
  }
  const draft = join(folder, `.questchart-${machine()}-${process.pid}.tmp`);
  // One left by an earlier process with this id may be a hard link to a finished file.
  rmSync(draft, { force: true });
  return draft;
}
