import { stateName, transitionsOf, type State, type Statechart, type Transition } from './statechart.ts';

/** A state with its actions in words. */
export interface ChartState extends State {
  readonly entry: readonly string[];
  readonly exit: readonly string[];
  readonly invokes: readonly string[];
  /** Those on the way to its initial state. */
  readonly initialActions?: readonly string[];
  readonly description?: string;
  /** What could not be known of it without the running app, and why. */
  readonly unknown?: readonly string[];
}

export interface ChartTransition extends Transition {
  readonly guard?: string;
  /** Whether its guard has luck of its own, and so may differ from another with the same words. */
  readonly isChancy?: true;
  readonly actions: readonly string[];
  /** Whether taking it turns the event down, as a puzzle's `refuse` does. */
  readonly refuses: boolean;
}

/** What a machine lost on its way from an app: its deepest parts, or the order of its regions. */
export type Loss = 'depth' | 'order';

/** A statechart as plain JSON, its guards and actions already in words. */
export interface Chart extends Statechart<ChartState, ChartTransition> {
  readonly losses?: readonly Loss[];
  /** The states that may forbid an event with `undefined`, which was left out in transit. */
  readonly mayForbid?: readonly number[];
  readonly isXState4?: true;
}

export const inXState4 = (chart: Chart): Chart => ({
  ...chart,
  isXState4: true,
  transitions: chart.transitions.map((each) =>
    each.event.endsWith('.*') ? { ...each, isLiteral: true } : each,
  ),
});

/** An event as the chart words it: `after 2 s` for XState's `xstate.after.2000.door.open`. */
export const eventLabel = (chart: Chart, type: string): string =>
  chart.transitions.find(({ event }) => event === type)?.label ?? type;

/** Promises and callbacks are actors too, but have none. */
export const hasChart = ({ states, transitions }: Chart): boolean =>
  states.length > 1 || transitions.length > 0;

/** Whether it comes from an app that reports only its states, and so may take a transition unseen. */
export const isInferred = ({ losses, isXState4 }: Chart): boolean =>
  losses !== undefined || isXState4 === true;

/** Its id, whatever its actors are called. One with no id is told from others by its first states. */
export function chartName({ id, states }: Chart): string {
  const keys = states.filter(({ parent }) => parent === 0).map(({ key }) => key);
  if (id !== '(machine)' || keys.length === 0) return id;
  return `(machine: ${keys.slice(0, 3).join(', ')}${keys.length > 3 ? ', …' : ''})`;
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

/** For a list, where no picture shows a transition's place among its rivals, or where it leads. */
export function listedWords(chart: Chart, transition: ChartTransition): string {
  const { label, rank, targets } = transition;
  const numbered = hasRivals(chart, transition) ? `${label} (${rank + 1})` : label;
  const arrow = targets.length > 0 ? ` → ${targets.map((state) => stateName(chart, state)).join(', ')}` : '';
  return transitionWords({ ...transition, label: numbered }) + arrow;
}

export const stateNotes = ({
  entry,
  initialActions = [],
  exit,
  invokes,
  unknown = [],
}: ChartState): string[] =>
  Object.entries({ entry, initial: initialActions, exit, invoke: invokes, unknown }).flatMap(([when, all]) =>
    all.map((words) => `${when} / ${words}`),
  );
