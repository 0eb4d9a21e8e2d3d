import type { Exported } from '../../../inspector/simulate/messages.ts';
import { didYouMean } from '../../../src/text/nearest.ts';
import { UserError } from '../../../src/util/errors.ts';

export const listing = (machines: readonly Exported[]): string =>
  `It exports ${machines.map(({ name, id }) => (name === id ? name : `${name} (id ${id})`)).join(', ')}.`;

/** All of them, or the one that `--machine` names by its export or its id. */
export function chooseMachines(
  file: string,
  machines: readonly Exported[],
  wanted?: string,
): readonly Exported[] {
  if (machines.length === 0)
    throw new UserError(`${file} exports no XState 5 machine. Export what createMachine() returns.`);
  const once = machines.filter(({ isAlias }) => !isAlias);
  if (wanted === undefined) return once;
  const named = machines.filter(({ name }) => name === wanted);
  const fitting = named.length > 0 ? named : once.filter(({ id }) => id === wanted);
  if (fitting.length > 0) return fitting;
  const guess = didYouMean(
    wanted,
    machines.flatMap(({ name, id }) => [name, id]),
  );
  throw new UserError(`${file} has no machine called "${wanted}".${guess} ${listing(machines)}`);
}
