import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const EXECUTABLE = resolve('dist/questchart.js');

const folders = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** An empty folder that is removed after the test file. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'questchart-'));
  folders.push(folder);
  return folder;
}

/** Runs the built executable to its end, with saves kept out of the real home. */
export function questchart(args, { input = '', env = {}, cwd = undefined, timeout = 55_000 } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [EXECUTABLE, ...args], {
    input,
    cwd,
    env: { ...process.env, QUESTCHART_HOME: scratch(), ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout,
  });
  return { status, stdout, stderr };
}

export const jsonLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
