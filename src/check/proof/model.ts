import { factorsOf, Influence } from '../rules/factors.ts';
import type { Rules } from '../rules/relations.ts';
import { RelaxedGame, type Possible } from '../search/relaxed.ts';
import type { SearchState } from '../search/stepper.ts';
import { orderOf } from './levels.ts';
import { localized, type Localized } from './localize.ts';
import { Accesses } from './project.ts';

/** All that the proofs from one start share. */
export interface Model extends Localized {
  readonly rules: Rules;
  readonly start: SearchState;
  readonly possible: Possible;
  readonly pool: Accesses;
  /** The variables that can change, in the order of the diagrams' levels. */
  readonly order: readonly number[];
  readonly influence: Influence;
}

/** The rules must have no derived variables. */
export function modelOf(rules: Rules, start: SearchState): Model {
  const possible = new RelaxedGame(rules).possible(start);
  const { values } = possible;
  const local = localized(rules, possible, start, rules.budget);
  const pool = new Accesses(values);
  const relations = local.relations.map((one) => ({
    ...one,
    accesses: one.accesses.flatMap((access) => pool.shared(access) ?? []),
  }));
  const order = orderOf(rules, { ...possible, relations });
  const influence = new Influence(rules, relations, values, factorsOf(rules, values));
  return { rules, start, possible, pool, relations, holdFor: local.holdFor, order, influence };
}
