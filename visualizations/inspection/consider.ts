import type { StateValue } from 'xstate';
import { activeStates, inAskingOrder, lineage, stateAt, transitionsOf } from '../chart/chart.ts';
import type { Chart, ChartTransition } from '../chart/chart.ts';
import type { Answer, Considered } from './protocol.ts';

/** Whether a transition is for this type of event. The empty type stands for no event, and asks `always`. */
export function hears({ event }: ChartTransition, type: string): boolean {
  if (event === type) return true;
  if (type === '') return false;
  return event === '*' || (event.endsWith('.*') && `${type}.`.startsWith(event.slice(0, -1)));
}

/** For each innermost state, the transitions that XState asks in turn until one is enabled. */
function queues(chart: Chart, active: readonly number[], type: string): ChartTransition[][] {
  return active
    .filter((state) => !stateAt(chart, state).children.some((child) => active.includes(child)))
    .map((leaf) =>
      lineage(chart, leaf).flatMap((state) =>
        inAskingOrder(transitionsOf(chart, state).filter((transition) => hears(transition, type))),
      ),
    );
}

function verdict({ index, guard }: ChartTransition, taken: Considered['taken'], result: Answer['result']): Considered {
  return { transition: index, taken, guard: guard === undefined ? undefined : { words: guard, result, parts: [] } };
}

/** Works out every guard's answer from which transitions were taken: those asked earlier must have said no. */
export function considerKnowing(chart: Chart, from: StateValue, type: string, taken: readonly number[]): Considered[] {
  const found = new Map<number, Considered>();
  const asked = queues(chart, activeStates(chart, from), type);
  for (const queue of asked) {
    const winner = queue.findIndex(({ index, guard }) => taken.includes(index) || guard === undefined);
    queue.forEach((transition, place) => {
      const { index, source } = transition;
      if (taken.includes(index)) found.set(index, verdict(transition, true, 'true'));
      else if (found.has(index)) return;
      else if (winner !== -1 && place >= winner) found.set(index, verdict(transition, false, 'not asked'));
      else {
        // In parallel regions a transition can be enabled and still lose to one that leaves its source.
        const rivals = taken.filter((other) => !queue.some((each) => each.index === other));
        const isOutrun = rivals.some((other) => mayConflict(chart, source, transition, other));
        found.set(index, verdict(transition, false, isOutrun ? 'unknown' : 'false'));
      }
    });
  }
  return [...found.values()];
}

function mayConflict(chart: Chart, source: number, mine: ChartTransition, other: number): boolean {
  const rival = chart.transitions[other];
  if (!rival || rival.targets.length === 0 || mine.targets.length === 0) return false;
  const reaches = (from: number, targets: readonly number[], state: number): boolean => {
    const domain = lineage(chart, from).find((outer) => targets.every((to) => lineage(chart, to).includes(outer)));
    return lineage(chart, state).includes(domain ?? 0);
  };
  return reaches(rival.source, rival.targets, source) || reaches(source, mine.targets, rival.source);
}

/** The `always` transitions that lead from a transition's targets to the states now active, if any do. */
function routeTo(chart: Chart, after: readonly number[], { targets }: ChartTransition, hops = 4): ChartTransition[] | undefined {
  const resolved = targets.map((target) => {
    const { kind, parent = 0 } = stateAt(chart, target);
    return kind.endsWith('history') ? parent : target;
  });
  if (resolved.every((target) => after.includes(target))) return [];
  if (hops === 0) return undefined;
  const entered = (state: number | undefined): number[] =>
    state === undefined ? [] : [state, ...entered(stateAt(chart, state).initial)];
  const onward = resolved.flatMap(entered).flatMap((state) => transitionsOf(chart, state));
  for (const next of onward.filter((each) => each.trigger === 'always' && each.targets.length > 0).slice(0, 6)) {
    const rest = routeTo(chart, after, next, hops - 1);
    if (rest) return [next, ...rest];
  }
  return undefined;
}

/** For an app that reports only its states: no guard's answer is known, and the transition is inferred. */
export function considerGuessing(chart: Chart, from: StateValue, type: string, to: StateValue): Considered[] {
  const [before, after] = [activeStates(chart, from), activeStates(chart, to)];
  const found = new Map<number, Considered>();
  for (const queue of queues(chart, before, type)) {
    const lastResort = queue.findIndex(({ guard }) => guard === undefined);
    const open = lastResort === -1 ? queue : queue.slice(0, lastResort + 1);
    const leaf = before.findLast((state) => lineage(chart, state).includes(queue[0]?.source ?? 0)) ?? 0;
    const hasStayed = after.includes(leaf);
    const fitting = open.filter((each) => (each.targets.length === 0 ? hasStayed : routeTo(chart, after, each)));
    // An unguarded transition with no rival was taken, wherever raised events then led.
    const likely = open.length === 1 && lastResort === 0 ? open : fitting;
    const isCertain = likely.length === 1 && (lastResort !== -1 || !hasStayed);
    for (const transition of queue) {
      if (found.get(transition.index)?.taken) continue;
      const taken = likely.includes(transition) && (isCertain || 'perhaps');
      found.set(transition.index, verdict(transition, taken, open.includes(transition) ? 'unknown' : 'not asked'));
      if (taken !== true) continue;
      for (const hop of routeTo(chart, after, transition) ?? []) found.set(hop.index, verdict(hop, true, 'unknown'));
    }
  }
  return [...found.values()];
}
