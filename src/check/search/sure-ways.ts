// Ways to win in which nothing that the player does is left to chance.
import type { Relation } from '../rules/relations.ts';
import type { Constraint } from '../rules/set-board.ts';
import { bestFirst, type SearchProblem } from './planner.ts';
import { Relaxed } from './relaxed.ts';
import { shorten } from './shorten.ts';
import { Stepper, stepsOf, type Route } from './stepper.ts';

const isGamble = ({ phase, isChance }: Relation): boolean => phase === 0 && isChance;

export const hasGamble = (route: Route): boolean => stepsOf(route).some(({ relation }) => isGamble(relation));

export class SureWays {
  readonly #stepper: Stepper;
  readonly #relaxed: Relaxed;

  constructor({ rules }: Stepper) {
    const sure = { ...rules, relations: rules.relations.filter((one) => !isGamble(one) && !one.isDoubtful) };
    this.#stepper = new Stepper(sure);
    this.#relaxed = new Relaxed(sure);
  }

  find(given: SearchProblem, goal: Constraint, start: Route, most: number): Route | undefined {
    const problem = { ...given, stepper: this.#stepper };
    const found = bestFirst(problem, this.#relaxed, [this.#relaxed.claim(goal)], start, most);
    return found && shorten(problem, found);
  }
}
