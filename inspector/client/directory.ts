// How an app finds a running `questchart inspect`: each leaves its address in a file named after its process.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { home } from './home.ts';
import { isLocalAddress } from './options.ts';

export const directory = (): string => join(home(), 'inspectors');

function isRunning(name: string): boolean {
  try {
    return process.kill(Number(name), 0);
  } catch {
    return false;
  }
}

const entries = (): string[] =>
  existsSync(directory()) ? readdirSync(directory()).filter((name) => /^[1-9]\d*$/.test(name)) : [];

/** Writes the address file of this process. Call the returned function to remove it. */
export function advertise(address: string): () => void {
  const file = join(directory(), String(process.pid));
  mkdirSync(directory(), { recursive: true, mode: 0o700 });
  for (const name of entries()) if (!isRunning(name)) rmSync(join(directory(), name), { force: true });
  writeFileSync(file, address, { mode: 0o600 });
  return () => rmSync(file, { force: true });
}

/** The address of the one that started last. */
export function findAddress(): string | undefined {
  try {
    const files = entries()
      .filter(isRunning)
      .map((name) => join(directory(), name));
    const [newest] = files.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
    const address = newest && readFileSync(newest, 'utf8');
    return address && isLocalAddress(address) ? address : undefined;
  } catch {
    // It has just ended, or its files are not ours to read.
    return undefined;
  }
}
