import { leavesOf, reads } from '../src/puzzle/conditions.ts';
import { guardWords } from '../src/puzzle/guard.ts';
import { effectWords, verdictOf } from '../src/puzzle/vocabulary.ts';
import type { Condition, Effect } from '../src/schema/common.ts';
import { drawable, type Drawable } from '../src/statechart/drawable.ts';
import type { Wording } from '../src/statechart/wording.ts';
import type { Puzzle } from '../src/world/puzzle.ts';
import { turnCycle } from './turn-cycle.ts';

export const TURN_CYCLE = drawable(turnCycle.config);

/** A puzzle's config has passed the schema, so its guards and actions are of the vocabulary. */
export const VOCABULARY: Wording = {
  guard: (guard) => guardWords(guard as unknown as Condition),
  action: (action) => effectWords(action as unknown as Effect),
  refuses: (action) => verdictOf(action as unknown as Effect) === 'refuse',
  isChancy: (guard) => leavesOf(guard as unknown as Condition).some((leaf) => reads(leaf, 'luck')),
};

export function puzzleChart({ id, config }: Puzzle): Drawable {
  try {
    return drawable(config, VOCABULARY);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new RangeError(`The puzzle "${id}" is too large to draw: ${error.message}.`, { cause: error });
  }
}
