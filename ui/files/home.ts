import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

function stateFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return XDG_STATE_HOME;
  if (process.platform === 'win32') return LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local');
  return process.platform === 'darwin'
    ? join(homedir(), 'Library', 'Application Support')
    : join(homedir(), '.local', 'state');
}

/** One of questchart's own folders. It may not exist yet. */
export function homeFolder(kind: 'saves' | 'autosaves' | 'transcripts'): string {
  return resolve(process.env.QUESTCHART_HOME || join(stateFolder(), 'questchart'), kind);
}

export function withHomeExpanded(path: string): string {
  return path.replace(/^~(?=[\\/])/, () => homedir());
}
