import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../support/programs.ts';
import { picker } from '../support/random-lines.ts';
import { until } from '../support/running.ts';
import { EXECUTABLE } from './executable.ts';

const SIZES = [1, 2, 5, 12, 24, 39, 60, 80, 133, 250];

/** A process that has ended may linger as a zombie where nothing reaps orphans. */
function isRunning(pid) {
  const stat = `/proc/${pid}/stat`;
  try {
    return process.kill(pid, 0) && !(existsSync(stat) && /\) Z /.test(readFileSync(stat, 'utf8')));
  } catch {
    return false;
  }
}

/** The full screen in a real terminal: a storm of resizes, a huge paste, and then the window closes. */
export async function soakTerminal(home, resizes) {
  const program = findProgram('tmux');
  assert.ok(program, 'tmux was not found, and this part needs it');
  const own = ['-S', join(home, 'tmux'), '-f', '/dev/null', '-u'];
  const env = { ...process.env, QUESTCHART_HOME: home };
  const tmux = (args, input = '') =>
    execFileSync(program, [...own, ...args], { env, input, encoding: 'utf8' });
  const shows = (text) => until(() => tmux(['capture-pane', '-p']).includes(text), `"${text}" on screen`);
  const resize = (x, y) => tmux(['resize-window', '-x', String(x), '-y', String(y)]);

  try {
    tmux(['new-session', '-d', '-x', '80', '-y', '24', process.execPath, EXECUTABLE, 'play', 'cave']);
    const pid = Number(tmux(['display-message', '-p', '#{pane_pid}']));
    await shows('Cave Mouth');

    const pick = picker('storm');
    for (let i = 0; i < resizes; i++) {
      resize(pick(SIZES), pick(SIZES));
      if (i % 5 === 0) tmux(['send-keys', 'look', 'Enter']);
    }
    resize(80, 24);
    tmux(['send-keys', 'east', 'Enter']);
    await shows('Glowing moss');

    tmux(['load-buffer', '-'], 'lorem {bold} ipsum. '.repeat(52_429));
    tmux(['paste-buffer', '-p']);
    tmux(['send-keys', 'C-u', 'Enter', 'east', 'Enter']);
    await shows('Four passages');

    tmux(['kill-server']);
    await until(() => !isRunning(pid), 'the game to end with its terminal');
  } finally {
    spawnSync(program, [...own, 'kill-server']);
  }
  return `${resizes} resizes, a 1 MB paste and a closed terminal`;
}
