import { stateAt, transitionsOf, type State, type Statechart, type Transition } from './statechart.ts';

// Finding states and transitions by name, as XState does.

/** For each chart, its states by `#id`, and by `PARENT.key` with the parent's index. */
const indexes = new WeakMap<Statechart, Map<string, number>>();

function lookUp(chart: Statechart, name: string): number | undefined {
  let known = indexes.get(chart);
  if (!known) {
    indexes.set(chart, (known = new Map<string, number>()));
    for (const { index, id, parent, key } of chart.states)
      known.set(`#${id}`, index).set(`${parent}.${key}`, index);
  }
  return known.get(name);
}

export const childNamed = (chart: Statechart, parent: number, key: string): number | undefined =>
  lookUp(chart, `${parent}.${key}`);

export function stateByPath(chart: Statechart, path: readonly string[], from = 0): number | undefined {
  return path.reduce<number | undefined>(
    (state, key) => (state === undefined ? undefined : childNamed(chart, state, key)),
    from,
  );
}

/** A transition by the path of its source, its event as XState matches it (empty for `always`), and its rank. */
export function transitionByAddress<T extends Transition>(
  chart: Statechart<State, T>,
  path: readonly string[],
  event: string,
  rank: number,
): T | undefined {
  const source = stateByPath(chart, path);
  if (source === undefined) return undefined;
  // If `on` and a key such as `onDone` name the same event, XState keeps the later.
  return transitionsOf(chart, source).findLast((each) => each.event === event && each.rank === rank);
}

/** The event that XState raises when a state has reached a final child. */
export const doneEventOf = (chart: Statechart, state: number): string =>
  transitionsOf(chart, state).find(({ trigger }) => trigger === 'done')?.event ??
  `xstate.done.state.${stateAt(chart, state).id}`;

const splitPath = (path: string): string[] =>
  path.split(/(?<!\\)\./).map((key) => key.replaceAll('\\.', '.'));

/** A sibling, a `.child` or an `#id`. The root has no siblings, and XState 4 lets it name its children so. */
export function resolveTarget(chart: Statechart, target: string, source: number): number | undefined {
  if (target.startsWith('.')) return stateByPath(chart, splitPath(target.slice(1)), source);
  if (!target.startsWith('#')) return stateByPath(chart, splitPath(target), stateAt(chart, source).parent);
  const [first = '', ...rest] = splitPath(target);
  const start = lookUp(chart, first);
  return lookUp(chart, target) ?? (start === undefined ? undefined : stateByPath(chart, rest, start));
}
