// A selected state or transition, and the ways in and out of a state.
import type { Chart, ChartTransition } from '../../../src/statechart/chart.ts';
import { hears, inAskingOrder } from '../../../src/statechart/order.ts';
import {
  commonAncestor,
  domainOf,
  enteredBy,
  isBelow,
  isHistory,
  isWithin,
  lineage,
  regionsOf,
  stateAt,
  transitionAt,
  transitionsOf,
} from '../../../src/statechart/statechart.ts';

export interface Part {
  readonly kind: 'state' | 'transition';
  readonly index: number;
}

export const statePart = (index: number): Part => ({ kind: 'state', index });
export const transitionPart = (index: number): Part => ({ kind: 'transition', index });

export interface Ways {
  /** Those that enter it: by name, by a state inside it, by default, or through a history state that may remember it. */
  readonly inward: readonly ChartTransition[];
  readonly own: readonly ChartTransition[];
  /** Those of the states around it, the nearest first. */
  readonly inherited: readonly ChartTransition[];
  /** Those of the states inside it that lead out of it. */
  readonly fromInside: readonly ChartTransition[];
  /** Those of the regions parallel to it that leave the whole parallel state, and so this one too. */
  readonly fromOtherRegions: readonly ChartTransition[];
}

/** Whether `history` is a history state, and entering it can enter `state`. */
function mayRestore(chart: Chart, history: number, state: number): boolean {
  const { kind, parent = 0 } = stateAt(chart, history);
  if (kind === 'deep history') return isBelow(chart, state, parent) && !isHistory(stateAt(chart, state));
  return kind === 'history' && enteredBy(chart, regionsOf(chart, parent), parent).has(state);
}

function enters(chart: Chart, transition: ChartTransition, state: number): boolean {
  const { targets } = transition;
  if (targets.includes(state)) return true;
  if (targets.length === 0) return false;
  const domain = domainOf(chart, transition);
  if (!isBelow(chart, state, domain)) return false;
  return [...enteredBy(chart, targets, domain)].some(
    (each) => each === state || mayRestore(chart, each, state),
  );
}

function exitsFromOtherRegion(chart: Chart, transition: ChartTransition, state: number): boolean {
  const { source, targets } = transition;
  const shared = commonAncestor(chart, source, state);
  const isAlongside = stateAt(chart, shared).kind === 'parallel' && shared !== source && shared !== state;
  return isAlongside && targets.length > 0 && isBelow(chart, state, domainOf(chart, transition));
}

export function waysOf(chart: Chart, state: number): Ways {
  const inward = chart.transitions.filter((transition) => enters(chart, transition, state));
  // It is never active, so nothing leaves it.
  if (isHistory(stateAt(chart, state)))
    return { inward, own: [], inherited: [], fromInside: [], fromOtherRegions: [] };
  const [own = [], ...outer] = lineage(chart, state).map((each) => inAskingOrder(transitionsOf(chart, each)));
  const leaves = ({ source, targets }: ChartTransition): boolean =>
    isBelow(chart, source, state) && targets.some((target) => !isWithin(chart, target, state));
  return {
    inward,
    own,
    inherited: outer.flat(),
    fromInside: chart.transitions.filter(leaves),
    fromOtherRegions: chart.transitions.filter((transition) =>
      exitsFromOtherRegion(chart, transition, state),
    ),
  };
}

/** The unguarded transition that takes the event first, so that this one is never asked in the selected state. */
export function overriderOf(
  { own, inherited }: Ways,
  transition: ChartTransition,
): ChartTransition | undefined {
  const asked = [...own, ...inherited];
  // Each region looks for `always` on its own, so an outer one may still be asked.
  const comesFirst = (other: ChartTransition): boolean =>
    hears(other, transition.event) && (transition.event !== '' || other.source === transition.source);
  return asked
    .slice(0, Math.max(0, asked.indexOf(transition)))
    .find((other) => other.guard === undefined && other.route === undefined && comesFirst(other));
}

/** The states that must be open for a part to be seen. */
export function statesAround(chart: Chart, { kind, index }: Part): number[] {
  return kind === 'state'
    ? lineage(chart, index).slice(1)
    : lineage(chart, transitionAt(chart, index).source);
}

export type Light = 'selected' | 'in' | 'out';

export interface Lights {
  readonly states: ReadonlyMap<number, Light>;
  readonly transitions: ReadonlyMap<number, Light>;
}

/** A part, its ways in and out, and the states at their other ends. A hidden state lights the one that hides it. */
export function lightsOf(chart: Chart, part: Part, collapsed: ReadonlySet<number>): Lights {
  const [states, transitions] = [new Map<number, Light>(), new Map<number, Light>()];
  function light(state: number, how: Light): void {
    const shown = lineage(chart, state).findLast((outer) => collapsed.has(outer)) ?? state;
    const isAround = part.kind === 'state' && isBelow(chart, part.index, shown) && !collapsed.has(shown);
    if (!isAround) states.set(shown, how);
  }
  if (part.kind === 'transition') {
    const { source, targets } = transitionAt(chart, part.index);
    light(source, 'in');
    for (const target of targets) light(target, 'out');
    return { states, transitions: transitions.set(part.index, 'selected') };
  }
  const ways = waysOf(chart, part.index);
  for (const { index, source } of ways.inward) {
    transitions.set(index, 'in');
    light(source, 'in');
  }
  const outward = [...ways.own, ...ways.inherited, ...ways.fromInside, ...ways.fromOtherRegions];
  for (const { index, targets } of outward.filter((each) => !overriderOf(ways, each))) {
    transitions.set(index, 'out');
    for (const target of targets) light(target, 'out');
  }
  light(part.index, 'selected');
  return { states, transitions };
}
