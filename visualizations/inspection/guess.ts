import type { StateValue } from 'xstate';
import { activeStates } from '../../src/statechart/configurations.ts';
import { askInOrder, mayConflict } from '../../src/statechart/order.ts';
import { isWithin, stateAt, transitionsOf } from '../../src/statechart/statechart.ts';
import type { Chart, ChartTransition } from '../chart/chart.ts';
import { verdict } from './consider.ts';
import type { Considered } from './protocol.ts';

/** The `always` transitions that lead from a transition's targets to the states now active, if any do. */
function routeTo(
  chart: Chart,
  after: readonly number[],
  { targets }: ChartTransition,
  hops = 4,
): ChartTransition[] | undefined {
  const resolved = targets.map((target) => {
    const { kind, parent = 0 } = stateAt(chart, target);
    return kind.endsWith('history') ? parent : target;
  });
  if (resolved.every((target) => after.includes(target))) return [];
  if (hops === 0) return undefined;
  const entered = (state: number | undefined): number[] =>
    state === undefined ? [] : [state, ...entered(stateAt(chart, state).initial)];
  const onward = resolved.flatMap(entered).flatMap((state) => transitionsOf(chart, state));
  for (const next of onward
    .filter((each) => each.trigger === 'always' && each.targets.length > 0)
    .slice(0, 6)) {
    const rest = routeTo(chart, after, next, hops - 1);
    if (rest) return [next, ...rest];
  }
  return undefined;
}

/** For an app that reports only its states: no guard's answer is known, and what was taken is inferred. */
export function guess(chart: Chart, from: StateValue, type: string, to: StateValue): Considered[] {
  const [before, after] = [activeStates(chart, from), activeStates(chart, to)];
  const listed: ChartTransition[] = [];
  const open: ChartTransition[] = [];
  askInOrder(chart, before, type, (transition, isAsked) => {
    listed.push(transition);
    if (isAsked) open.push(transition);
    return transition.guard === undefined;
  });

  const hasStayed = (outer: number): boolean =>
    before.every((state) => after.includes(state) || !isWithin(chart, state, outer));
  const isAlone = open.length === 1 && open[0]?.guard === undefined;
  // A lone transition with no guard was taken, wherever raised events then led.
  const fitting = open.filter(
    (each) =>
      isAlone ||
      (each.targets.length === 0
        ? after.includes(each.source) && (hasStayed(each.source) || isParted(each))
        : routeTo(chart, after, each)),
  );
  function isParted({ source }: ChartTransition): boolean {
    return open.some(
      (other) => !isWithin(chart, other.source, source) && !isWithin(chart, source, other.source),
    );
  }
  const areRivals = (a: ChartTransition, b: ChartTransition): boolean =>
    isWithin(chart, a.source, b.source) || isWithin(chart, b.source, a.source) || mayConflict(chart, a, b);
  const isCertain = (each: ChartTransition): boolean =>
    !fitting.some((other) => other !== each && areRivals(each, other)) &&
    (each.guard === undefined || !hasStayed(each.source));

  return listed.flatMap((each) => {
    const taken = fitting.includes(each) && (isCertain(each) || 'perhaps');
    const hops = taken === true ? (routeTo(chart, after, each) ?? []) : [];
    return [
      verdict(each, taken, open.includes(each) ? 'unknown' : 'not asked'),
      ...hops.map((hop) => verdict(hop, true, 'unknown')),
    ];
  });
}
