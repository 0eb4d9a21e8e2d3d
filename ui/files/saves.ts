// Saves and transcripts on disk.
import { appendFileSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UserError, type Files } from '../../src/session/host.ts';
import { LIMITS } from '../../src/session/limits.ts';
import { looksLikeSave, unwrapSave, type SaveHeading } from '../../src/session/save-file.ts';
import { didYouMean } from '../../src/text/nearest.ts';
import type { Warn } from './decode.ts';
import { readText, trying, writeWhole } from './disk.ts';
import { homeFolder, withHomeExpanded } from './home.ts';

const MOST_LISTED = 50;

export interface SaveOnDisk extends SaveHeading {
  readonly name: string;
  readonly path: string;
  readonly savedAt: Date;
}

const isPath = (name: string, ending: RegExp): boolean => /[\\/]/.test(name) || ending.test(name);

/** The same file on every system, whatever the letter case, and never outside its folder. */
function fileNameFor(name: string): string {
  const escape = (character: string): string => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
  const plain = name.normalize('NFC').toLowerCase().replace(/\s+/g, ' ');
  return plain.replace(/[\p{Cc}<>:"|?*%]|^\.|^(?=(?:con|prn|aux|nul|com\d|lpt\d)$)./gu, escape);
}

const nameFrom = (file: string): string =>
  file
    .replace(/\.json$/, '')
    .replace(/%([0-9a-f]{2})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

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

/** Newest first. Files that are no saves, or are damaged, are passed over. */
export function savesIn(kind: 'saves' | 'autosaves'): SaveOnDisk[] {
  const folder = homeFolder(kind);
  const files = existsSync(folder) ? trying(`list ${folder}`, () => readdirSync(folder)) : [];
  const dated = files
    .filter((file) => file.endsWith('.json'))
    .map((file) => ({ name: nameFrom(file), path: join(folder, file) }))
    .map((file) => ({ ...file, savedAt: changedAt(file.path) }))
    .sort((a, b) => b.savedAt.getTime() - a.savedAt.getTime());
  return dated.slice(0, MOST_LISTED).flatMap((file) => {
    try {
      const { world, title, room, turn, status, worldFile } = unwrapSave(
        readText(file.path, LIMITS.saveBytes),
        file.name,
      );
      return { ...file, world, title, room, turn, status, worldFile };
    } catch {
      return [];
    }
  });
}

const keptAt = (name: string): string => join(homeFolder('saves'), `${fileNameFor(name)}.json`);

function readSaveFile(name: string, warn?: Warn): string {
  if (isPath(name, /\.json$/i)) return readText(withHomeExpanded(name), LIMITS.saveBytes, warn);
  const path = keptAt(name);
  if (existsSync(path)) return readText(path, LIMITS.saveBytes, warn);
  const suggestion = didYouMean(
    name,
    savesIn('saves').map((save) => save.name),
  );
  throw new UserError(
    `There is no save called "${name}".${suggestion || ' "saves" lists those that there are.'}`,
  );
}

/** A shell completes the names of files here, so `--restore` takes one of those where no save has the name. */
export function readSaveOrLocalFile(name: string, warn: Warn): string {
  const isLocal = !existsSync(keptAt(name)) && existsSync(name);
  return isLocal ? readText(name, LIMITS.saveBytes, warn) : readSaveFile(name, warn);
}

function writeSaveFile(name: string, text: string): void {
  const path = isPath(name, /\.json$/i)
    ? withHomeExpanded(name)
    : join(folderReady('saves'), `${fileNameFor(name)}.json`);
  const old = trying(`write ${path}`, () => statSync(path, { throwIfNoEntry: false }));
  if (old?.isFile() && (old.size > LIMITS.saveBytes || !looksLikeSave(readText(path, LIMITS.saveBytes)))) {
    throw new UserError(`${path} is not a questchart save, so it was left alone. Choose another name.`);
  }
  writeWhole(path, text, { fresh: !old });
}

function transcriptPath(name: string | undefined, world: string): string {
  if (name !== undefined && isPath(name, /\.\w+$/)) return resolve(withHomeExpanded(name));
  const stem = join(folderReady('transcripts'), fileNameFor(name ?? world));
  let path = `${stem}.txt`;
  for (let copy = 2; existsSync(path); copy++) path = `${stem}-${copy}.txt`;
  return path;
}

export function filesFor(world: string, warn?: Warn): Files {
  return {
    readSave: (name) => readSaveFile(name, warn),
    writeSave: writeSaveFile,
    listSaves: () =>
      savesIn('saves').map(({ name, title, room, turn, savedAt }) => {
        return `${name}: ${title}, ${room}, turn ${turn} (${savedAt.toLocaleString('sv').slice(0, 16)})`;
      }),
    beginTranscript(name, opening) {
      const path = transcriptPath(name, world);
      writeWhole(path, opening, { fresh: true });
      return { path, append: (text) => trying(`write ${path}`, () => appendFileSync(path, text)) };
    },
  };
}
