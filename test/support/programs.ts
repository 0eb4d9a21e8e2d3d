import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The full path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** `describe` for tests that need a system program. Without it they are skipped loudly, or fail in CI. */
export function describeWith(program, path, title, body) {
  if (path) return describe(title, body);
  const complaint = `${program} was not found, and "${title}" needs it`;
  if (process.env.CI) {
    return test(title, () => {
      throw new Error(complaint);
    });
  }
  process.stderr.write(`\n*** SKIPPED: ${complaint} ***\n\n`);
  return describe.skip(title, body);
}
