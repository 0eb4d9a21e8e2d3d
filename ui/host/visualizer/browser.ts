import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { parseArgsStringToArgv } from 'string-argv';

/** `BROWSER` is a program's path, a command with its flags, or `none`. Failing is no error: the address is shown too. */
export function openBrowser(address: string): void {
  const { BROWSER } = process.env;
  const launch = async (): Promise<unknown> => {
    if (!BROWSER) return (await import('open')).default(address);
    const [program = '', ...flags] = existsSync(BROWSER) ? [BROWSER] : parseArgsStringToArgv(BROWSER);
    const child = spawn(program, [...flags, address], { stdio: 'ignore', detached: true });
    child.unref();
    return once(child, 'spawn');
  };
  if (BROWSER !== 'none') launch().catch(() => {});
}
