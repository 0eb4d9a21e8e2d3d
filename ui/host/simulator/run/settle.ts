// Makes a config that holds unknowns into one that XState accepts, and notes on each state what is unknown and why.
//
// An unknown action, guard or actor keeps its place under its mark, as a name with no implementation. An unknown target
// becomes a state of its own. A state that may have transitions or children beyond those known is called open, and
// `check` claims nothing that they could make false.
import { isUnknown, markIn, whyUnknown } from '../../../../inspector/simulate/unknown.ts';
import { readStatechart } from '../../../../src/statechart/read.ts';
import { lineage, stateAt } from '../../../../src/statechart/statechart.ts';
import { resolveTarget } from '../../../../src/statechart/targets.ts';
import { isObject, textOf, type JsonObject } from '../../../../src/util/json.ts';
import { asList } from '../../../../src/util/lists.ts';
import { inPlaceOf } from './places.ts';

type Config = Record<string, unknown>;

const open = new WeakSet<object>();

export const isOpen = (config: object): boolean => open.has(config);

/** An unknown guard or action as a name. Anything else is left as it is. */
export function asNamed(code: unknown): unknown {
  if (isUnknown(code)) return String(code);
  return isObject(code) && isUnknown(code.type)
    ? { ...code, type: textOf(code.type) ?? markIn(code.type) }
    : code;
}

/** What `...unknown` leaves in an object. */
const isSpread = (key: string, value: unknown): boolean =>
  typeof value === 'function' && markIn(value) === key;

class Settler {
  hasUnknown = false;
  /** Whether a state may exist under a name that is not known. */
  private hasHiddenStates = false;
  /** Whatever has a `target`, with the state that it is resolved from. */
  private readonly aiming: { readonly owner: Config; readonly state: Config }[] = [];

  get aimsAtUnknown(): boolean {
    return this.aiming.some(({ owner }) => asList(owner.target).some(isUnknown));
  }

  private note(state: Config, what: string, value: unknown, opens = false): void {
    this.hasUnknown = true;
    const words = `${what}, since ${whyUnknown(value) || 'some states are unknown'}`;
    state.unknown = [...new Set([...asList(state.unknown), words])];
    if (opens) open.add(state);
  }

  /** A copy of an object, without what was spread into it from an unknown. */
  private copy(written: unknown, what: string, state?: Config): Config {
    const copied: Config = inPlaceOf(written, {});
    for (const [key, value] of Object.entries(written ?? {}))
      if (isSpread(key, value)) this.note(state ?? copied, what, value, true);
      else copied[key] = value;
    return copied;
  }

  /** One item or a list of them. */
  private each(written: unknown, settle: (item: unknown) => unknown): unknown {
    if (!Array.isArray(written)) return settle(written);
    const items = written.filter((item, place) => !isUnknown(item) || item !== written[place - 1]);
    return inPlaceOf(written, items.map(settle));
  }

  private code(state: Config, owner: Config, key: string, what: string): void {
    if (owner[key] === undefined) return;
    owner[key] = this.each(owner[key], (code) => {
      const name = isObject(code) ? code.type : code;
      if (isUnknown(name)) this.note(state, `${what} ${String(name)}`, name);
      return asNamed(code);
    });
  }

  private transitions(state: Config, owner: Config, key: string, label: string): void {
    if (owner[key] === undefined) return;
    owner[key] = this.each(owner[key], (written) => {
      const isBare = isUnknown(written) || typeof written === 'string';
      if (!isBare && !isObject(written)) return written;
      const transition = isBare ? { target: written } : this.copy(written, `a part of ${label}`, state);
      if (isUnknown(transition.reenter))
        this.note(state, `whether ${label} reenters`, transition.reenter, true);
      this.code(state, transition, 'guard', 'guard');
      this.code(state, transition, 'actions', 'action');
      this.aiming.push({ owner: transition, state });
      return transition;
    });
  }

  private table(state: Config, key: 'on' | 'after'): void {
    if (state[key] === undefined) return;
    const table = this.copy(state[key], key === 'on' ? 'further events' : 'further timers', state);
    state[key] = table;
    for (const event of Object.keys(table)) {
      if (isUnknown(event)) this.note(state, `${key === 'on' ? 'the event' : 'the delay'} ${event}`, event);
      this.transitions(state, table, event, key === 'on' ? event : `after ${event}`);
    }
  }

