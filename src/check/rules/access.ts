// What a relation needs of one variable, and what it writes there.
import { memoized } from '../../util/lists.ts';

/** Values in ascending order. Equal lists are mostly one object, which makes them quick to compare. */
export type Values = readonly number[];

/** By variable number, the values that it might ever have. */
export type Domains = readonly Values[];

/** A variable that no state stores, since its value follows from those of others. See `derivations.ts`. */
export interface Derived {
  /** Above the numbers of the world's variables and of the phase. */
  readonly number: number;
  readonly values: Values;
  /** The stored variables on which it depends. */
  readonly reads: ReadonlySet<number>;
  /** Every state meets some case, and no state meets two with different values. Absent where they are too many. */
  readonly cases: readonly Case[] | undefined;
  /** The cases, however many they are. */
  allCases(): readonly Case[];
  valueIn(state: ArrayLike<number>): number;
}

export interface Case {
  readonly value: number;
  readonly constraints: readonly Constraint[];
}

/** That a variable have one of some values. */
export interface Constraint {
  readonly variable: number;
  readonly from: Values;
  /** Present if that is a derived variable. */
  readonly derived?: Derived | undefined;
}

/** What one run demands of a variable at the start, and does to it. */
export interface Access extends Constraint {
  /** The value at the end: unchanged if absent, or a constant, or a table by the value at the start. */
  readonly to: undefined | number | readonly number[];
}

export const only = (variable: number, value: number, to?: number): Access => ({
  variable,
  from: [value],
  to,
  derived: undefined,
});

export function after({ to }: Access, value: number): number {
  return to === undefined ? value : typeof to === 'number' ? to : (to[value] ?? value);
}

export const domainOf = ({ variable, derived }: Constraint, domains: Domains): Values =>
  derived?.values ?? domains[variable] ?? [];

/** The stored variables that a constraint is about. */
export const variablesIn = ({ variable, derived }: Constraint): Iterable<number> =>
  derived?.reads ?? [variable];

export function admits(constraints: readonly Constraint[], state: ArrayLike<number>): boolean {
  for (let i = 0; i < constraints.length; i++) {
    const { variable, from, derived } = constraints[i] as Constraint;
    const value = derived ? derived.valueIn(state) : (state[variable] as number);
    if (from[0] !== value && (from.length === 1 || !from.includes(value))) return false;
  }
  return true;
}

/** The constraints on stored variables that a state fails. A derived one stands for those of its nearest case. */
export function unmetIn(
  constraints: readonly Constraint[],
  state: ArrayLike<number>,
  passed: readonly Derived[] = [],
): Constraint[] {
  return constraints.flatMap((constraint) => {
    const { from, derived } = constraint;
    if (admits([constraint], state)) return [];
    if (!derived?.cases || passed.length >= DEEPEST_UNMET || passed.includes(derived)) return constraint;
    const ways = derived.cases
      .filter(({ value }) => from.includes(value))
      .map((one) => unmetIn(one.constraints, state, [...passed, derived]));
    return ways.reduce((best, way) => (way.length < best.length ? way : best), ways[0] ?? [constraint]);
  });
}

const DEEPEST_UNMET = 3;

const ids = new WeakMap<readonly number[], string>();

/** Equal for equal values, and quick for a list that has been asked about before. */
export function keyOfValues(values: Access['to']): string {
  if (typeof values !== 'object') return `=${values}`;
  let id = ids.get(values);
  if (id === undefined) {
    // Long counters make long lists, but of few runs.
    id = '';
    for (let i = 0; i < values.length; i++) {
      const value = values[i] as number;
      if (value - 1 !== values[i - 1] || value + 1 !== values[i + 1]) id += `${i}:${value},`;
    }
    ids.set(values, id);
  }
  return id;
}

export const keyOfAccess = ({ variable, from, to }: Access): string =>
  `${variable} ${keyOfValues(from)} ${keyOfValues(to)}`;

/** Equal for the same writes in any order, and empty for none. */
export const keyOfWrites = (writes: readonly Access[]): string =>
  writes
    .map(({ variable, to }) => `${variable}${keyOfValues(to)}`)
    .sort()
    .join(' ');

const NONE: Values = [];

/** The values of one list that are, or are not, in another. It is the first list itself if that loses none. */
function filtering(isKept: boolean): (values: Values, others: Values) => Values {
  const known = memoized((values: Values) =>
    memoized((others: Values) => {
      const set = new Set(others);
      const kept = values.filter((value) => set.has(value) === isKept);
      return kept.length === values.length ? values : kept;
    }),
  );
  return (values, others) => {
    if (values.length === 1) return others.includes(values[0] as number) === isKept ? values : NONE;
    if (isKept && others.length === 1) return values.includes(others[0] as number) ? others : NONE;
    return known(values)(others);
  };
}

export const common = filtering(true);
export const without = filtering(false);

export const isSubset = (values: Values, others: Values): boolean =>
  values.length <= others.length && common(values, others).length === values.length;

/** Whether the constraints could hold together with what is `known`, each variable taken by itself. */
export function isCompatible(
  constraints: readonly Constraint[],
  known: ReadonlyMap<number, Constraint>,
): boolean {
  for (const { variable, from } of constraints) {
    const own = known.get(variable);
    if (own && common(own.from, from).length === 0) return false;
  }
  return true;
}

/** Adds a constraint to what is known, and keeps what is written to its variable. False, and no change, if they contradict. */
export function narrow(known: Map<number, Access>, { variable, from, derived }: Constraint): boolean {
  const own = known.get(variable);
  const both = own ? common(own.from, from) : from;
  if (both.length === 0) return false;
  if (both !== own?.from) known.set(variable, { variable, from: both, to: own?.to, derived });
  return true;
}

let lastNumber = 0;

/** The goal that some case be met, as a derived variable of its own. With `isMet`, the cases only guide the search. */
export function anyOf(
  ways: readonly (readonly Constraint[])[],
  isMet = (state: ArrayLike<number>): boolean => ways.some((constraints) => admits(constraints, state)),
): Constraint {
  const cases = ways.map((constraints) => ({ value: 1, constraints }));
  const number = --lastNumber;
  const valueIn = (state: ArrayLike<number>): number => Number(isMet(state));
  return {
    variable: number,
    from: [1],
    derived: { number, values: [0, 1], reads: new Set(), cases, allCases: () => cases, valueIn },
  };
}
