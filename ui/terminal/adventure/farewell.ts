import type { Game } from '../../../src/session/game.ts';
import { tidy } from '../../../src/text/printable.ts';

/** Outlives the screen, so that the seed is not lost with it. */
export function farewell(game: Game): string {
  const { turn, seed } = game.state.progress;
  return tidy(`You left ${game.world.definition.title} at turn ${turn} (seed ${seed}).`);
}