  private invocation(state: Config, written: unknown): Config {
    const invocation = this.copy(written, 'a part of an invocation', state);
    invocation.src ??= markIn(written) ?? (isOpen(state) ? 'unknown' : undefined);
    this.code(state, invocation, 'src', 'actor');
    for (const key of ['id', 'systemId'])
      if (isUnknown(invocation[key])) invocation[key] = String(invocation[key]);
    for (const key of ['onDone', 'onError', 'onSnapshot']) this.transitions(state, invocation, key, key);
    return invocation;
  }

  private children(state: Config): void {
    if (state.states === undefined) return;
    const children = this.copy(state.states, 'further states', state);
    for (const [key, written] of Object.entries(children)) {
      const child = this.state(written);
      children[key] = child;
      if (isUnknown(key)) this.note(child, 'its name', key);
      this.hasHiddenStates ||= isUnknown(key);
    }
    state.states = children;
  }

  private initial(state: Config): void {
    const children = (state.states ?? {}) as Config;
    const owner = isObject(state.initial) ? this.copy(state.initial, 'its initial state', state) : undefined;
    if (owner) this.code(state, owner, 'actions', 'action');
    const first = owner ? owner.target : state.initial;
    const name = textOf(first) ?? markIn(first);
    const keys = Object.keys(children);
    const needsOne = name !== undefined || (keys.length > 0 && state.type !== 'parallel');
    if (name !== undefined && keys.includes(name)) state.initial = owner ? { ...owner, target: name } : name;
    else if (needsOne && (isOpen(state) || [first, ...keys].some(isUnknown)))
      this.offerChildren(state, children, first);
  }

  /** An initial state that is not known is left to the reader, who is offered each child. */
  private offerChildren(state: Config, children: Config, first: unknown): void {
    const keys = Object.keys(children);
    const choice: Config = {
      on: Object.fromEntries(keys.map((key) => [`start in ${key}`, key.replaceAll('.', '\\.')])),
    };
    this.note(choice, 'the initial state', first, keys.length === 0);
    const name = markIn(first) ?? '‹initial›';
    state.initial = name;
    state.states = inPlaceOf(children, { [name]: choice, ...children });
  }

  state(written: unknown): Config {
    const state = this.copy(written, isUnknown(written) ? 'all of it' : 'a part of it');
    for (const key of ['type', 'history', 'route'].filter((each) => isUnknown(state[each]))) {
      this.note(state, `its ${key}`, state[key], true);
      state[key] = undefined;
    }
    for (const key of ['id', 'description'].filter((each) => isUnknown(state[each]))) {
      this.note(state, `its ${key}`, state[key]);
      state[key] = String(state[key]);
    }
    for (const key of ['entry', 'exit']) this.code(state, state, key, 'action');
    for (const key of ['always', 'onDone']) this.transitions(state, state, key, key);
    for (const key of ['on', 'after'] as const) this.table(state, key);
    if (state.invoke) state.invoke = this.each(state.invoke, (each) => this.invocation(state, each));
    if (state.target) this.aiming.push({ owner: state, state });
    this.children(state);
    this.initial(state);
    this.hasHiddenStates ||= isOpen(state) || isUnknown(state.id);
    return state;
  }

  /** Leads each target that cannot be found to a state that says so. A plain slip is left for `slips.ts`. */
  aim(root: Config): void {
    const configs: Config[] = [];
    const chart = readStatechart(root as JsonObject, {
      state: (state, config) => (configs.push(config), state),
      transition: (transition) => transition,
    });
    for (const { owner, state } of this.aiming.filter((each) => each.owner.target)) {
      const source = configs.indexOf(state);
      owner.target = asList(owner.target).flatMap((target) => {
        if (!isUnknown(target) && (typeof target !== 'string' || !this.hasHiddenStates)) return target;
        const name = String(target);
        if (resolveTarget(chart, name, source) !== undefined) return name;
        this.note(state, `the target ${name}`, target, true);
        const line = lineage(chart, source);
        const home = [...line.slice(1), source].find((each) => stateAt(chart, each).kind === 'compound');
        const states = configs[home ?? -1]?.states as Record<string, Config> | undefined;
        if (!states) return [];
        const key = (isUnknown(name) ? name : `‹${name}›`).replace(/[.#]/g, '·');
        const placeholder = (states[key] ??= {});
        this.note(placeholder, 'which state this is', target, true);
        placeholder.id ??= `${key} in ${home}`;
        return `#${textOf(placeholder.id)}`;
      });
    }
  }
}

/** The config itself, if all of it is known. */
export function settle(config: unknown): unknown {
  const settler = new Settler();
  const root = settler.state(config);
  if (!settler.hasUnknown && !settler.aimsAtUnknown) return config;
  settler.aim(root);
  return root;
}
