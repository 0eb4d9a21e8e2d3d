import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A file of this package. Both this module and its bundle in dist/ are one folder below the root. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as { version: string }).version;
}
