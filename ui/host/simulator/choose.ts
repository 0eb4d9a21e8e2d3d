import type { Found } from '../../../inspector/simulate/messages.ts';
import { didYouMean } from '../../../src/text/nearest.ts';
import { UserError } from '../../../src/util/errors.ts';

export const listing = (machines: readonly Found[]): string =>
  `It has ${machines.map(({ name, id }) => (name === id ? name : `${name} (id ${id})`)).join(', ')}.`;

/** Leaves out those that a module keeps to itself as the children of others. */
export function withoutChildren(machines: readonly Found[]): readonly Found[] {
  const roots = machines.filter(({ isExported, isChild }) => isExported || !isChild);
  return roots.length > 0 ? roots : machines;
}

/** All of them, or the one that `--machine` names by its name or its id. */
export function chooseMachines(file: string, machines: readonly Found[], wanted?: string): readonly Found[] {
  if (machines.length === 0)
    throw new UserError(`${file} exports no XState 5 machine, and has no call of XState's createMachine().`);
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
