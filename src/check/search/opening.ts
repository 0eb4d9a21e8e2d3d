import { beginGame } from '../../turn/phases.ts';
import { valuesOf } from '../../world/state.ts';
import { observationsOf, type Rules } from '../rules/relations.ts';
import { searchStateOf, type SearchState } from './stepper.ts';

/** The state at the first prompt, and all that was passed on the way to it. */
export interface Opening {
  readonly start: SearchState;
  readonly observations: readonly string[];
}

export function openingOf(rules: Rules): Opening {
  const { world } = rules;
  const { state, happenings } = beginGame(world, '');
  return {
    start: searchStateOf(rules, valuesOf(world, state)),
    observations: [
      `room ${world.definition.player.in}`,
      ...world.puzzles.flatMap(({ opening }) => opening.entered.map((name) => `state ${name}`)),
      ...observationsOf(
        world,
        happenings.map(({ fact }) => fact),
      ),
    ],
  };
}
