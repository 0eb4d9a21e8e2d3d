// Reading and writing files so that nothing is lost, with errors in a user's words.
import {
  accessSync,
  constants,
  linkSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { UserError } from '../../../src/util/errors.ts';
import { decode, guessWarning, type Warn } from './decode.ts';
import { draftFor } from './drafts.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'a file is already there',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be too large',
  ELOOP: 'it is a link that leads back to itself',
  ENAMETOOLONG: 'the name is too long',
  ERR_INVALID_ARG_VALUE: 'that is not a possible name for a file',
};

/** Runs file operations, and turns their failure into a `UserError`: "Cannot `doing`: the disk is full." */
export function trying<T>(doing: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UserError(`Cannot ${doing}: ${CAUSES[code] ?? message}.`);
  }
}

function requireFile(stats: Stats): void {
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
}

/** Refuses devices and pipes, which may never end, and files beyond the limit, without reading them. */
export function readText(path: string, mostBytes: number, warn?: Warn): string {
  return trying(`read ${path}`, () => {
    const stats = statSync(path);
    requireFile(stats);
    if (stats.size > mostBytes) throw new Error(`it is too big. The limit is ${mostBytes / 1e6} MB`);
    return decode(readFileSync(path), (encoding, line) => warn?.(guessWarning(path, encoding, line)));
  });
}

export interface WriteOptions {
  /** Fails rather than replace a file. */
  readonly fresh?: boolean;
  /** Skips waiting for the disk. The write is still whole or absent if the process is killed. */
  readonly hurried?: boolean;
}

/** Fails if the name is taken. A hard link does that in one step, so a kill leaves no empty file under the name. */
function takeName(draft: string, target: string): void {
  try {
    linkSync(draft, target);
  } catch {
    // Some file systems have no hard links. If the cause is any other, this fails for it too.
    writeFileSync(target, '', { flag: 'wx' });
    renameSync(draft, target);
  }
}

/** Writes beside the file and then renames, so that it is at every moment either the old file or the new. */
export function writeWhole(
  path: string,
  text: string,
  { fresh = false, hurried = false }: WriteOptions = {},
): void {
  trying(`write ${path}`, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old) requireFile(old);
    // Renaming would replace a file that its owner has made read-only.
    if (old) accessSync(path, constants.W_OK);
    const target = old ? realpathSync(path) : path;
    const draft = draftFor(target);
    try {
      writeFileSync(draft, text, { mode: old?.mode, flush: !hurried });
      if (fresh) takeName(draft, target);
      else renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
