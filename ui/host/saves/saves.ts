// Named saves and transcripts on disk. All worlds' saves share a folder, and each says inside whose it is.
import { appendFileSync, existsSync, renameSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Files } from '../../../src/session/host.ts';
import { looksLikeSave, type SaveHeading } from '../../../src/session/saves/save-file.ts';
import { LIMITS } from '../../../src/session/state/limits.ts';
import { didYouMean } from '../../../src/text/nearest.ts';
import { UserError } from '../../../src/util/errors.ts';
import type { World } from '../../../src/world/world.ts';
import type { Warn } from '../disk/decode.ts';
import { readText, trying, writeWhole } from '../disk/disk.ts';
import { withHomeExpanded } from '../disk/home.ts';
import { escaped, folded, saveFileName, saveNameOf, type SaveName } from './file-names.ts';
import { filesIn, folderReady, headingAt, savesAmong, type DatedFile } from './save-folder.ts';

/** The world being played, and the full path of its file unless it is built in. */
export interface Owner {
  readonly world: World;
  readonly file?: string | undefined;
}

type NamedFile = DatedFile & SaveName;
type NamedSave = NamedFile & SaveHeading;

const isPath = (name: string, ending: RegExp): boolean => /[\\/]/.test(name) || ending.test(name);

/** The default name is the world's id, which is a name whatever it looks like. */
const isSavePath = ({ world }: Owner, name: string): boolean =>
  name !== world.definition.id && isPath(name, /\.json$/i);

const namedFiles = (): NamedFile[] => filesIn('saves').map((file) => ({ ...file, ...saveNameOf(file.path) }));

const filesCalled = (name: string): NamedFile[] =>
  namedFiles().filter((file) => folded(file.name) === folded(name));

/**
 * Two files may give their worlds one id. A save is a world's `own` if it was made from the same file, or from
 * one with the same title that has since moved. If only one of the title and the move holds, it is `borrowed`
 * from what may be a copy: this world can restore it, but never replaces it.
 */
function claimOn(save: SaveHeading, { world, file }: Owner): 'own' | 'borrowed' | undefined {
  if (save.world !== world.definition.id) return undefined;
  if (save.worldFile === file) return 'own';
  const hasMoved = save.worldFile !== undefined && !existsSync(save.worldFile);
  const hasTitle = save.title === world.definition.title;
  if (hasMoved && hasTitle) return 'own';
  return hasMoved || hasTitle ? 'borrowed' : undefined;
}

/** For each name, the save that `restore` opens: the world's own before a borrowed one. Newest first. */
function savesOf(owner: Owner, files: readonly NamedFile[]): NamedSave[] {
  const saves = [...savesAmong(files)].filter((save) => claimOn(save, owner));
  const preferred = [
    ...saves.filter(({ worldFile }) => worldFile === owner.file),
    ...saves.filter((save) => claimOn(save, owner) === 'own'),
    ...saves,
  ];
  const byName = new Map(preferred.reverse().map((save) => [folded(save.name), save]));
  return saves.filter((save) => byName.get(folded(save.name)) === save);
}

/** If there is no such save, an unreadable file of that name, so that restoring it says what is wrong. */
function fileToRestore(owner: Owner, name: string): string | undefined {
  const files = filesCalled(name);
  return (savesOf(owner, files)[0] ?? files.find(({ path }) => !headingAt(path)))?.path;
}

function noSuchSave(owner: Owner, name: string): UserError {
  const [other] = savesAmong(filesCalled(name));
  if (other)
    return new UserError(
      `There is no save called "${name}" in this world. Another world, ${other.title}, has one: ${other.path}`,
    );
  const names = savesOf(owner, namedFiles()).map((save) => save.name);
  const advice = didYouMean(name, names) || ' "saves" lists those that there are.';
  return new UserError(`There is no save called "${name}".${advice}`);
}

