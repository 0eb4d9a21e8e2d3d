import { spawn } from 'node:child_process';

function opener(): readonly [string, ...string[]] | undefined {
  const { BROWSER, DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME } = process.env;
  if (BROWSER) return BROWSER === 'none' ? undefined : [BROWSER];
  if (process.platform === 'darwin') return ['open'];
  if (process.platform === 'win32') return ['rundll32', 'url.dll,FileProtocolHandler'];
  if (WSL_DISTRO_NAME) return ['explorer.exe'];
  // Without a desktop, xdg-open would start a text browser in the game's own terminal.
  return DISPLAY || WAYLAND_DISPLAY ? ['xdg-open'] : undefined;
}

/** Failing is no error: the address is shown as well. */
export function openBrowser(address: string): void {
  const [program, ...flags] = opener() ?? [];
  if (program === undefined) return;
  try {
    spawn(program, [...flags, address], { stdio: 'ignore', detached: true })
      .on('error', () => {})
      .unref();
  } catch {
    // Some failures are thrown instead of emitted.
  }
}
