// A puzzle's states as a tree, with targets resolved as XState resolves them.
import { substatesOf } from '../../puzzle/chart.ts';
import type { StateConfig, TransitionConfig } from '../../schema/puzzle.ts';
import { quote, type Report } from '../report.ts';
import type { Position } from '../tree.ts';

export interface State {
  readonly key: string;
  /** With dots, from the puzzle's id. */
  readonly name: string;
  readonly config: StateConfig;
  readonly spot: Position;
  readonly parent: State | undefined;
  readonly children: Map<string, State>;
}

export interface Transition {
  readonly source: State;
  /** Or `always`, or `onDone`. */
  readonly event: string;
  readonly config: TransitionConfig;
  readonly spot: Position;
  readonly targets: readonly State[];
}

export function stateTree(key: string, config: StateConfig, report: Report, parent?: State): State {
  const name = parent ? `${parent.name}.${key}` : key;
  const state: State = { key, name, config, spot: report.at(config), parent, children: new Map() };
  for (const [inner, child] of substatesOf(config))
    state.children.set(inner, stateTree(inner, child, report, state));
  return state;
}

export const everyState = (state: State): State[] => [
  state,
  ...[...state.children.values()].flatMap(everyState),
];

/** The state itself, then outwards. */
export const lineOf = (state: State): State[] => (state.parent ? [state, ...lineOf(state.parent)] : [state]);

export const isParallel = (state: State | undefined): boolean => state?.config.type === 'parallel';

export function commonAncestor(one: State, other: State): State | undefined {
  const line = lineOf(other);
  return lineOf(one).find((state) => line.includes(state));
}

/** The targets, the states around them, and whatever starts with those, inside `within`. */
export function enteredBy(targets: readonly State[], within?: State): Set<State> {
  const outside = new Set(within?.parent ? lineOf(within.parent) : []);
  const entered = new Set(targets.flatMap(lineOf).filter((state) => !outside.has(state)));
  const chosen = new Set([...entered].map(({ parent }) => parent));
  for (const state of entered) {
    if (isParallel(state)) for (const region of state.children.values()) entered.add(region);
    const initial = chosen.has(state) ? undefined : state.children.get(state.config.initial ?? '');
    if (initial) entered.add(initial);
  }
  return entered;
}

/** The innermost state that holds a transition's source and all its targets. */
export function scopeOf({ source, targets }: Transition): State {
  return targets.reduce((scope, target) => commonAncestor(scope, target) ?? scope, source);
}

export function resolveTarget(
  target: string,
  source: State,
  ids: ReadonlyMap<string, State>,
): State | undefined {
  const [first = '', ...rest] = target.split('.');
  const start =
    first === ''
      ? source
      : first.startsWith('#')
        ? ids.get(first.slice(1))
        : source.parent?.children.get(first);
  return rest.reduce((state, key) => state?.children.get(key), start);
}

/** How `source` would write `state` as a target. */
function written(state: State, source: State): string {
  if (state.name.startsWith(`${source.name}.`)) return state.name.slice(source.name.length);
  const around = source.parent && `${source.parent.name}.`;
  return around && state.name.startsWith(around) ? state.name.slice(around.length) : `#${state.name}`;
}

export function unknownTarget(
  target: string,
  source: State,
  states: readonly State[],
  ids: ReadonlyMap<string, State>,
  report: Report,
): string {
  const start = `There is no state ${quote(target)} to go to from ${quote(source.name)}.`;
  if (!report.mayCompare(states.length)) return start;
  const key = target.split(/[.#]/).at(-1);
  const namesake = [...source.children.values(), ...states].find((state) => state.key === key);
  if (namesake)
    return `${start} Did you mean "${written(namesake, source)}"?${written(namesake, source).startsWith('#') ? ' Keep the quotes.' : ''}`;
  const ways = [...states.map((state) => written(state, source)), ...[...ids.keys()].map((id) => `#${id}`)];
  return start + report.guess(target, new Set(ways));
}
