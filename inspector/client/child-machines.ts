import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { listOf, type Json } from '../../src/util/json.ts';
import { isVersion5 } from './versions.ts';

/** The `src` of each invocation and `spawnChild` action of a state and of those inside it. */
function sourcesIn(node: AnyStateNode): unknown[] {
  const transitions = [...node.transitions.values(), node.always ?? [], node.initial].flat();
  const actions = [...node.entry, ...node.exit, ...transitions.flatMap((each) => each.actions)];
  const own = [...listOf(node.config.invoke as Json), ...actions].map(sourceOf);
  return [...own, ...Object.values(node.states).flatMap(sourcesIn)];
}

const sourceOf = (holder: unknown): unknown => (Object(holder) as { src?: unknown }).src;

/** Getters are the app's code, and are not called. */
const valuesOf = (table: object): unknown[] =>
  Object.values(Object.getOwnPropertyDescriptors(table)).map(({ value }): unknown => value);

const childrenByMachine = new WeakMap<AnyStateMachine, readonly AnyStateMachine[]>();

/** The machines that this one can start, as far as can be known without running its code. */
export function childMachines(machine: AnyStateMachine): readonly AnyStateMachine[] {
  let children = childrenByMachine.get(machine);
  if (children) return children;
  const { actors, actions } = machine.implementations;
  const logics = [...valuesOf(actors), ...valuesOf(actions).map(sourceOf), ...sourcesIn(machine.root)];
  children = logics.filter(isVersion5).map(({ root }) => root.machine);
  childrenByMachine.set(machine, children);
  return children;
}
