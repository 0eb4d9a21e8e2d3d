import { stateAt, stateByPath, type Chart, type ChartState, type ChartTransition } from './chart.ts';
import { isObject, listOf, textOf, type Json, type JsonObject } from './json.ts';
import { invokedName, triggersOf } from './triggers.ts';
import { AS_WRITTEN, type Wording } from './wording.ts';

const MOST_STATES = 5000;
const MOST_TRANSITIONS = 20_000;
const DEEPEST = 40;

type Draft = { -readonly [Key in keyof ChartState]: ChartState[Key] };

interface Found {
  readonly state: Draft;
  readonly config: JsonObject;
  /** The id that XState gives it. */
  readonly id: string;
}

function kindOf(config: JsonObject, hasChildren: boolean): ChartState['kind'] {
  if (config.type === 'history' || (config.history && !hasChildren))
    return config.history === 'deep' ? 'deep history' : 'history';
  if (config.type === 'final') return 'final';
  if (!hasChildren) return 'atomic';
  return config.type === 'parallel' ? 'parallel' : 'compound';
}

/** XState 4 adds an action to start and to cancel each `after` timer. The `after` arrow already says so. */
const isTimer = (action: Json): boolean =>
  isObject(action) && (textOf(action.sendId ?? action.id) ?? '').startsWith('xstate.after(');

function findStates(root: JsonObject, machineId: string, wording: Wording): Found[] {
  const found: Found[] = [];
  const actions = (list: Json | undefined): string[] =>
    listOf(list).flatMap((action) => (isTimer(action) ? [] : wording.action(action)));

  function visit(config: JsonObject, path: string[], parent?: number): number {
    if (found.length >= MOST_STATES) throw new RangeError(`it has more than ${MOST_STATES} states`);
    if (path.length > DEEPEST) throw new RangeError(`its states nest more than ${DEEPEST} deep`);
    const children = Object.entries(isObject(config.states) ? config.states : {});
    const state: Draft = {
      index: found.length,
      key: path.at(-1) ?? machineId,
      path,
      kind: kindOf(config, children.length > 0),
      parent,
      children: [],
      entry: actions(config.entry ?? config.onEntry),
      exit: actions(config.exit ?? config.onExit),
      invokes: listOf(config.invoke).map(invokedName),
      description: textOf(config.description),
      transitions: [],
    };
    found.push({ state, config, id: textOf(config.id) ?? [machineId, ...path].join('.') });
    state.children = children.map(([key, child]) =>
      visit(isObject(child) ? child : {}, [...path, key], state.index),
    );
    return state.index;
  }
  visit(root, []);
  return found;
}

const splitPath = (path: string): string[] =>
  path.split(/(?<!\\)\./).map((key) => key.replaceAll('\\.', '.'));

/** Reads the JSON of an XState 5 config, an XState 4 config or a compiled XState 4 machine. */
export function readChart(definition: JsonObject, wording: Wording = AS_WRITTEN): Chart {
  const id = textOf(definition.id) ?? textOf(definition.key) ?? '(machine)';
  const found = findStates(definition, id, wording);
  const transitions: ChartTransition[] = [];
  const chart: Chart = { id, states: found.map(({ state }) => state), transitions };
  const byId = new Map(found.map((each) => [each.id, each.state.index]));

  function resolve(target: Json | undefined, source: number): number | undefined {
    if (typeof target !== 'string') return undefined;
    if (target.startsWith('.')) return stateByPath(chart, splitPath(target.slice(1)), source);
    if (!target.startsWith('#')) return stateByPath(chart, splitPath(target), stateAt(chart, source).parent);
    const [first = '', ...rest] = splitPath(target.slice(1));
    const start = byId.get(first);
    return byId.get(target.slice(1)) ?? (start === undefined ? undefined : stateByPath(chart, rest, start));
  }

  for (const { state, config, id: stateId } of found) {
    const initial = textOf(isObject(config.initial) ? config.initial.target : config.initial);
    if (state.kind === 'compound' && initial !== undefined)
      state.initial = stateByPath(chart, [initial], state.index);
    if (state.kind.endsWith('history')) state.initial = resolve(listOf(config.target)[0], state.index);

    const first = transitions.length;
    for (const [trigger, declared] of triggersOf(config, stateId)) {
      declared.forEach((item, rank) => {
        if (transitions.length >= MOST_TRANSITIONS)
          throw new RangeError(`it has more than ${MOST_TRANSITIONS} transitions`);
        const fields = isObject(item) ? item : { target: item };
        const guard = fields.guard ?? fields.cond ?? undefined;
        const targets = listOf(fields.target).flatMap((target) => resolve(target, state.index) ?? []);
        transitions.push({
          ...trigger,
          index: transitions.length,
          source: state.index,
          targets,
          rank,
          guard: guard === undefined ? undefined : wording.guard(guard),
          actions: listOf(fields.actions).map((action) => wording.action(action)),
          reenter: fields.reenter === true || fields.internal === false,
          refuses: listOf(fields.actions).some((action) => wording.refuses?.(action)),
        });
      });
    }
    state.transitions = transitions.slice(first).map(({ index }) => index);
  }
  return chart;
}
