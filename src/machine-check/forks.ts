// The sets of transitions that an event can enable, with each guard a fork.
// For `GO: [{ guard, target: 'a' }, 'b']` there are two: the first transition, or the second.
import { hears, inAskingOrder } from '../statechart/order.ts';
import { stateAt, transitionsOf } from '../statechart/statechart.ts';
import { memoized } from '../util/lists.ts';
import type { Configuration, Stepper } from './microstep.ts';
import type { Outline, OutlineTransition } from './outline.ts';

export type Enabled = readonly OutlineTransition[];

/** Each transition up to the first with no guard, or if all have guards, none as well. */
function firstOf(asked: readonly OutlineTransition[]): Enabled[] {
  const last = asked.findIndex(({ isGuarded }) => !isGuarded);
  const alone = (last < 0 ? asked : asked.slice(0, last + 1)).map((each) => [each]);
  return last < 0 ? [...alone, []] : alone;
}

/** Puts the regions' forks together. Each region's are made afresh for each use, since there can be very many. */
export type Combine = (regions: readonly (() => Iterable<Enabled>)[]) => Iterable<Enabled>;

export const everyCombination: Combine = function* ([first, ...rest]) {
  if (!first) yield [];
  else for (const head of first()) for (const tail of everyCombination(rest)) yield [...head, ...tail];
};

/** Every region's first fork, then every region's second, and so on: each fork is tried, but not with each other. */
export const sideBySide: Combine = (regions) => {
  const lists = regions.map((forks) => [...forks()]);
  const length = Math.max(1, ...lists.map((list) => list.length));
  return Array.from({ length }, (_, place) => lists.flatMap((list) => list[place] ?? list.at(-1) ?? []));
};

function askedAt(chart: Outline, state: number, type: string): OutlineTransition[] {
  const hearing = transitionsOf(chart, state).filter((each) => hears(each, type));
  const exact = hearing.filter(({ event }) => event === type);
  return chart.exactHidesWildcards && exact.length > 0 ? exact : inAskingOrder(hearing);
}

const askedOf = memoized((chart: Outline) =>
  memoized((type: string) => chart.states.map(({ index }) => askedAt(chart, index, type)), new Map()),
);

const heardBy = (chart: Outline, state: number, type: string): OutlineTransition[] =>
  askedOf(chart)(type)[state] ?? [];

/** A state is asked only if nothing inside it has answered. */
export function forksOn(
  stepper: Stepper,
  { active }: Configuration,
  type: string,
  combine: Combine,
): Iterable<Enabled> {
  const { chart } = stepper;
  const hearing = active.filter((state) => heardBy(chart, state, type).length > 0);
  const involved = new Set(hearing.flatMap((state) => [state, ...stepper.ancestorsOf(state)]));
  function* ask(state: number): Generator<Enabled> {
    const children = stateAt(chart, state).children.filter((child) => involved.has(child));
    for (const below of combine(children.map((child) => () => ask(child))))
      if (below.length > 0) yield below;
      else yield* firstOf(heardBy(chart, state, type));
  }
  return ask(0);
}

/** Each innermost state looks for an `always` of its own or of an ancestor. */
const alwaysAsked = (stepper: Stepper, { active }: Configuration): OutlineTransition[][] =>
  active
    .filter((state) => stepper.isLeaf(state))
    .map((leaf) => [leaf, ...stepper.ancestorsOf(leaf)].flatMap((state) => heardBy(stepper.chart, state, '')))
    .filter(({ length }) => length > 0);

export const forksOfAlways = (stepper: Stepper, from: Configuration, combine: Combine): Iterable<Enabled> =>
  combine(alwaysAsked(stepper, from).map((asked) => () => firstOf(asked)));

/** Whether no guard has to give two regions different answers for these `always` to be enabled. */
export function isConsistent(stepper: Stepper, from: Configuration, enabled: Enabled): boolean {
  const firsts = alwaysAsked(stepper, from).flatMap(
    (asked) => asked.find((each) => !each.isGuarded || enabled.includes(each)) ?? [],
  );
  return firsts.length === enabled.length && firsts.every((each, place) => each === enabled[place]);
}
