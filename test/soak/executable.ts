import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

export const EXECUTABLE = resolve('dist/questchart.js');

/** Starts the executable in `home`. It is killed if it outlasts `seconds`. */
export function start(home, args, { node = [], seconds = 60 } = {}) {
  const child = spawn(process.execPath, [...node, EXECUTABLE, ...args], {
    cwd: home,
    env: { ...process.env, QUESTCHART_HOME: home },
    timeout: seconds * 1000,
    killSignal: 'SIGKILL',
  });
  const running = { child, stdout: '', stderr: '', ended: once(child, 'close').then(([status]) => status) };
  child.stdout.setEncoding('utf8').on('data', (text) => (running.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (running.stderr += text));
  // It may well end before it has read everything.
  child.stdin.on('error', () => {});
  return running;
}
