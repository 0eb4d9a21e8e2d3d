// Fewer relations for the same moves. A run asks its questions in turn, and so tells apart much that comes to the same.
import { addTo, memoized } from '../../util/lists.ts';
import type { Budget } from '../common/budget.ts';
import { domainOf, keyOfValues, type Access, type Domains } from './access.ts';
import type { Relation } from './relations.ts';

/** Equal for relations that do the same. */
export function outcomeOf({ phase, room, accesses, observations }: Relation): string {
  const writes = accesses
    .filter(({ to }) => to !== undefined)
    .map(({ variable, to }) => `${variable}=${keyOfValues(to)}`);
  return `${phase} ${room} ${writes.sort().join(' ')} ${observations.join()}`;
}

const unionsIn = memoized<readonly number[], Map<string, readonly number[]>>(() => new Map());

/** A long counter has long lists, and the same few are joined over and over. */
function unionOf(lists: readonly (readonly number[])[], all: readonly number[]): readonly number[] {
  const known = unionsIn(all);
  const key = [...new Set(lists.map(keyOfValues))].join(' ');
  let union = known.get(key);
  if (!union) {
    const values = new Set(lists.flat());
    known.set(key, (union = values.size === all.length ? all : all.filter((value) => values.has(value))));
  }
  return union;
}

/** The first, widened until it admits all that any of them does. They must have one outcome. */
function hullOf([first, ...rest]: readonly [Relation, ...Relation[]], domains: Domains): Relation {
  const accesses = first.accesses.flatMap((access): Access | [] => {
    const all = domainOf(access, domains);
    const others = rest.map(
      (other) => other.accesses.find(({ variable }) => variable === access.variable)?.from ?? all,
    );
    if (others.every((from) => from === access.from)) return access;
    const from = unionOf([access.from, ...others], all);
    return from === all && access.to === undefined ? [] : { ...access, from };
  });
  return { ...first, accesses };
}

function groupsOf<T>(items: readonly T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return [...groups.values()] as [T, ...T[]][];
}

/** Joins any that differ only in what they ask of one variable, until none do. */
function joined(relations: readonly Relation[], domains: Domains): Relation[] {
  const columns = new Map<number, number>();
  for (const { accesses } of relations)
    for (const { variable } of accesses) columns.set(variable, columns.get(variable) ?? columns.size);
  const codes = new Map<string, number>();
  const codeOf = memoized<string, number>(() => codes.size + 1, codes);
  /** `text` has a letter for what is asked of each variable. */
  function rowOf(relation: Relation): { relation: Relation; text: string } {
    const letters = Array<number>(columns.size).fill(0);
    for (const { variable, from } of relation.accesses)
      letters[columns.get(variable) ?? 0] = codeOf(keyOfValues(from));
    return { relation, text: String.fromCharCode(...letters) };
  }
  let rows = relations.map(rowOf);
  for (let size = Infinity; rows.length > 1 && rows.length < size;) {
    size = rows.length;
    // What was asked last was split last, so it is the first to be joined up again.
    for (let column = columns.size - 1; column >= 0; column--) {
      if (rows.every(({ text }) => text[column] === rows[0]?.text[column])) continue;
      rows = groupsOf(rows, ({ text }) => text.slice(0, column) + text.slice(column + 1)).map(
        ([first, ...rest]) =>
          rest.length === 0
            ? first
            : rowOf(hullOf([first.relation, ...rest.map(({ relation }) => relation)], domains)),
      );
    }
  }
  return rows.map(({ relation }) => relation);
}

/** The relations of one command or phase, in fewer that allow exactly the same. */
export function merged(
  relations: readonly Relation[],
  domains: Domains,
  budget: Budget,
): readonly Relation[] {
  if (relations.length < 2) return relations;
  const alike = groupsOf(
    relations,
    (one) => `${outcomeOf(one)} ${one.isChance} ${one.odds} ${one.isDoubtful}`,
  );
  return alike.flatMap((group) => {
    budget.spend(relations.length, 10 * group.length);
    return group.length > 1 ? joined(group, domains) : group;
  });
}
