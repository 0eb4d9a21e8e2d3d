import { leavesOf, reads } from '../src/puzzle/conditions.ts';
import { guardWords } from '../src/puzzle/guard.ts';
import { effectWords, verdictOf } from '../src/puzzle/vocabulary.ts';
import type { Condition, Effect } from '../src/schema/common.ts';
import type { StateConfig } from '../src/schema/puzzle.ts';
import { drawable, type Drawable } from '../src/statechart/drawable.ts';
import type { Wording } from '../src/statechart/wording.ts';
import { counted } from '../src/text/english.ts';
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

/** To XState, a delay that is a number is in milliseconds. So each is given a name: "10 turns". */
function inTurns({ after, states, ...rest }: StateConfig): object {
  const delays = Object.entries(after ?? {}).map(
    ([turns, all]) => [counted(Number(turns), 'turn'), all] as const,
  );
  const children = Object.entries(states ?? {}).map(([key, child]) => [key, inTurns(child)] as const);
  return {
    ...rest,
    ...(after && { after: Object.fromEntries(delays) }),
    ...(states && { states: Object.fromEntries(children) }),
  };
}

export function puzzleChart({ id, config, timers }: Puzzle): Drawable {
  try {
    return drawable(timers.length > 0 ? inTurns(config) : config, VOCABULARY);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new RangeError(`The puzzle "${id}" is too large to draw: ${error.message}.`, { cause: error });
  }
}
