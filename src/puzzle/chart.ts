// A puzzle's config, read as lists of states, transitions and the ways that it can be.
import type { StateValue } from 'xstate';
import { asList } from '../lists.ts';
import type { StateConfig, TransitionConfig, Transitions } from '../schema/puzzle.ts';
import type { TransitionAddress } from '../world/trace.ts';

export interface ChartState {
  /** Empty for the root. */
  readonly path: readonly string[];
  readonly config: StateConfig;
}

export interface ChartTransition extends TransitionAddress {
  readonly config: TransitionConfig;
}

export function substatesOf(config: StateConfig): [string, StateConfig][] {
  return Object.entries(config.states ?? {});
}

/** The state itself and all below it, parents first. */
export function statesOf(config: StateConfig, path: readonly string[] = []): ChartState[] {
  return [
    { path, config },
    ...substatesOf(config).flatMap(([key, child]) => statesOf(child, [...path, key])),
  ];
}

/** The transitions that one state declares. */
export function transitionsOf({ path, config }: ChartState): ChartTransition[] {
  const lists: [string, Transitions | undefined][] = [
    ...Object.entries(config.on ?? {}),
    ['always', config.always],
    ['onDone', config.onDone],
  ];
  return lists.flatMap(([event, list]) =>
    asList(list).map((written, index) => {
      return {
        source: path,
        event,
        index,
        config: typeof written === 'string' ? { target: written } : written,
      };
    }),
  );
}

export function addressOf({ source, event, index }: TransitionAddress): string {
  return `${source.join('.')}|${event}|${index}`;
}

/** Whether a transition declared under this key is offered this event. */
export function answersTo(key: string, event: string): boolean {
  if (key === 'always') return event === 'settle';
  return key === event || (key.endsWith('.*') && event.startsWith(key.slice(0, -1)));
}

/** How many state values `configurationsOf` would list. */
export function countConfigurations(config: StateConfig): number {
  const counts = substatesOf(config).map(([, child]) => countConfigurations(child));
  if (config.type === 'parallel' || counts.length === 0) return counts.reduce((a, b) => a * b, 1);
  return counts.reduce((a, b) => a + b);
}

/** Every state value that the config allows, reachable or not. */
export function configurationsOf(config: StateConfig): StateValue[] {
  const substates = substatesOf(config);
  if (config.type === 'parallel' || substates.length === 0) {
    return substates.reduce<Record<string, StateValue>[]>(
      (values, [key, region]) => {
        const own = configurationsOf(region);
        return values.flatMap((value) => own.map((inner) => ({ ...value, [key]: inner })));
      },
      [{}],
    );
  }
  return substates.flatMap(([key, child]): StateValue[] =>
    substatesOf(child).length === 0 ? [key] : configurationsOf(child).map((inner) => ({ [key]: inner })),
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
