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

/** Where questchart keeps its own files. It may not exist yet. */
export const home = (): string => resolve(process.env.QUESTCHART_HOME || join(stateFolder(), 'questchart'));
