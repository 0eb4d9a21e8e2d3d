import { readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Missing } from './compile/imports.ts';

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** What is now where the missing imports would be. It changes when one is created or installed, and is cheap to ask. */
export function tracesOf(missing: readonly Missing[]): string {
  const paths = new Set(missing.flatMap(({ candidates }) => candidates));
  const traces = [...paths].map((path) => {
    // An import of `./a.js` may mean `a.ts`, and one of `./a` may mean `a/index.ts`.
    const stem = basename(path).replace(/\.[cm]?jsx?$/, '');
    return [
      namesIn(dirname(path)).filter((name) => name === stem || name.startsWith(`${stem}.`)),
      namesIn(path),
    ];
  });
  return JSON.stringify(traces);
}
