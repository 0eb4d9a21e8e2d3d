// A published file ends with a digest of itself. That is how `publish` knows one that it may replace.
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { UserError } from '../../../src/util/errors.ts';
import { readText, trying, writeWhole } from '../../host/disk/disk.ts';

/** Well above the page of the largest world file. */
const MOST_BYTES = 200_000_000;
const SIGNATURE = /<!-- Made by questchart publish: (\w+) -->\s*$/;

/** Git may change line endings on the way, which is nobody's work. */
const digestOf = (page: string): string =>
  createHash('sha256').update(page.replaceAll('\r\n', '\n')).digest('hex').slice(0, 16);

export const signed = (page: string): string =>
  `${page}<!-- Made by questchart publish: ${digestOf(page)} -->\n`;

/** Throws a `UserError` if the file is somebody's work. */
export function writeOverOwn(path: string, page: string): void {
  const old = trying(`write ${path}`, () => statSync(path, { throwIfNoEntry: false }));
  if (old?.isFile()) {
    const text = old.size > MOST_BYTES ? '' : readText(path, MOST_BYTES);
    const signature = SIGNATURE.exec(text);
    if (!signature || signature[1] !== digestOf(text.slice(0, signature.index))) {
      const cause = signature
        ? 'has been edited since it was published'
        : 'was not made by questchart publish';
      throw new UserError(`${path} ${cause}, so it was left alone. Choose another name with --out.`);
    }
  }
  writeWhole(path, page, { fresh: !old });
}
