import type { AnyStateMachine } from 'xstate';
import { childMachines } from '../../../../inspector/client/child-machines.ts';
import { chartOf } from '../../../../inspector/client/describe.ts';
import { isAnyMachine, isVersion5, SUPPORTED_VERSIONS } from '../../../../inspector/client/versions.ts';
import type { Found } from '../../../../inspector/simulate/messages.ts';
import type { Runtime } from './runtime.ts';

export interface LiveMachine extends Found {
  readonly machine: AnyStateMachine;
}

/** A CommonJS module's exports are the fields of its default one. */
function exportsOf({ found }: Runtime): [string, unknown][] {
  const fields = isAnyMachine(found.default) ? {} : (Object(found.default) as object);
  return Object.entries<unknown>({ ...fields, ...found });
}

/** The machines that a module exports, and then the others that its own file defines, each under a name of its own. */
export function machinesOf(runtime: Runtime): LiveMachine[] {
  const exported = exportsOf(runtime);
  const others = [...runtime.machines].map(([machine, name]) => [name, machine] as const);
  const all: LiveMachine[] = [];
  const children = [...exported, ...others].flatMap(([, each]) =>
    isVersion5(each) ? childMachines(each) : [],
  );
  for (const [place, [given, machine]] of [...exported, ...others].entries()) {
    if (!isVersion5(machine)) continue;
    const isExported = place < exported.length;
    const definition = JSON.stringify(chartOf(machine));
    const stem = given ?? machine.id;
    // What `provide` was called on, or a factory's second machine, is no other machine.
    const isRepeat = (each: LiveMachine): boolean =>
      each.machine.config === machine.config || (each.name === stem && each.definition === definition);
    const isAlias = all.some((each) => (isExported ? each.machine === machine : isRepeat(each)));
    if (isAlias && all.some(({ name }) => name === stem)) continue;
    let name = stem;
    for (let number = 2; all.some((each) => each.name === name); number++) name = `${stem}-${number}`;
    const isChild = children.some(({ config }) => config === machine.config);
    all.push({ name, id: machine.id, isExported, isChild, isAlias, definition, machine });
  }
  if (all.length > 0 || ![...exported, ...others].some(([, value]) => isAnyMachine(value))) return all;
  throw new Error(
    `its machines are of another version of XState. Drawing needs XState 5, and simulating needs ${SUPPORTED_VERSIONS}.`,
  );
}
