import type { FindWayOut } from '../../../inspector/adapters/games/ways-out.ts';
import { NOTHING_FOUND } from '../../../src/check/common/ways.ts';
import type { World } from '../../../src/world/world.ts';
import { SolverThread } from './thread.ts';

const SECONDS = 30;

/**
 * A thread of its own, so that neither waits for a hint. It reads the rules at once, to be ready for the first refusal,
 * unless it `isLazy` so as to leave the processor to other work.
 */
export function wayFinderFor(world: World, isLazy = false): { readonly find: FindWayOut; close(): void } {
  let thread: SolverThread | undefined;
  let ready: Promise<unknown> | undefined;
  function prepare(): Promise<unknown> {
    thread ??= new SolverThread(world.definition, { seconds: SECONDS });
    return (ready ??= thread.ask({ kind: 'prepare' }));
  }
  if (!isLazy && world.puzzles.length > 0) void prepare();
  return {
    async find(refusal) {
      await prepare();
      const answer = await thread?.ask({ kind: 'way out', refusal });
      return answer?.kind === 'way out' ? answer.found : NOTHING_FOUND;
    },
    close: () => thread?.close(),
  };
}
