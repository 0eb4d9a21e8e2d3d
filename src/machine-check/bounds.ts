// What the chart alone rules out, with no search: each answer allows all that the machine can do, and perhaps more.
// They let the search stop early, and they hold where a machine has too many configurations to visit.
import {
  domainOf,
  enteredBy,
  isBelow,
  isHistory,
  isWithin,
  lineage,
  regionsOf,
  stateAt,
  transitionsOf,
} from '../statechart/statechart.ts';
import type { Outline, OutlineTransition } from './outline.ts';

/** The earlier transition with no guard that is always taken in this one's place. */
export const shadowOf = (chart: Outline, later: OutlineTransition): OutlineTransition | undefined =>
  transitionsOf(chart, later.source).find(
    ({ event, rank, isGuarded }) => event === later.event && rank < later.rank && !isGuarded,
  );

const allWithin = (chart: Outline, outer: number): number[] =>
  chart.states.map(({ index }) => index).filter((state) => isWithin(chart, state, outer));

/** A state that is targeted, or has its children entered afresh around a target, enters its defaults. */
function mayEnter(chart: Outline, targets: readonly number[]): number[] {
  return [...enteredBy(chart, targets)].flatMap((index) => {
    const state = stateAt(chart, index);
    return isHistory(state) ? allWithin(chart, state.parent ?? 0) : index;
  });
}

export interface Bounds {
  /** No other state is ever entered. */
  readonly states: ReadonlySet<number>;
  /** No other transition is ever taken. */
  readonly transitions: readonly OutlineTransition[];
}

export function boundsOf(chart: Outline): Bounds {
  const states = new Set(mayEnter(chart, [0]));
  const canComplete = (state: number): boolean =>
    stateAt(chart, state).kind === 'parallel'
      ? regionsOf(chart, state).every(
          (region) => stateAt(chart, region).kind === 'final' || canComplete(region),
        )
      : regionsOf(chart, state).some((child) => stateAt(chart, child).kind === 'final' && states.has(child));
  const waiting = new Set(chart.transitions.filter((each) => !shadowOf(chart, each)));
  const transitions: OutlineTransition[] = [];
  for (let known = -1; known < transitions.length;) {
    known = transitions.length;
    for (const each of waiting) {
      if (!states.has(each.source) || (each.trigger === 'done' && !canComplete(each.source))) continue;
      waiting.delete(each);
      transitions.push(each);
      for (const state of mayEnter(chart, each.targets)) states.add(state);
    }
  }
  return { states, transitions };
}

/** Whether some transition might end with this state no longer active. */
export function mayBeLeft(chart: Outline, { transitions }: Bounds, state: number): boolean {
  const canBeActiveWith = (other: number): boolean => {
    const shared = lineage(chart, state).find((outer) => isWithin(chart, other, outer)) ?? 0;
    return shared === state || shared === other || stateAt(chart, shared).kind === 'parallel';
  };
  return transitions.some((each) => {
    const { source, targets } = each;
    if (targets.length === 0 || !canBeActiveWith(source)) return false;
    // Where a history state leads depends on what it remembers.
    const entered = enteredBy(chart, targets);
    if ([...entered].some((target) => isHistory(stateAt(chart, target)))) return true;
    return isBelow(chart, state, domainOf(chart, each)) && !entered.has(state);
  });
}

/** The `always` transitions that might be in a loop that no guard can end. */
export function mayLoop(chart: Outline, { transitions }: Bounds): OutlineTransition[] {
  const always = transitions.filter(({ trigger }) => trigger === 'always');
  const restless = new Set(always.filter(({ isGuarded }) => !isGuarded).map(({ source }) => source));
  const next = new Map(always.map((each) => [each, mayEnter(chart, each.targets)]));
  const goesOn = (each: OutlineTransition): boolean =>
    each.targets.length === 0
      ? each.effects.some(({ kind }) => kind === 'change')
      : (next.get(each) ?? []).some((state) => restless.has(state));
  for (let known = Infinity; restless.size < known;) {
    known = restless.size;
    for (const each of always) if (!goesOn(each)) restless.delete(each.source);
  }
  return always.filter(({ source }) => restless.has(source));
}
