// Finds a slip in a config, such as a target that names no state, and the line where it was written.
//
// XState refuses some slips as the machine is made, with no line. It meets others only when a run comes to them, or only
// in its development build. A chart with one of those would be drawn and checked as a machine that does not exist.
import { readStatechart } from '../../../../src/statechart/read.ts';
import { isHistory, type State, type Statechart } from '../../../../src/statechart/statechart.ts';
import { childNamed, resolveTarget } from '../../../../src/statechart/targets.ts';
import { isObject, type JsonObject } from '../../../../src/util/json.ts';
import { asList } from '../../../../src/util/lists.ts';
import { placeOf } from './places.ts';
import { Placed } from './stacks.ts';

interface Slip {
  readonly words: string;
  readonly place: string | undefined;
}

/** An object and one of its keys. */
type Field = readonly [JsonObject, string];

/** The items of a field that holds one or a list, each with its place. */
function itemsOf([owner, key]: Field): [unknown, string | undefined][] {
  const [value, place] = [owner[key], placeOf(owner, key)];
  if (value === undefined) return [];
  return Array.isArray(value)
    ? value.map((item, index) => [item, placeOf(value, String(index)) ?? place])
    : [[value, place]];
}

function transitionFields(config: JsonObject): Field[] {
  const fields = (owner: unknown, keys?: string[]): Field[] =>
    isObject(owner) ? (keys ?? Object.keys(owner)).map((key) => [owner, key]) : [];
  return [
    ...fields(config.on),
    ...fields(config.after),
    ...fields(config, ['always', 'onDone']),
    ...asList<unknown>(config.invoke).flatMap((each) => fields(each, ['onDone', 'onError', 'onSnapshot'])),
  ];
}

class Proofreader {
  constructor(
    private readonly chart: Statechart,
    /** Whether XState has refused the config. What it would have refused is looked for only then. */
    private readonly isRefused: boolean,
  ) {}

  *slipsIn(state: State, config: JsonObject): Generator<Slip> {
    yield* this.initial(state, config);
    if (isHistory(state))
      for (const [target, place] of itemsOf([config, 'target'])) yield* this.target(state, target, place);
    for (const key of ['entry', 'exit']) yield* this.actions([config, key]);
    for (const [invocation, place] of itemsOf([config, 'invoke']))
      if (!isObject(invocation) || invocation.src === undefined)
        yield { words: 'an invocation has no src', place: placeOf(invocation, 'src') ?? place };
    if (isObject(config.on) && '' in config.on)
      yield { words: 'the event "" is XState 4\'s. Write always', place: placeOf(config.on, '') };
    for (const [written, place] of transitionFields(config).flatMap(itemsOf))
      yield* this.transition(state, written, place);
  }

  private *initial(state: State, config: JsonObject): Generator<Slip> {
    const first = isObject(config.initial) ? config.initial.target : config.initial;
    const place = placeOf(config, 'initial') ?? placeOf(config);
    if (this.isRefused && state.kind === 'compound' && !first)
      yield { words: 'there are states, but no initial one', place };
    if (first && typeof first === 'string' && childNamed(this.chart, state.index, first) === undefined)
      yield { words: `the initial state "${first}" is not one of its states`, place };
  }

  private *transition(state: State, written: unknown, place: string | undefined): Generator<Slip> {
    const transition = isObject(written) ? written : { target: written as string };
    if (transition.cond)
      yield { words: "cond is XState 4's. Write guard", place: placeOf(transition, 'cond') ?? place };
    yield* this.actions([transition, 'actions']);
    if (!this.isRefused) return;
    for (const [target, own] of itemsOf([transition, 'target']))
      yield* this.target(state, target, own ?? place);
  }

  private *target(state: State, target: unknown, place: string | undefined): Generator<Slip> {
    if (!target || typeof target !== 'string') return;
    if (resolveTarget(this.chart, target, state.index) === undefined)
      yield { words: `the target "${target}" names no state`, place };
    else if (state.index === 0 && !/^[.#]/.test(target))
      yield { words: `the target "${target}" is a child. Write ".${target}"`, place };
  }

  private *actions(field: Field): Generator<Slip> {
    for (const [action, place] of itemsOf(field))
      if (action === undefined || action === null) yield { words: `an action is ${action}`, place };
  }
}

/** The first slip of a config, as an error. */
export function slipIn(root: unknown, isRefused: boolean): Error | undefined {
  if (!isObject(root)) return undefined;
  const states: [State, JsonObject][] = [];
  const chart = readStatechart(root, {
    state: (state, config) => (states.push([state, config]), state),
    transition: (transition) => transition,
  });
  const reader = new Proofreader(chart, isRefused);
  for (const [state, config] of states) {
    const [slip] = reader.slipsIn(state, config);
    if (!slip) continue;
    const message = `In ${state.path.join('.') || chart.id}, ${slip.words}.`;
    return slip.place ? new Placed(`${slip.place}: ${message}`) : new Error(message);
  }
  return undefined;
}
