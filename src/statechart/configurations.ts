import type { StateValue } from 'xstate';
import { stateAt, type State, type Statechart } from './statechart.ts';
import { childNamed } from './targets.ts';

const childrenOf = (chart: Statechart, state: State): State[] =>
  state.children.map((child) => stateAt(chart, child));

/** How many state values `configurationsOf` would list. */
export function countConfigurations(chart: Statechart, state = stateAt(chart, 0)): number {
  const counts = childrenOf(chart, state).map((child) => countConfigurations(chart, child));
  return state.kind === 'parallel' || counts.length === 0
    ? counts.reduce((a, b) => a * b, 1)
    : counts.reduce((a, b) => a + b);
}

/** Every state value that the chart allows, reachable or not. */
export function configurationsOf(chart: Statechart, state = stateAt(chart, 0)): StateValue[] {
  const children = childrenOf(chart, state);
  if (state.kind === 'parallel' || children.length === 0) {
    return children.reduce<Record<string, StateValue>[]>(
      (values, region) => {
        const own = configurationsOf(chart, region);
        return values.flatMap((value) => own.map((inner) => ({ ...value, [region.key]: inner })));
      },
      [{}],
    );
  }
  return children.flatMap((child): StateValue[] =>
    child.children.length === 0
      ? [child.key]
      : configurationsOf(chart, child).map((inner) => ({ [child.key]: inner })),
  );
}

/** The dotted paths of the active states, parents included and the root left out. */
export function activePaths(value: StateValue): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value).flatMap(([key, inner]) => [
    key,
    ...activePaths(inner ?? {}).map((path) => `${key}.${path}`),
  ]);
}

/** Every state that a state value makes active, outermost first. Keys that the chart lacks are passed over. */
export function activeStates(chart: Statechart, value: StateValue | undefined, from = 0): number[] {
  const branches = typeof value === 'string' ? { [value]: undefined } : (value ?? {});
  return [
    from,
    ...Object.entries(branches).flatMap(([key, inner]) => {
      const child = childNamed(chart, from, key);
      return child === undefined ? [] : activeStates(chart, inner, child);
    }),
  ];
}

/** The innermost states of a state value: `running.fast, lights.on`. */
export function valueWords(value: StateValue | undefined): string {
  const paths = (inner: StateValue | undefined): string[] =>
    typeof inner === 'string'
      ? [inner]
      : Object.entries(inner ?? {}).flatMap(([key, deeper]) => {
          const below = paths(deeper);
          return below.length === 0 ? [key] : below.map((path) => `${key}.${path}`);
        });
  return paths(value).join(', ');
}
