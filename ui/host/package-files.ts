import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** This module is two folders below the package's root, and a bundle that holds it is one below. */
const ROOT = new URL(import.meta.url.endsWith('.ts') ? '../../' : '../', import.meta.url);

export function packageFile(path: string): string {
  return fileURLToPath(new URL(path, ROOT));
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as { version: string }).version;
}
