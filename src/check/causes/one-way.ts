import { addTo, memoized } from '../../util/lists.ts';
import { after, type Access } from '../rules/access.ts';
import type { Relation } from '../rules/relations.ts';

/** By value, all that it can ever become, itself included. */
function futuresOf(accesses: readonly Access[]): (value: number) => Set<number> {
  const next = new Map<number, Set<number>>();
  for (const access of accesses)
    for (const value of access.from)
      next.set(value, (next.get(value) ?? new Set()).add(after(access, value)));
  return memoized((value: number) => {
    const futures = new Set([value]);
    for (const one of futures) for (const other of next.get(one) ?? []) futures.add(other);
    return futures;
  }, new Map());
}

/** The changes that none of the relations can ever undo. */
export function oneWay(relations: readonly Relation[]): Set<Access> {
  const writes = new Map<number, Access[]>();
  for (const access of new Set(relations.flatMap(({ accesses }) => accesses)))
    if (access.to !== undefined) addTo(writes, access.variable, access);
  return new Set(
    [...writes.values()].flatMap((accesses) => {
      const futures = futuresOf(accesses);
      return accesses.filter((access) => {
        // A rule that writes without looking may find the value there already.
        const changed = access.from.filter((value) => after(access, value) !== value);
        const counted = typeof access.to === 'number' ? changed : access.from;
        return counted.length > 0 && counted.every((value) => !futures(after(access, value)).has(value));
      });
    }),
  );
}
