import { Budget, OutOfBudget } from '../../../src/check/common/budget.ts';
import { dependenciesOf } from '../../../src/check/order/dependencies.ts';
import { UserError } from '../../../src/util/errors.ts';
import type { World } from '../../../src/world/world.ts';
import { localElk } from '../../../visualizations/export/local-elk.ts';
import { puzzlesSvg } from '../../../visualizations/export/puzzles.ts';

const MOST_SECONDS = 120;

export function puzzlesText(world: World): Promise<string> {
  const deadline = performance.now() + MOST_SECONDS * 1000;
  const budget = new Budget(undefined, () =>
    performance.now() > deadline ? `it took more than ${MOST_SECONDS} s` : undefined,
  );
  try {
    return puzzlesSvg(world.definition.title, dependenciesOf(world, budget), localElk);
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    throw new UserError(`No order of the puzzles could be proved: ${error.message}.`);
  }
}
