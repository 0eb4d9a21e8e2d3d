// The sets of transitions that an event can enable, with each guard a fork.
// For `GO: [{ guard, target: 'a' }, 'b']` there are two: the first transition, or the second.
import { hears, inAskingOrder } from '../statechart/order.ts';
import { stateAt, transitionsOf } from '../statechart/statechart.ts';
import type { Configuration, Stepper } from './microstep.ts';
import type { Outline, OutlineTransition } from './outline.ts';

export type Enabled = readonly OutlineTransition[];

/** Each transition up to the first with no guard, or if all have guards, none as well. */
function firstOf(asked: readonly OutlineTransition[]): Enabled[] {
  const last = asked.findIndex(({ isGuarded }) => !isGuarded);
  const alone = (last < 0 ? asked : asked.slice(0, last + 1)).map((each) => [each]);
  return last < 0 ? [...alone, []] : alone;
}

/** One fork from each list, in every combination. It is lazy, since there can be very many. */
function* combinations(lists: readonly (() => Iterable<Enabled>)[]): Generator<Enabled> {
  const [first, ...rest] = lists;
  if (!first) yield [];
  else for (const head of first()) for (const tail of combinations(rest)) yield [...head, ...tail];
}

const heardBy = (chart: Outline, state: number, type: string): OutlineTransition[] =>
  inAskingOrder(transitionsOf(chart, state).filter((each) => hears(each, type)));

/** A state is asked only if nothing inside it has answered. */
export function forksOn(stepper: Stepper, { active }: Configuration, type: string): Iterable<Enabled> {
  const { chart } = stepper;
  const hearing = active.filter((state) => transitionsOf(chart, state).some((each) => hears(each, type)));
  const involved = new Set(hearing.flatMap((state) => [state, ...stepper.ancestorsOf(state)]));
  function* ask(state: number): Generator<Enabled> {
    const children = stateAt(chart, state).children.filter((child) => involved.has(child));
    for (const below of combinations(children.map((child) => () => ask(child))))
      if (below.length > 0) yield below;
      else yield* firstOf(heardBy(chart, state, type));
  }
  return ask(0);
}

/** Each innermost state looks for an `always` of its own or of an ancestor. */
export function forksOfAlways(stepper: Stepper, { active }: Configuration): Iterable<Enabled> {
  const asked = active
    .filter((state) => stepper.isLeaf(state))
    .map((leaf) =>
      [leaf, ...stepper.ancestorsOf(leaf)].flatMap((state) => heardBy(stepper.chart, state, '')),
    );
  return combinations(asked.filter(({ length }) => length > 0).map((each) => () => firstOf(each)));
}
