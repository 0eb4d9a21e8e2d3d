// Notices a transcript that ends in a win as it is written, and no longer does when it is played.
import { spoken } from '../prose/paragraph.ts';
import { standardText, worded } from '../prose/wording.ts';
import { banner } from '../turn/narrate.ts';
import { beginGame } from '../turn/phases.ts';
import { message } from '../world/message.ts';
import { sceneOf } from '../world/scene.ts';
import type { World } from '../world/world.ts';
import type { Mismatch } from './compare.ts';
import type { TranscriptEntry } from './read.ts';
import type { Replay } from './replay.ts';

export interface LostWin {
  /** The first command whose answer has changed and that does not work, with the first line of that answer. */
  readonly slip: { readonly entry: TranscriptEntry; readonly answer: string } | undefined;
}

/** A transcript holds only text. So a win is known by the standard banner, or by what this world says in its place. */
function winShownIn(world: World): (entry: TranscriptEntry) => boolean {
  const scene = sceneOf(world, beginGame(world, '').state, false);
  const wordsOf = (ending: World['endings'][number]): string[] => [
    worded(scene, banner(ending)),
    spoken(scene, ending.text),
  ];
  const [wins, losses] = (['won', 'lost'] as const).map((wanted) =>
    world.endings.filter(({ outcome }) => outcome === wanted).flatMap(wordsOf),
  );
  const standard = standardText(message('ending.won')).replace(/[ *]+$/, '');
  return ({ expected }) =>
    expected
      .map(({ text }) => text.trim())
      .some((line) => line.startsWith(standard) || (wins?.includes(line) && !losses?.includes(line)));
}

export function lostWinOf(
  world: World,
  { answers }: Replay,
  mismatches: readonly Mismatch[],
): LostWin | undefined {
  if (mismatches.length === 0 || answers.some(({ status }) => status === 'won')) return undefined;
  const changed = new Set(mismatches.map(({ entry }) => entry));
  if (![...changed].some(winShownIn(world))) return undefined;
  const slip = answers.find(({ entry, hasWorked }) => changed.has(entry) && hasWorked === false);
  return { slip: slip && { entry: slip.entry, answer: slip.text?.split('\n')[0] ?? '' } };
}
