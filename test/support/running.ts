import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Waits for a condition, and gives what it returned. */
export async function until(condition, what = String(condition)) {
  const deadline = Date.now() + 40_000;
  for (;;) {
    const result = await condition();
    if (result) return result;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await new Promise((wake) => setTimeout(wake, 10));
  }
}

/** Starts the built executable with a visualizer, and waits for the page's address. */
export async function startInspected(args, env = {}) {
  const home = mkdtempSync(join(tmpdir(), 'questchart-'));
  const child = spawn(process.execPath, [resolve('dist/questchart.js'), ...args], {
    // In a home of its own, or other tests' apps would find it.
    env: { ...process.env, QUESTCHART_HOME: home, ...env },
  });
  const ended = once(child, 'close')
    .then(([status]) => status)
    .finally(() => rmSync(home, { recursive: true, force: true }));
  const running = {
    child,
    ended,
    stdout: '',
    stderr: '',
    address: '',
    type: (line) => child.stdin.write(`${line}\n`),
    stop: () => (child.kill(), ended),
  };
  child.stdout.setEncoding('utf8').on('data', (text) => (running.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (running.stderr += text));
  running.address = await until(() => {
    const address = /^Visualizer: (\S+)\n/m.exec(running.stderr)?.[1];
    if (!address && child.exitCode !== null) throw new Error(`It ended early: ${running.stderr}`);
    return address;
  });
  return running;
}
