// From a name that a player typed to a file's name, and back.
import { basename } from 'node:path';

/** What some system forbids, a leading dot, the first letter of a Windows device's name, and the escape itself. */
const UNSAFE = /[\p{Cc}<>:"/\\|?*%]|^\.|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))./giu;

/** Names are the same whatever their letter case and spacing. */
export const folded = (name: string): string => name.normalize('NFC').toLowerCase().replace(/\s+/g, ' ');

/** A file name that is valid on every system, cannot lead outside its folder, and differs for every name. */
export function escaped(name: string): string {
  return name.replace(UNSAFE, (character) => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

/** Worlds that use the same name each have a numbered `copy` of it: `tower.json`, `tower%%2.json`. */
export interface SaveName {
  readonly name: string;
  readonly copy: number;
}

/** No escaped name holds "%%". */
export const saveFileName = ({ name, copy }: SaveName): string =>
  `${escaped(name)}${copy > 1 ? `%%${copy}` : ''}.json`;

export function saveNameOf(path: string): SaveName {
  const [, stem = '', copy = '1'] = /^(.*?)(?:%%(\d+))?\.json$/s.exec(basename(path)) ?? [];
  const name = stem.replace(/%([0-9a-f]{2})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  return { name, copy: Number(copy) };
}
