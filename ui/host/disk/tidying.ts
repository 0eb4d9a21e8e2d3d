// For removing files that are no longer needed.

/** Whether a process of this machine, other than this one, has that id. */
export function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Runs work that may fail without harm: a file that cannot be found or removed is no reason to stop. */
export function tidying(work: () => void): void {
  try {
    work();
  } catch {
    // A write reports whatever is wrong with the folder.
  }
}
