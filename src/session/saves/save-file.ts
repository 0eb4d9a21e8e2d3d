// The envelope of a save: what it is, its version, and whether it is as it was written.
import { UserError } from '../../util/errors.ts';
import { fnv1a } from '../../util/hash.ts';
import { isObject } from '../../util/json.ts';
import { LIMITS } from '../state/limits.ts';

const KIND = 'questchart save';
const VERSION = 1;

export interface SaveHeading {
  readonly world: string;
  readonly title: string;
  readonly room: string;
  readonly turn: number;
  readonly status: string;
  readonly worldFile?: string | undefined;
}

const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

/**
 * FNV-1a over the JSON with its keys sorted, so that reformatting does not change it. It detects damage, not tampering.
 */
function checksumOf(game: unknown): string {
  const text = JSON.stringify(game, (_, value: unknown) =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(byKey)) : value,
  );
  return fnv1a(text).toString(16).padStart(8, '0');
}

export function wrapSave(game: SaveHeading): string {
  return `${JSON.stringify({ format: KIND, version: VERSION, checksum: checksumOf(game), game })}\n`;
}

/** For a valid save that others will read: the path says where its author keeps things, and no replay needs it. */
export function withoutWorldFile(text: string): string {
  const file = parsed(text);
  if (!isObject(file?.game) || file.game.worldFile === undefined) return text;
  const game = { ...file.game, worldFile: undefined };
  return JSON.stringify({ ...file, checksum: checksumOf(game), game });
}

/** Whether a file claims to be a save, of any version and in any condition. */
export function looksLikeSave(text: string): boolean {
  return /^\s*\{\s*"format"\s*:\s*"questchart save"/.test(text) || parsed(text)?.format === KIND;
}

/** Asked before parsing, since millions of open brackets would fill the memory. */
function nestsTooDeeply(text: string): boolean {
  let depth = 0;
  let isQuoted = false;
  for (let i = 0; i < text.length && depth <= LIMITS.saveNesting; i++) {
    const character = text[i];
    if (character === '"') isQuoted = !isQuoted;
    else if (isQuoted) i += Number(character === '\\');
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return depth > LIMITS.saveNesting;
}

function parsed(text: string): Record<string, unknown> | undefined {
  if (!text.includes(KIND) || nestsTooDeeply(text)) return undefined;
  try {
    const value: unknown = JSON.parse(text.trim());
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** `name` is how messages speak of the file. */
export function unwrapSave(text: string, name: string): SaveHeading & Record<string, unknown> {
  if (text.length > LIMITS.saveBytes) throw new UserError(`${name} is too big to be a save.`);
  if (text.trim() === '') throw new UserError(`${name} is empty.`);
  if (!looksLikeSave(text)) throw new UserError(`${name} is not a questchart save.`);
  if (nestsTooDeeply(text))
    throw new UserError(`${name} is damaged: it nests more than ${LIMITS.saveNesting} levels deep.`);
  const file = parsed(text);
  if (!file) throw new UserError(`${name} is damaged: it is truncated, or is no longer valid JSON.`);
  if (typeof file.version === 'number' && file.version > VERSION) {
    throw new UserError(
      `${name} was saved by a newer questchart (save version ${file.version}; this one reads ${VERSION}). Upgrade to open it.`,
    );
  }
  if (file.version !== VERSION || !isObject(file.game) || checksumOf(file.game) !== file.checksum) {
    throw new UserError(
      `${name} has been edited or damaged since it was saved: its checksum or version is wrong.`,
    );
  }
  const { game } = file;
  const { world, title, room, turn, status, worldFile = '' } = game;
  if (
    ![world, title, room, status, worldFile].every((field) => typeof field === 'string') ||
    !Number.isSafeInteger(turn)
  ) {
    throw new UserError(`${name} is damaged: it does not say what game it holds.`);
  }
  return game as SaveHeading & Record<string, unknown>;
}
