// XState does not export its version, so the supported ones are recognised by what the inspector depends on.
import type { AnyActorRef, AnyActorScope, AnyStateMachine } from 'xstate';
import { isMachine } from './actors.ts';

export const SUPPORTED_VERSIONS = 'XState 5.19 or a later 5.x';

/** A machine of any version of XState. */
export const isAnyMachine = (value: unknown): value is object =>
  typeof value === 'object' &&
  value !== null &&
  ['config', 'states', 'transition'].every((key) => key in value);

/** XState 4's machines have no root, and XState 6's lack the mark. */
export const isVersion5 = (value: unknown): value is AnyStateMachine =>
  isMachine(value) && '__xstatenode' in value;

export type MachineClass = new (config: object) => { getInitialSnapshot(scope: object): unknown };

const delegatesByClass = new WeakMap<object, boolean>();

/** Before 5.19 a machine runs its actions itself, so they can be neither noted nor skipped. An empty one is tried. */
function delegatesActions(Machine: MachineClass): boolean {
  let delegates = false;
  const scope = {
    self: {},
    system: { _sendInspectionEvent() {} },
    defer() {},
    actionExecutor: () => (delegates = true),
  };
  new Machine({ entry() {} }).getInitialSnapshot(scope);
  return delegates;
}

/** XState's own class, where an app has extended it. */
export function baseClassOf(Machine: MachineClass): MachineClass {
  const parent = Object.getPrototypeOf(Machine) as MachineClass;
  return parent.prototype ? baseClassOf(parent) : Machine;
}

export function isSupportedMachine(value: unknown): value is AnyStateMachine {
  if (!isVersion5(value)) return false;
  const Machine = baseClassOf(value.root.machine.constructor as MachineClass);
  const delegates = delegatesByClass.get(Machine) ?? delegatesActions(Machine);
  delegatesByClass.set(Machine, delegates);
  return delegates;
}

/** The logic is checked too, since it may come from a package that has its own copy of XState. */
export function isSupportedActor(actor: AnyActorRef & { readonly logic?: unknown }): boolean {
  const scope = Reflect.get(actor, '_actorScope') as Partial<AnyActorScope> | undefined;
  // `actionExecutor` came with 5.19, and `_doneEvent` went with 6.
  if (!scope?.actionExecutor || !('_doneEvent' in actor)) return false;
  return !isAnyMachine(actor.logic) || isSupportedMachine(actor.logic);
}
