// Reads a live machine into the outline that `check` searches. Words come from its chart, and all that decides a step
// from what XState compiled, so that a target is never resolved differently. None of the machine's code is run.
import type { AnyStateMachine, AnyStateNode } from 'xstate';
import type { Effect, Outline, OutlineState, OutlineTransition } from '../../src/machine-check/outline.ts';
import type { Chart, ChartState, ChartTransition } from '../../src/statechart/chart.ts';
import { readChart } from '../../src/statechart/read-chart.ts';
import { isHistory } from '../../src/statechart/statechart.ts';
import { stateByPath, transitionByAddress } from '../../src/statechart/targets.ts';
import { asList } from '../../src/util/lists.ts';
import { baseClassOf, type MachineClass } from '../client/versions.ts';
import { isUnknown } from './unknown.ts';
import { chartOf, nameOf, type Code } from '../client/describe.ts';

/** What the loader knows of the objects in a config. */
export interface Sources {
  /** `file:line` of an object or a list, or of one of its keys. */
  placeOf(owner: unknown, key?: string): string | undefined;
  isOpen(config: object): boolean;
}

const NO_SOURCES: Sources = { placeOf: () => undefined, isOpen: () => false };

const [CHANGE, UNKNOWN] = [{ kind: 'change' }, { kind: 'unknown' }] as const;

function effectsOf(machine: AnyStateMachine, actions: readonly unknown[]): Effect[] {
  return (actions as Code[]).flatMap((action): Effect | [] => {
    const code: unknown =
      typeof action === 'function' ? action : machine.implementations.actions[nameOf(action)];
    if (typeof code !== 'function' || isUnknown(code) || 'collect' in code) return UNKNOWN;
    if (!('resolve' in code)) return [];
    const { type, event, delay } = code as { type?: string; event?: { type?: unknown }; delay?: unknown };
    if (type === 'xstate.assign') return CHANGE;
    if (/\.(sendTo|emit|log|cancel)$/.test(type ?? '')) return [];
    if (type !== 'xstate.raise') return UNKNOWN;
    if (typeof delay === 'number') return [];
    // A delay that is named or computed may turn out to be none.
    const isKnown = delay === undefined && typeof event === 'object' && typeof event.type === 'string';
    return isKnown && !isUnknown(event.type) ? { kind: 'raise', event: String(event.type) } : UNKNOWN;
  });
}

/** Where a state's transitions for an event were written: under this key of this object. */
function originOf(node: AnyStateNode, { trigger, event, delay }: ChartTransition): [unknown, string] {
  const { config } = node;
  if (trigger === 'always') return [config, 'always'];
  if (trigger === 'done') return [config, 'onDone'];
  if (trigger === 'after') return [config.after, String(delay)];
  const [, outcome = '', id] = /^xstate\.(done|error|snapshot)(?:\.actor)?\.(.*)/.exec(event) ?? [];
  const invocation = asList<unknown>(config.invoke)[node.invoke.findIndex((each) => each.id === id)];
  return invocation
    ? [invocation, `on${outcome.replace(/./, (first) => first.toUpperCase())}`]
    : [config.on, event];
}

function nodesOf(machine: AnyStateMachine, chart: Chart): AnyStateNode[] {
  return chart.states.map(({ path }) =>
    path.reduce<AnyStateNode>((node, key) => node.states[key] ?? node, machine.root),
  );
}

/** XState does not export its version, so a small machine of the same class is tried. */
function exactHidesWildcards({ root }: AnyStateMachine): boolean {
  const Machine = baseClassOf(root.machine.constructor as MachineClass);
  const trial = new Machine({ on: { named: { guard: () => false }, '*': {} } }) as AnyStateMachine;
  const state = trial.root as unknown as { next(snapshot: object, event: object): unknown };
  return state.next({ machine: trial }, { type: 'named' }) === undefined;
}

export function outlineOf(machine: AnyStateMachine, sources = NO_SOURCES): Outline {
  const chart = readChart(chartOf(machine));
  const nodes = nodesOf(machine, chart);
  const nodeAt = (state: number): AnyStateNode => nodes[state] ?? machine.root;

  // If `on` and a key such as `onDone` name the same event, XState keeps only the later list.
  const kept = chart.transitions.flatMap((written) => {
    const { source, event, rank } = written;
    const node = nodeAt(source);
    const compiled = (event === '' ? node.always : node.transitions.get(event))?.[rank];
    return compiled && transitionByAddress(chart, node.path, event, rank) === written
      ? { written, compiled }
      : [];
  });
  const transitions = kept.map(({ written, compiled }, index): OutlineTransition => {
    const [owner, key] = originOf(nodeAt(written.source), written);
    const list: unknown = Reflect.get(Object(owner) as object, key);
    return {
      ...written,
      index,
      targets: (compiled.target ?? []).flatMap(({ path }) => stateByPath(chart, path) ?? []),
      reenter: Boolean(compiled.reenter),
      isGuarded: Boolean(compiled.guard),
      effects: effectsOf(machine, compiled.actions),
      place:
        sources.placeOf(Array.isArray(list) && list, String(written.rank)) ?? sources.placeOf(owner, key),
    };
  });

  const states = chart.states.map((state: ChartState): OutlineState => {
    const node = nodeAt(state.index);
    const children = node.invoke.length > 0 ? [CHANGE] : [];
    const hasLostTarget =
      isHistory(state) && asList(node.config.target).length > (state.defaults?.length ?? 0);
    return {
      ...state,
      id: node.id,
      transitions: transitions.filter(({ source }) => source === state.index).map(({ index }) => index),
      onEntry: [...effectsOf(machine, node.entry), ...children],
      onInitial: effectsOf(machine, node.initial.actions),
      onExit: [...effectsOf(machine, node.exit), ...children],
      tags: node.tags.filter((tag) => typeof tag === 'string'),
      // XState takes a `type` at its word, even one that does not fit the state's children.
      isOpen: sources.isOpen(node.config) || hasLostTarget || !state.kind.endsWith(node.type),
      place: sources.placeOf(node.parent?.config.states, node.key) ?? sources.placeOf(node.config),
    };
  });
  return { id: chart.id, states, transitions, exactHidesWildcards: exactHidesWildcards(machine) };
}
