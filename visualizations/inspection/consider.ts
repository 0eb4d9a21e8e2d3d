import type { StateValue } from 'xstate';
import {
  activeStates,
  hears,
  inAskingOrder,
  isWithin,
  lineage,
  stateAt,
  transitionAt,
  transitionsOf,
} from '../chart/chart.ts';
import type { Chart, ChartTransition } from '../chart/chart.ts';
import type { Answer, Considered } from './protocol.ts';

/** A state's transitions for one type of event, in the order in which they are asked. */
export const candidates = (chart: Chart, state: number, type: string): ChartTransition[] =>
  inAskingOrder(transitionsOf(chart, state).filter((transition) => hears(transition, type)));

export function verdict(
  { index, guard }: ChartTransition,
  taken: Considered['taken'],
  result: Answer['result'],
): Considered {
  return {
    transition: index,
    taken,
    guard: guard === undefined ? undefined : { words: guard, result, parts: [] },
  };
}

/** Whether both would leave some state, so that only one of them can be taken. */
export function mayConflict(chart: Chart, a: ChartTransition, b: ChartTransition): boolean {
  if (a.targets.length === 0 || b.targets.length === 0) return false;
  const domain = ({ source, targets, reenter }: ChartTransition): number =>
    lineage(chart, source).find((outer) =>
      outer === source
        ? !reenter && targets.every((to) => isWithin(chart, to, outer))
        : stateAt(chart, outer).kind === 'compound' &&
          targets.every((to) => to !== outer && isWithin(chart, to, outer)),
    ) ?? 0;
  return isWithin(chart, domain(a), domain(b)) || isWithin(chart, domain(b), domain(a));
}

/** Works out every guard's answer from which transitions were taken: those asked earlier must have said no. */
export function consider(
  chart: Chart,
  from: StateValue,
  type: string,
  taken: readonly number[],
): Considered[] {
  const active = activeStates(chart, from);
  const found: Considered[] = [];

  /** Asks a state's children, then the state itself, and tells whether any of them had a transition. */
  function ask(state: number): boolean {
    const below = stateAt(chart, state)
      .children.filter((child) => active.includes(child))
      .map(ask);
    // An event stops rising when any region answers it, but each region looks for `always` on its own.
    let isAnswered = type === '' ? below.length > 0 && !below.includes(false) : below.includes(true);
    let isSure = true;
    const own = candidates(chart, state, type);
    const rivals = taken.map((index) => transitionAt(chart, index));
    // A transition can be enabled and still lose to one in another region, which hides what its guard said.
    const isContested = !rivals.some(({ source }) => isWithin(chart, state, source));
    for (const transition of own) {
      if (taken.includes(transition.index)) found.push(verdict(transition, true, 'true'));
      else if (isAnswered) found.push(verdict(transition, false, 'not asked'));
      else {
        if (isContested && rivals.some((rival) => mayConflict(chart, transition, rival))) isSure = false;
        found.push(verdict(transition, false, isSure ? 'false' : 'unknown'));
      }
      isAnswered ||= taken.includes(transition.index) || transition.guard === undefined;
    }
    return isAnswered;
  }
  ask(0);
  return found;
}
