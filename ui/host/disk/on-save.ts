import { watchFile } from 'node:fs';

const POLL_MILLISECONDS = 60;
/** A file that is missing for this long has been deleted, and reloading says so. */
const MISSING_MILLISECONDS = 2000;

/** Polls, since change events are lost when an editor saves by renaming, and on shared and network drives. */
export function onSave(path: string, reload: () => Promise<void>): void {
  let reloading = Promise.resolve();
  let settling: NodeJS.Timeout | undefined;
  watchFile(path, { interval: POLL_MILLISECONDS, persistent: false }, (stats) => {
    // In the middle of an editor's save, the file may be missing or half written.
    clearTimeout(settling);
    const wait = stats.isFile() ? 1.5 * POLL_MILLISECONDS : MISSING_MILLISECONDS;
    settling = setTimeout(() => void (reloading = reloading.then(reload)), wait).unref();
  });
}
