import type { AnyStateMachine } from 'xstate';
import { machineOf, nameOf } from './actors.ts';
import { chartOf } from './describe.ts';
import { probe } from './probes.ts';
import type { Watchable } from './watch.ts';

const descriptions = new WeakMap<AnyStateMachine, string>();

/** The `definition` and `parts` of a machine's line, as the text of a JSON object. */
export function describeMachine(machine: AnyStateMachine): string {
  const text =
    descriptions.get(machine) ??
    JSON.stringify({ definition: JSON.stringify(chartOf(machine)), parts: probe(machine) });
  descriptions.set(machine, text);
  return text;
}

/** A promise or any other actor that is no machine has only a name. */
export function describeLogicOf(actor: Watchable): string {
  const { logic, src } = actor;
  const machine = machineOf(logic);
  if (machine) return describeMachine(machine);
  const id = typeof src === 'string' && !src.startsWith('xstate.') ? src : nameOf(actor);
  return JSON.stringify({ definition: JSON.stringify({ id }), parts: [] });
}
