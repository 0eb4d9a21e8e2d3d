// A verb's rewrites say what else its words can mean: `rewrite('clear X', 'rub X', PREFERRED)`.
// A pattern is a line of grammar, with the placeholders of `parser/placeholders.ts`. The parser reads the replacement
// as if it had been typed, and adds the rewrite's cost to the terms of `parser/cost.ts`.
import type { Rewrite } from '../world/verb.ts';

/** The words never mean what they say. */
export const IDIOM = -200;
/** It wins, unless the words as typed suit their object better, or the author has an answer for them. */
export const PREFERRED = -1;
/** It wins only where the words as typed make less sense. */
export const FALLBACK = 1;

export function rewrite(pattern: string, replacement: string, cost: number): Rewrite {
  return { pattern, replacement, cost };
}

/** "look at the map" and "open menu" are commands about the game, where nothing in reach has that name. */
export const PANE_REWRITES = ['map', 'score', 'exits', 'menu', 'help'].map((pane) =>
  rewrite(`VERB [at] [the/my] ${pane}`, pane, FALLBACK),
);
