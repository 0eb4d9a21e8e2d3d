import { Budget, OutOfBudget } from '../../../src/check/common/budget.ts';
import { dependenciesOf, numbered } from '../../../src/check/order/dependencies.ts';
import { UserError } from '../../../src/util/errors.ts';
import type { World } from '../../../src/world/world.ts';
import { localElk } from '../../../visualizations/export/local-elk.ts';
import { puzzlesSvg } from '../../../visualizations/export/puzzles.ts';
import { noOrderWords, ORDER_SECONDS, ORDER_TOO_SLOW } from '../../host/solver/limits.ts';

export function puzzlesText(world: World): Promise<string> {
  const deadline = performance.now() + ORDER_SECONDS * 1000;
  const budget = new Budget(undefined, () => (performance.now() > deadline ? ORDER_TOO_SLOW : undefined));
  try {
    return puzzlesSvg(world.definition.title, numbered(dependenciesOf(world, budget)), localElk);
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    throw new UserError(noOrderWords(error.message));
  }
}
