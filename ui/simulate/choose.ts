import { didYouMean } from '../../src/text/nearest.ts';
import { UsageError } from '../cli/exit.ts';

/** A machine that a module exports. */
export interface Exported {
  readonly name: string;
  readonly id: string;
  /** Whether it is also exported under an earlier name. */
  readonly isAlias: boolean;
  /** Its config as JSON text. */
  readonly definition: string;
}

export const listing = (machines: readonly Exported[]): string =>
  `It exports ${machines.map(({ name, id }) => (name === id ? name : `${name} (id ${id})`)).join(', ')}.`;

/** All of them, or the one that `--machine` names by its export or its id. */
export function chooseMachines(
  file: string,
  machines: readonly Exported[],
  wanted?: string,
): readonly Exported[] {
  if (machines.length === 0)
    throw new UsageError(`${file} exports no XState 5 machine. Export what createMachine() returns.`);
  const once = machines.filter(({ isAlias }) => !isAlias);
  if (wanted === undefined) return once;
  const named = machines.filter(({ name }) => name === wanted);
  const fitting = named.length > 0 ? named : once.filter(({ id }) => id === wanted);
  if (fitting.length > 0) return fitting;
  const guess = didYouMean(
    wanted,
    machines.flatMap(({ name, id }) => [name, id]),
  );
  throw new UsageError(`${file} has no machine called "${wanted}".${guess} ${listing(machines)}`);
}
