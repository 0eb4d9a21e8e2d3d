import type { CheckOptions } from '../../../src/check/check.ts';
import type { SearchStatus } from '../../../src/check/common/budget.ts';
import { nothingKnown, type Findings } from '../../../src/check/common/findings.ts';
import type { World } from '../../../src/world/world.ts';
import type { SolverThread } from './thread.ts';

interface Options extends CheckOptions {
  readonly onProgress?: ((progress: SearchStatus) => void) | undefined;
}

/** Runs one check in a thread of this world, and closes the thread. Of one that is stopped, it gives what was known. */
export async function checkIn(
  thread: SolverThread,
  world: World,
  { onFindings, onProgress, ...options }: Options,
): Promise<Findings> {
  let findings = nothingKnown(world, options.ending);
  const answer = await thread.ask({ kind: 'check', ...options }, (news) => {
    if (news.kind === 'progress') onProgress?.(news.progress);
    if (news.kind !== 'so far') return;
    findings = news.findings;
    onFindings?.(findings);
  });
  thread.close();
  if (answer.kind === 'findings') return answer.findings;
  if (answer.kind === 'stopped') return { ...findings, stopped: answer.reason };
  throw new Error(answer.kind === 'error' ? answer.message : 'the solver gave no findings');
}
