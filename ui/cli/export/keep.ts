// What `--out` may replace. A picture can be drawn again, but any other file may be somebody's work.
import { realpathSync, statSync } from 'node:fs';
import { withControlsEscaped } from '../../../src/text/printable.ts';
import { UserError } from '../../../src/util/errors.ts';
import { isObject } from '../../../src/util/json.ts';
import { readText, trying, writeWhole } from '../../host/disk/disk.ts';
import { isModuleFile } from '../../host/module-file.ts';

/** Well above the largest world file, and the picture of the largest machine. */
const MOST_BYTES = 200_000_000;

const PICTURE_NAME = /\.(svg|mmd|mermaid|scxml)$/i;
const PICTURE_TEXT = /^(<\?xml[^>]*>\s*)?(<!--[^>]*-->\s*)*(<svg|<scxml|stateDiagram)/;
const WORLD_NAME = /\.ya?ml$/i;
/** A key that every world has, even one that is too broken to open. */
const WORLD_TEXT = /(^|[{,])\s*["']?(format|rooms)["']?\s*:/im;
const MACHINE_KEYS = ['states', 'on', 'always', 'after', 'entry', 'invoke'];

/** Laid out exactly as an export is. A config that someone has written or reformatted is not. */
function isExportedJson(text: string): boolean {
  try {
    const value: unknown = JSON.parse(text);
    const isAsWritten =
      text.replaceAll('\r\n', '\n') === `${withControlsEscaped(JSON.stringify(value, null, 2))}\n`;
    return isAsWritten && isObject(value) && !('rooms' in value) && MACHINE_KEYS.some((key) => key in value);
  } catch {
    return false;
  }
}

/** What a file is, if it is not a picture. `names` are its own and, for a link, its target's. */
function workIn(names: readonly string[], text: string): string | undefined {
  if (names.some(isModuleFile)) return 'a module';
  if (names.some((name) => WORLD_NAME.test(name))) return 'a world file';
  if (PICTURE_TEXT.test(text) || isExportedJson(text)) return undefined;
  if (WORLD_TEXT.test(text) && !text.includes('"questchart save"')) return 'a world file';
  return names.every((name) => PICTURE_NAME.test(name)) ? undefined : 'a file';
}

/** Throws a `UserError` rather than lose what is in the file. */
export function writeUnlessWork(path: string, text: string): void {
  const old = trying(`write ${path}`, () => statSync(path, { throwIfNoEntry: false }));
  if (old?.isFile() && old.size > 0) {
    const before = readText(path, MOST_BYTES);
    const work = before === text ? undefined : workIn([path, realpathSync(path)], before);
    if (work) {
      throw new UserError(
        `${path} is ${work} with other content, so it was left alone. Choose another name with --out, or replace it with --force.`,
      );
    }
  }
  writeWhole(path, text, { fresh: !old });
}
