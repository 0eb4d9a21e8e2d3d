// The temporary files of atomic writes. A killed process cannot remove its own, so the next to write in that folder does.
import { readdirSync, rmSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { isAnotherProcess, tidying } from './tidying.ts';

/** It names its writer: a machine, since folders are shared, and a process. */
const DRAFT = /^\.questchart-(\w*)-(\d+)\.tmp$/;
const A_DAY = 24 * 60 * 60 * 1000;

const machine = (): string => hostname().replace(/\W/g, '_').slice(0, 64);
const swept = new Set<string>();

function isAbandoned(folder: string, file: string): boolean {
  const [, writer, pid] = DRAFT.exec(file) ?? [];
  if (writer === undefined) return false;
  if (writer === machine()) return !isAnotherProcess(Number(pid));
  // Whether a process on another machine is alive cannot be checked, but no write takes a day.
  return Date.now() - statSync(join(folder, file)).mtimeMs > A_DAY;
}

/** A free path at which to draft `target`. The first call for a folder clears it of abandoned drafts. */
export function draftFor(target: string): string {
  const folder = dirname(target);
  if (!swept.has(folder)) {
    swept.add(folder);
    tidying(() => {
      for (const file of readdirSync(folder))
        tidying(() => isAbandoned(folder, file) && rmSync(join(folder, file)));
    });
  }
  const draft = join(folder, `.questchart-${machine()}-${process.pid}.tmp`);
  // One left by an earlier process with this id may be a hard link to a finished file.
  rmSync(draft, { force: true });
  return draft;
}
