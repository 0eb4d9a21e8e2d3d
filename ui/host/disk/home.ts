import { homedir } from 'node:os';
import { join } from 'node:path';
import { home } from '../../../inspector/client/home.ts';

export const HOME_FOLDERS = ['saves', 'autosaves', 'transcripts'] as const;

/** One of questchart's own folders. It may not exist yet. */
export function homeFolder(kind: (typeof HOME_FOLDERS)[number]): string {
  return join(home(), kind);
}

export function withHomeExpanded(path: string): string {
  return path.replace(/^~(?=[\\/])/, () => homedir());
}
