import { beginGame } from '../turn/phases.ts';
import { valuesOf } from '../world/state.ts';
import { sightsOf, type Rules } from './rules/relations.ts';
import { searchStateOf, type SearchState } from './search/stepper.ts';

/** The state at the first prompt, and all that was passed on the way to it. */
export interface Opening {
  readonly start: SearchState;
  readonly sights: readonly string[];
}

export function openingOf(rules: Rules): Opening {
  const { world } = rules;
  const { state, happenings } = beginGame(world, '');
  return {
    start: searchStateOf(rules, valuesOf(world, state)),
    sights: [
      `room ${world.definition.player.in}`,
      ...world.puzzles.flatMap(({ opening }) => opening.entered.map((name) => `state ${name}`)),
      ...sightsOf(
        world,
        happenings.map(({ fact }) => fact),
      ),
    ],
  };
}
