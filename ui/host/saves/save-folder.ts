// What is in the folders of saves and autosaves.
import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unwrapSave, type SaveHeading } from '../../../src/session/saves/save-file.ts';
import { LIMITS } from '../../../src/session/state/limits.ts';
import { readText, trying } from '../disk/disk.ts';
import { homeFolder } from '../disk/home.ts';

export interface DatedFile {
  readonly path: string;
  readonly savedAt: Date;
}

export interface SaveOnDisk extends SaveHeading, DatedFile {}

export function folderReady(kind: Parameters<typeof homeFolder>[0]): string {
  const folder = homeFolder(kind);
  trying(`make the folder ${folder}`, () => mkdirSync(folder, { recursive: true }));
  return folder;
}

function changedAt(path: string): Date {
  try {
    return statSync(path).mtime;
  } catch {
    return new Date(0);
  }
}

/** Those that may be saves, newest first. */
export function filesIn(kind: 'saves' | 'autosaves'): DatedFile[] {
  const folder = homeFolder(kind);
  const files = existsSync(folder) ? trying(`list ${folder}`, () => readdirSync(folder)) : [];
  return files
    .filter((file) => file.endsWith('.json'))
    .map((file) => join(folder, file))
    .map((path) => ({ path, savedAt: changedAt(path) }))
    .sort((a, b) => b.savedAt.getTime() - a.savedAt.getTime());
}

/** Nothing, for a file that is no save or is damaged. */
export function headingAt(path: string): SaveHeading | undefined {
  try {
    const { world, title, room, turn, status, worldFile } = unwrapSave(
      readText(path, LIMITS.saveBytes),
      path,
    );
    return { world, title, room, turn, status, worldFile };
  } catch {
    return undefined;
  }
}

/** Reads each file only when it is asked for. Files that are no saves, or are damaged, are passed over. */
export function* savesAmong<File extends DatedFile>(files: readonly File[]): Generator<File & SaveHeading> {
  for (const file of files) {
    const heading = headingAt(file.path);
    if (heading) yield { ...file, ...heading };
  }
}
