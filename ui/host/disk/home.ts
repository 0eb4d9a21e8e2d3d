import { homedir } from 'node:os';
import { join } from 'node:path';
import { home } from '../../../inspector/client/home.ts';

/** One of questchart's own folders. It may not exist yet. */
export function homeFolder(kind: 'saves' | 'autosaves' | 'transcripts'): string {
  return join(home(), kind);
}

export function withHomeExpanded(path: string): string {
  return path.replace(/^~(?=[\\/])/, () => homedir());
}
