// Makes the cases of a derived variable as few and as wide as they can be, as the EXPAND step of Espresso does.
//
// `[lit, open]` is false "where not lit", and "where lit and not open". The second case does not need its "lit", since
// no case for true is met without "open". Widened, the cases are the same whichever way round the guard was written.
import {
  common,
  domainOf,
  isSubset,
  without,
  type Case,
  type Constraint,
  type Domains,
  type Values,
} from './access.ts';

const on = (constraints: readonly Constraint[], variable: number): Values | undefined =>
  constraints.find((one) => one.variable === variable)?.from;

/** Whether every state that meets the second meets the first. */
const covers = (wide: readonly Constraint[], narrow: readonly Constraint[]): boolean =>
  wide.every(({ variable, from }) => {
    const own = on(narrow, variable);
    return own !== undefined && isSubset(own, from);
  });

const keepsApart = ({ variable, from }: Constraint, other: Case): boolean =>
  common(from, on(other.constraints, variable) ?? from).length === 0;

/** Each constraint in turn need only shut out the rivals that no other constraint does. */
function widened({ value, constraints }: Case, rivals: readonly Case[], domains: Domains): Case {
  let kept = constraints;
  for (const constraint of constraints) {
    const others = kept.filter((one) => one !== constraint);
    const all = domainOf(constraint, domains);
    let from = all;
    for (const rival of rivals) {
      if (others.some((other) => keepsApart(other, rival))) continue;
      // A rival that it never shut out is one that only the meaning of a derived variable rules out.
      from = keepsApart(constraint, rival)
        ? without(from, on(rival.constraints, constraint.variable) ?? [])
        : constraint.from;
      if (from.length === constraint.from.length) break;
    }
    const { variable, derived } = constraint;
    kept = from.length === all.length ? others : [...others, { variable, from, derived }];
  }
  return { value, constraints: kept };
}

export function primesOf(cases: readonly Case[], domains: Domains): Case[] {
  const primes: Case[] = [];
  for (const one of cases) {
    if (primes.some(({ value, constraints }) => value === one.value && covers(constraints, one.constraints)))
      continue;
    primes.push(
      widened(
        one,
        cases.filter(({ value }) => value !== one.value),
        domains,
      ),
    );
  }
  return primes;
}
