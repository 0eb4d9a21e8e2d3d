import type { StateValue } from 'xstate';

/** A state. States and transitions refer to each other by their places in the chart's two lists. */
export interface ChartState {
  readonly index: number;
  readonly key: string;
  /** The keys that lead to it from the root. */
  readonly path: readonly string[];
  readonly kind: 'atomic' | 'compound' | 'parallel' | 'final' | 'history' | 'deep history';
  readonly parent?: number;
  readonly children: readonly number[];
  /** A compound state's first child, or where a history state leads before it remembers anything. */
  readonly initial?: number;
  readonly entry: readonly string[];
  readonly exit: readonly string[];
  readonly invokes: readonly string[];
  readonly description?: string;
  readonly transitions: readonly number[];
}

export interface ChartTransition {
  readonly index: number;
  readonly source: number;
  /** Empty if it only runs actions. */
  readonly targets: readonly number[];
  readonly trigger: 'event' | 'always' | 'after' | 'done';
  /** The event type or wildcard that XState matches. Empty for `always`. */
  readonly event: string;
  /** The trigger as people say it: `after 2 s`. */
  readonly label: string;
  /** Its place among its source's transitions for the same event. */
  readonly rank: number;
  /** Milliseconds, or the name of a delay. */
  readonly delay?: number | string;
  readonly guard?: string;
  readonly actions: readonly string[];
  readonly reenter: boolean;
  /** Whether taking it turns the event down, as a puzzle's `refuse` does. */
  readonly refuses: boolean;
}

/** A statechart as plain JSON, its guards and actions already in words. The first state is the root. */
export interface Chart {
  readonly id: string;
  readonly states: readonly ChartState[];
  readonly transitions: readonly ChartTransition[];
}

function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`The chart has no part ${index}.`);
  return item;
}

export const stateAt = (chart: Chart, index: number): ChartState => itemAt(chart.states, index);

export const transitionAt = (chart: Chart, index: number): ChartTransition =>
  itemAt(chart.transitions, index);

export const transitionsOf = (chart: Chart, state: number): ChartTransition[] =>
  stateAt(chart, state).transitions.map((index) => transitionAt(chart, index));

export const isHistory = ({ kind }: ChartState): boolean => kind === 'history' || kind === 'deep history';

export const stateName = (chart: Chart, index: number): string =>
  stateAt(chart, index).path.join('.') || chart.id;

/** A state, then its parent, and so on up to the root. */
export function lineage(chart: Chart, index: number): number[] {
  const { parent } = stateAt(chart, index);
  return parent === undefined ? [index] : [index, ...lineage(chart, parent)];
}

export const isWithin = (chart: Chart, inner: number, outer: number): boolean =>
  lineage(chart, inner).includes(outer);

const childNamed = (chart: Chart, parent: number, key: string): number | undefined =>
  stateAt(chart, parent).children.find((child) => stateAt(chart, child).key === key);

export function stateByPath(chart: Chart, path: readonly string[], from = 0): number | undefined {
  return path.reduce<number | undefined>(
    (state, key) => (state === undefined ? undefined : childNamed(chart, state, key)),
    from,
  );
}

/** Every state that a state value makes active, outermost first. Keys that the chart lacks are passed over. */
export function activeStates(chart: Chart, value: StateValue | undefined, from = 0): number[] {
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

/** Whether a transition is for this type of event. The empty type stands for no event, and asks `always`. */
export function hears({ event }: ChartTransition, type: string): boolean {
  if (event === type) return true;
  if (type === '') return false;
  return event === '*' || (event.endsWith('.*') && `${type}.`.startsWith(event.slice(0, -1)));
}

/** An event as the chart words it: `after 2 s` for XState's `xstate.after.2000.door.open`. */
export const eventLabel = (chart: Chart, type: string): string =>
  chart.transitions.find(({ event }) => event === type)?.label ?? type;

/** A state's transitions in the order in which XState asks them: exact events, then ever wider wildcards. */
export function inAskingOrder(transitions: readonly ChartTransition[]): ChartTransition[] {
  const reach = ({ event }: ChartTransition): number => (event.endsWith('*') ? 1 / event.length : 0);
  return transitions.toSorted((a, b) => reach(a) - reach(b));
}

/** Whether its source has other transitions for the same event, so that their order matters. */
export const hasRivals = (chart: Chart, { source, event }: ChartTransition): boolean =>
  transitionsOf(chart, source).some((other) => other.event === event && other.rank > 0);

/** `event [guard] / action, action`, as UML writes it. */
export function transitionWords({ label, guard, actions }: ChartTransition): string {
  return [label, guard && `[${guard}]`, actions.length > 0 && `/ ${actions.join(', ')}`]
    .filter(Boolean)
    .join(' ');
}

export const stateNotes = ({ entry, exit, invokes }: ChartState): string[] =>
  Object.entries({ entry, exit, invoke: invokes }).flatMap(([when, all]) =>
    all.map((words) => `${when} / ${words}`),
  );
