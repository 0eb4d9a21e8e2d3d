import { isObject, listOf, textOf, type JsonObject } from '../util/json.ts';
import { asList } from '../util/lists.ts';
import { isHistory, type State, type Statechart, type Transition } from './statechart.ts';
import { resolveTarget, stateByPath } from './targets.ts';
import { routesOf, triggersOf, type Origin } from './triggers.ts';

/** How a caller adds its own fields to each state and transition. It may throw, to stop at a chart that is too large. */
export interface Additions<S, T> {
  state(state: State, config: JsonObject): S;
  transition(transition: Transition, config: JsonObject, source: S, origin: Origin): T;
}

const draft = (state: State): { -readonly [Key in keyof State]: State[Key] } => state;

function kindOf(config: JsonObject, hasChildren: boolean): State['kind'] {
  if (config.type === 'history' || (config.history && !hasChildren))
    return config.history === 'deep' ? 'deep history' : 'history';
  if (config.type === 'final') return 'final';
  if (!hasChildren) return 'atomic';
  return config.type === 'parallel' ? 'parallel' : 'compound';
}

/** Reads an XState 5 config, an XState 4 config or a compiled XState 4 machine. Targets that lead nowhere are left out. */
export function readStatechart<S extends State, T extends Transition>(
  definition: JsonObject,
  add: Additions<S, T>,
): Statechart<S, T> {
  const id = textOf(definition.id) ?? textOf(definition.key) ?? '(machine)';
  const found: [S, JsonObject][] = [];

  function visit(config: JsonObject, path: string[], parent?: number): number {
    const children = Object.entries(isObject(config.states) ? config.states : {});
    const own = {
      index: found.length,
      key: path.at(-1) ?? id,
      path,
      id: textOf(config.id) ?? [id, ...path].join('.'),
    };
    const kind = kindOf(config, children.length > 0);
    const state = add.state({ ...own, kind, parent, children: [], transitions: [] }, config);
    found.push([state, config]);
    draft(state).children = children.map(([key, child]) =>
      visit(isObject(child) ? child : {}, [...path, key], own.index),
    );
    return own.index;
  }
  visit(definition, []);

  const transitions: T[] = [];
  const chart = { id, states: found.map(([state]) => state), transitions };
  const targetsOf = (config: JsonObject, source: number): number[] =>
    listOf(config.target).flatMap((target) =>
      asList(typeof target === 'string' ? resolveTarget(chart, target, source) : undefined),
    );

  for (const [state, config] of found) {
    const initial = textOf(isObject(config.initial) ? config.initial.target : config.initial);
    if (state.kind === 'compound' && initial !== undefined)
      draft(state).initial = stateByPath(chart, [initial], state.index);
    const defaults = isHistory(state) ? targetsOf(config, state.index) : [];
    if (defaults.length > 0) draft(state).defaults = defaults;
    const routes = state.index === 0 ? routesOf(found.slice(1).map(([, inner]) => inner)) : [];
    draft(state).transitions = [...triggersOf(config, state.id), ...routes].flatMap(
      ([trigger, declared, origin]) =>
        declared.map((item, rank) => {
          const fields = isObject(item) ? item : { target: item };
          const own = {
            index: transitions.length,
            source: state.index,
            targets: targetsOf(fields, state.index),
            rank,
            ...(origin === routes[0]?.[2] && { route: textOf(fields.target) }),
          };
          const reenter = fields.reenter === true || fields.internal === false;
          transitions.push(add.transition({ ...trigger, ...own, reenter }, fields, state, origin));
          return own.index;
        }),
    );
  }
  return chart;
}
