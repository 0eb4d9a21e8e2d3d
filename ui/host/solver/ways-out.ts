import type { FindWayOut } from '../../../inspector/adapters/games/ways-out.ts';
import { NOTHING_FOUND } from '../../../src/check/common/ways.ts';
import type { World } from '../../../src/world/world.ts';
import { SolverThread } from './thread.ts';

const SECONDS = 30;

/** A thread of its own, so that neither waits for a hint. It reads the rules at once, to be ready for the first refusal. */
export function wayFinderFor(world: World): { readonly find: FindWayOut; close(): void } {
  const thread =
    world.puzzles.length > 0 ? new SolverThread(world.definition, { seconds: SECONDS }) : undefined;
  const ready = thread?.ask({ kind: 'prepare' });
  return {
    async find(refusal) {
      await ready;
      const answer = await thread?.ask({ kind: 'way out', refusal });
      return answer?.kind === 'way out' ? answer.found : NOTHING_FOUND;
    },
    close: () => thread?.close(),
  };
}
