// Replaces the derived variables of a relation by the stored ones that they stand for, as decision diagrams need. It is
// a small DPLL search: take the case that is forced, else split a variable that several conditions turn on, else try
// each case of one condition. This is where the ways to nest things multiply, so only proofs ask for it.
import { addTo } from '../../util/lists.ts';
import {
  common,
  isCompatible,
  isSubset,
  narrow,
  without,
  type Access,
  type Case,
  type Constraint,
  type Derived,
  type Domains,
  type Values,
} from './access.ts';

/** A constraint on a derived variable that no stored ones account for yet. */
interface Condition {
  readonly derived: Derived;
  /** The cases that are not yet known to be ruled out. */
  readonly cases: readonly Case[];
  /** Those on whose behalf it is asked. To rest on one of them again would be a cycle of holders. */
  readonly ancestors: readonly Derived[];
}

interface Open extends Condition {
  readonly wanted: readonly Case[];
}

type Known = Map<number, Access>;

/** A split must bear on so many conditions to be worth more than trying their cases. */
const LEAST_SHARED = 3;

function assume(
  known: Known,
  constraints: readonly Constraint[],
  ancestors: readonly Derived[],
): Condition[] {
  const conditions: Condition[] = [];
  for (const constraint of constraints) {
    const { variable, derived } = constraint;
    const before = known.get(variable);
    narrow(known, constraint);
    if (derived && known.get(variable) !== before)
      conditions.push({ derived, cases: derived.allCases(), ancestors });
  }
  return conditions;
}

/** Those that may still go either way, the one with fewest ways to hold first. Nothing if one cannot hold. */
function stillOpen(conditions: readonly Condition[], known: Known): Open[] | undefined {
  const open: Open[] = [];
  for (const { derived, cases: earlier, ancestors } of conditions) {
    const from = known.get(derived.number)?.from ?? [];
    const isCyclic = ({ constraints }: Case): boolean =>
      constraints.some((one) => one.derived !== undefined && ancestors.includes(one.derived));
    const cases = earlier.filter(({ constraints }) => isCompatible(constraints, known));
    const wanted = cases.filter((one) => from.includes(one.value) && !isCyclic(one));
    if (wanted.length === 0) return undefined;
    const isMet =
      cases.every(({ value }) => from.includes(value)) || wanted.some((one) => isImplied(one, known));
    if (!isMet) open.push({ derived, cases, ancestors, wanted });
  }
  return open.sort((a, b) => a.wanted.length - b.wanted.length);
}

function isImplied({ constraints }: Case, known: Known): boolean {
  return constraints.every(({ variable, from, derived }) => {
    const own = known.get(variable)?.from;
    return !derived && own !== undefined && isSubset(own, from);
  });
}

/** Both sides of a stored variable on which many conditions turn, if there is one. */
function sharedSplit(open: readonly Open[], known: Known, domains: Domains): Constraint[] | undefined {
  if (open.length < LEAST_SHARED) return undefined;
  const splits = new Map<number, Values[]>();
  for (const { wanted } of open) {
    const own = new Map<number, Values>();
    for (const { variable, from, derived } of wanted.flatMap(({ constraints }) => constraints)) {
      const values = known.get(variable)?.from ?? domains[variable] ?? [];
      if (!derived && common(values, from).length < values.length) own.set(variable, from);
    }
    for (const [variable, from] of own) addTo(splits, variable, from);
  }
  const [variable, froms = []] = [...splits].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  if (variable === undefined || !froms[0] || froms.length < LEAST_SHARED) return undefined;
  const values = known.get(variable)?.from ?? domains[variable] ?? [];
  return [common(values, froms[0]), without(values, froms[0])].map((from) => ({ variable, from }));
}

function* solve(known: Known, conditions: readonly Condition[], domains: Domains): Generator<Access[]> {
  const open = stillOpen(conditions, known);
  if (!open) return;
  const [first, ...rest] = open;
  if (!first) {
    yield [...known.values()].filter(({ derived }) => !derived);
    return;
  }

  const split = first.wanted.length > 1 ? sharedSplit(open, known, domains) : undefined;
  const branches = split?.map((side) => [side]) ?? first.wanted.map(({ constraints }) => constraints);
  for (const constraints of branches) {
    const next = branches.length > 1 ? new Map(known) : known;
    const added = assume(next, constraints, [...first.ancestors, first.derived]);
    yield* solve(next, [...added, ...(split ? open : rest)], domains);
  }
}

/** Lists of accesses to stored variables, which together admit just the states that the given ones do. */
export function expand(given: readonly Access[], domains: Domains): Iterable<readonly Access[]> {
  const conditions = given.filter(({ derived }) => derived);
  if (conditions.length === 0) return [given];
  const known: Known = new Map(given.flatMap((one) => (one.derived ? [] : [[one.variable, one]])));
  return solve(known, assume(known, conditions, []), domains);
}
