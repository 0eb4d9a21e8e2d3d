// What is worked out behind the page for one version of a world: its check, and the order of its puzzles.
import type { Workbench } from '../../../inspector/journal/workbench.ts';
import { nothingKnown, type Findings } from '../../../src/check/common/findings.ts';
import { reasonOf } from '../../../src/util/errors.ts';
import type { World } from '../../../src/world/world.ts';
import { checkIn } from '../solver/checking.ts';
import { CHECK_SECONDS, noOrderWords, ORDER_SECONDS, ORDER_TOO_SLOW } from '../solver/limits.ts';
import { SolverThread, timedOut } from '../solver/thread.ts';
import { finalOutline, outlineSoFar } from './check-outline.ts';

type Tell = (news: Partial<Pick<Workbench, 'check' | 'order'>>) => void;

async function check(thread: SolverThread, world: World, tell: Tell): Promise<void> {
  const began = performance.now();
  let known = outlineSoFar(nothingKnown(world));
  function onFindings(findings: Findings): void {
    const outline = outlineSoFar(findings);
    // Most steps of a proof change nothing that is shown.
    if (JSON.stringify(outline) !== JSON.stringify(known)) tell({ check: (known = outline) });
  }
  try {
    const findings = await checkIn(thread, world, { onFindings });
    tell({ check: finalOutline(findings, (performance.now() - began) / 1000) });
  } catch (error) {
    tell({ check: { ...known, status: 'broken', closing: [`The check failed: ${reasonOf(error)}.`] } });
  }
}

async function findOrder(thread: SolverThread, tell: Tell): Promise<void> {
  const answer = await thread.ask({ kind: 'order' });
  thread.close();
  if (answer.kind === 'order') return tell({ order: { boxes: answer.boxes } });
  const reason = answer.kind === 'stopped' ? answer.reason : answer.kind === 'error' ? answer.message : '';
  // No flag sets this limit.
  tell({ order: { problem: noOrderWords(reason === timedOut(ORDER_SECONDS) ? ORDER_TOO_SLOW : reason) } });
}

/**
 * Each has a thread. The order's starts once the check has something to say, so that on a busy machine it does not delay
 * the first finding. After the returned function is called, nothing more is told.
 */
export function analyse(world: World, onNews: Tell, seconds = CHECK_SECONDS): () => void {
  let isStopped = false;
  let ordering: SolverThread | undefined;
  const tell: Tell = (news) => {
    if (isStopped) return;
    onNews(news);
    if (ordering) return;
    ordering = new SolverThread(world.definition, { seconds: ORDER_SECONDS });
    void findOrder(ordering, tell);
  };
  const checking = new SolverThread(world.definition, { seconds });
  onNews({ check: outlineSoFar(nothingKnown(world)), order: null });
  void check(checking, world, tell);
  return () => {
    isStopped = true;
    checking.close();
    ordering?.close();
  };
}
