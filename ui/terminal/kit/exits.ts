import type { EventEmitter } from 'node:events';
import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { printable } from '../../../src/text/printable.ts';
import { reasonOf } from '../../../src/util/errors.ts';
import { EXIT } from '../../host/exit.ts';

/** The part of `process` that a terminal needs. */
export interface Host extends Pick<EventEmitter, 'on' | 'off'> {
  readonly pid: number;
  readonly platform: string;
  readonly stderr: { write(text: string): unknown };
  kill(pid: number, signal: string): unknown;
  exit(status: number): void;
}

/** 128 and the signal's number, as shells report it. */
const STATUS = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 } as const;

interface Handover {
  /** Gives the terminal back for a while. */
  leave(): void;
  /** Takes it again. */
  enter(): void;
  /** Gives it back for good. */
  close(): void;
}

export interface Exits {
  /** Ends the process as this signal would, the terminal given back first. */
  die(signal: keyof typeof STATUS): void;
  /** Ctrl-Z. Returns after `fg`. */
  suspend(): void;
  release(): void;
}

/** Sees to it that the terminal is given back, however the process stops. */
export function guardExits(host: Host, terminal: Handover): Exits {
  const terminals = [0, 1, 2].filter(isatty);

  function end(status: number, errors: unknown[] = []): void {
    try {
      terminal.close();
    } catch (error) {
      errors.push(error);
    }
    for (const error of errors) {
      const message = reasonOf(error);
      host.stderr.write(`questchart: unexpected error: ${printable(message)}\n`);
    }
    // Node resets its terminals as it exits, and aborts if one has gone, unless that one is closed.
    for (const gone of terminals.filter((descriptor) => !isatty(descriptor))) closeSync(gone);
    host.exit(status);
  }

  function suspend(): void {
    if (host.platform === 'win32') return;
    terminal.leave();
    // The whole job stops, as on a real Ctrl-Z: under `npm start` the shell waits for npm, not for us.
    host.off('SIGTSTP', suspend);
    host.kill(0, 'SIGTSTP');
    host.on('SIGTSTP', suspend);
    // Not left to SIGCONT, which never comes where no shell controls jobs and the stop is ignored.
    resume();
  }

  function resume(): void {
    terminal.enter();
    // The window may have changed size meanwhile, and Node looks only when it gets this signal.
    host.kill(host.pid, 'SIGWINCH');
  }

  const crash = (error: unknown): void => end(EXIT.usage, [error]);
  const handlers = Object.entries({
    ...Object.fromEntries(Object.entries(STATUS).map(([signal, status]) => [signal, () => end(status)])),
    SIGTSTP: suspend,
    SIGCONT: resume,
    uncaughtException: crash,
    unhandledRejection: crash,
    exit: () => terminal.close(),
  });
  for (const [event, handler] of handlers) host.on(event, handler);

  return {
    die: (signal) => end(STATUS[signal]),
    suspend,
    release: () => handlers.forEach(([event, handler]) => host.off(event, handler)),
  };
}
