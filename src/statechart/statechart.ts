// One model of any statechart, for playing puzzles, checking files, drawing and inspection.

/** States and transitions refer to each other by their places in the chart's two lists. */
export interface State {
  readonly index: number;
  readonly key: string;
  /** The keys that lead to it from the root. */
  readonly path: readonly string[];
  /** Its own, or the one that XState gives it. */
  readonly id: string;
  readonly kind: 'atomic' | 'compound' | 'parallel' | 'final' | 'history' | 'deep history';
  readonly parent?: number;
  readonly children: readonly number[];
  /** The child that a compound state starts in. */
  readonly initial?: number;
  /** Where a history state leads before it remembers anything, if it says. Several are in parallel regions. */
  readonly defaults?: readonly number[];
  readonly transitions: readonly number[];
}

export interface Transition {
  readonly index: number;
  readonly source: number;
  /** Empty if it only runs actions. */
  readonly targets: readonly number[];
  readonly trigger: 'event' | 'always' | 'after' | 'done';
  /** The event type or wildcard that XState matches. Empty for `always`. */
  readonly event: string;
  /** For an event like `a.*` in XState 4, where that is no wildcard. */
  readonly isLiteral?: true;
  /** The trigger as people say it: `after 2 s`. */
  readonly label: string;
  /** Its place among its source's transitions for the same event. */
  readonly rank: number;
  /** Milliseconds, or the name of a delay. */
  readonly delay?: number | string;
  /** For a state's `route`: what the event's `to` must be. */
  readonly route?: string;
  readonly reenter: boolean;
}

/** The first state is the root, and parents come before their children. */
export interface Statechart<S extends State = State, T extends Transition = Transition> {
  readonly id: string;
  readonly states: readonly S[];
  readonly transitions: readonly T[];
}

function partAt<Part>(parts: readonly Part[], index: number): Part {
  const part = parts[index];
  if (part === undefined) throw new RangeError(`The chart has no part ${index}.`);
  return part;
}

export const stateAt = <S extends State>(chart: Statechart<S>, index: number): S =>
  partAt(chart.states, index);
export const transitionAt = <T extends Transition>(chart: Statechart<State, T>, index: number): T =>
  partAt(chart.transitions, index);
export const transitionsOf = <T extends Transition>(chart: Statechart<State, T>, state: number): T[] =>
  stateAt(chart, state).transitions.map((index) => transitionAt(chart, index));

export const isHistory = ({ kind }: State): boolean => kind === 'history' || kind === 'deep history';

export const stateName = (chart: Statechart, index: number): string =>
  stateAt(chart, index).path.join('.') || chart.id;

/** A state, then its parent, and so on up to the root. */
export function lineage(chart: Statechart, index: number): number[] {
  const { parent } = stateAt(chart, index);
  return parent === undefined ? [index] : [index, ...lineage(chart, parent)];
}

export const isWithin = (chart: Statechart, inner: number, outer: number): boolean =>
  lineage(chart, inner).includes(outer);

export const isBelow = (chart: Statechart, inner: number, outer: number): boolean =>
  inner !== outer && isWithin(chart, inner, outer);

/** The innermost state that is, or holds, each of these. */
export const commonAncestor = (chart: Statechart, first: number, ...others: number[]): number =>
  lineage(chart, first).find((outer) => others.every((other) => isWithin(chart, other, outer))) ?? 0;

/** A state's children, without its history states, which are never active. */
export const regionsOf = (chart: Statechart, state: number): number[] =>
  stateAt(chart, state).children.filter((child) => !isHistory(stateAt(chart, child)));

/**
 * These states, and all that is entered with them by default: each region of a parallel state, the default targets of a
 * history state, and the initial child of a compound state that has no child among them.
 */
export function withDefaultEntries(chart: Statechart, states: Iterable<number>): Set<number> {
  const entered = new Set(states);
  const withChild = new Set([...entered].map((state) => stateAt(chart, state).parent));
  for (const state of entered) {
    const { kind, initial, defaults } = stateAt(chart, state);
    if (kind === 'parallel') for (const region of regionsOf(chart, state)) entered.add(region);
    else if (defaults) for (const target of defaults) entered.add(target);
    else if (initial !== undefined && !withChild.has(state)) entered.add(initial);
  }
  return entered;
}

/** The entry set: the targets, their ancestors as far out as `scope`, and their default entries. */
export function enteredBy(chart: Statechart, targets: readonly number[], scope = 0): Set<number> {
  const named = targets.flatMap((target) => lineage(chart, target));
  return withDefaultEntries(
    chart,
    named.filter((state) => state >= scope),
  );
}

/** SCXML's transition domain: the innermost state that a transition neither leaves nor enters, or else the root. */
export function domainOf(
  chart: Statechart,
  { source, targets, reenter }: Pick<Transition, 'source' | 'targets' | 'reenter'>,
): number {
  if (!reenter && targets.every((target) => isWithin(chart, target, source))) return source;
  const holdsAll = (outer: number): boolean => targets.every((target) => isBelow(chart, target, outer));
  return lineage(chart, source).slice(1).find(holdsAll) ?? 0;
}