function readSaveFile(owner: Owner, name: string, warn?: Warn): string {
  const path = isSavePath(owner, name) ? withHomeExpanded(name) : fileToRestore(owner, name);
  if (path === undefined) throw noSuchSave(owner, name);
  return readText(path, LIMITS.saveBytes, warn);
}

/** A shell completes the names of files here, so `--restore` takes one of those where no save has the name. */
export function readSaveOrLocalFile(owner: Owner, name: string, warn: Warn): string {
  const isLocal = existsSync(name) && fileToRestore(owner, name) === undefined;
  return isLocal ? readText(name, LIMITS.saveBytes, warn) : readSaveFile(owner, name, warn);
}

/** The text of the save at `path`, if there is a file. Throws a `UserError` if that file is no save. */
function saveAt(path: string): string | undefined {
  const stats = trying(`write ${path}`, () => statSync(path, { throwIfNoEntry: false }));
  if (!stats?.isFile()) return undefined;
  const text = stats.size > LIMITS.saveBytes ? '' : readText(path, LIMITS.saveBytes);
  if (looksLikeSave(text)) return text;
  throw new UserError(`${path} is not a questchart save, so it was left alone. Choose another name.`);
}

/** Returns the text that it replaced. */
function writeAt(path: string, text: string): string | undefined {
  const old = saveAt(path);
  writeWhole(path, text, { fresh: old === undefined });
  return old;
}

function writeByPath({ world }: Owner, path: string, text: string): string | undefined {
  const old = headingAt(path);
  if (old && old.world !== world.definition.id)
    throw new UserError(
      `${path} is a save of another world, ${old.title}, so it was left alone. Choose another name.`,
    );
  return writeAt(path, text);
}

function writeByName(owner: Owner, name: string, text: string): string | undefined {
  const folder = folderReady('saves');
  const pathOf = (copy: number): string => join(folder, saveFileName({ name, copy }));
  const files = filesCalled(name);
  const [old] = savesOf(owner, files);
  if (old && claimOn(old, owner) === 'own') {
    const replaced = writeAt(old.path, text);
    // The name is listed as it was last typed.
    const respelled = pathOf(old.copy);
    if (!files.some(({ path }) => path === respelled))
      trying(`write ${respelled}`, () => renameSync(old.path, respelled));
    return replaced;
  }
  // A damaged save, or a newer questchart's, may be any world's, so it too keeps its file.
  const taken = files.filter(({ path }) => saveAt(path) !== undefined).map(({ copy }) => copy);
  let copy = 1;
  while (taken.includes(copy)) copy++;
  writeWhole(pathOf(copy), text, { fresh: true });
  return undefined;
}

function lineFor(owner: Owner, save: NamedSave): string {
  const { name, title, room, turn, savedAt, worldFile = 'the built-in world' } = save;
  const source = claimOn(save, owner) === 'borrowed' ? `, from ${worldFile}` : '';
  return `${name}: ${title}, ${room}, turn ${turn} (${savedAt.toLocaleString('sv').slice(0, 16)})${source}`;
}

function transcriptPath(name: string | undefined, world: string): string {
  if (name !== undefined && isPath(name, /\.\w+$/)) return resolve(withHomeExpanded(name));
  const stem = join(folderReady('transcripts'), escaped(folded(name ?? world)));
  let path = `${stem}.txt`;
  for (let copy = 2; existsSync(path); copy++) path = `${stem}-${copy}.txt`;
  return path;
}

export function filesFor(owner: Owner, warn?: Warn): Files {
  return {
    readSave: (name) => readSaveFile(owner, name, warn),
    writeSave: (name, text) =>
      isSavePath(owner, name)
        ? writeByPath(owner, withHomeExpanded(name), text)
        : writeByName(owner, name, text),
    listSaves: () => savesOf(owner, namedFiles()).map((save) => lineFor(owner, save)),
    beginTranscript(name, opening) {
      const path = transcriptPath(name, owner.world.definition.id);
      writeWhole(path, opening, { fresh: true });
      return { path, append: (text) => trying(`write ${path}`, () => appendFileSync(path, text)) };
    },
  };
}
