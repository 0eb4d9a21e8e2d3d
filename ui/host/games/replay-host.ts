import { REPLAY_HOST } from '../../../library/replay-host.ts';
import { authorWith } from '../../../src/author/author.ts';
import type { ReplayHost } from '../../../src/transcript/replay.ts';
import { errandRunnerFor } from '../solver/hints.ts';
import type { LoadedWorld } from './worlds.ts';

/** For transcripts, in which the author's commands work. */
export function replayHostFor({ lineAt }: LoadedWorld): ReplayHost {
  return {
    ...REPLAY_HOST,
    authorFor: (world) => authorWith({ findWay: errandRunnerFor(world, 'wait'), lineAt, isOffered: false }),
  };
}
