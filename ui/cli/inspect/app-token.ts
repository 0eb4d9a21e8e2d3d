import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { directory } from '../../../inspector/client/directory.ts';
import { drawToken } from '../../../visualizations/server/admission.ts';

/** The same on every run, so that a page which has the apps' address finds us again. Absent if it cannot be kept. */
export function lastingToken(): string | undefined {
  const file = join(directory(), 'token');
  try {
    const kept = existsSync(file) ? readFileSync(file, 'utf8') : '';
    if (/^[0-9a-f]{32}$/.test(kept)) return kept;
    const token = drawToken();
    mkdirSync(directory(), { recursive: true, mode: 0o700 });
    writeFileSync(file, token, { mode: 0o600 });
    return token;
  } catch {
    return undefined;
  }
}
