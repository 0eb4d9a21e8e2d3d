import type { Drawable } from '../../../src/statechart/drawable.ts';
import { readChart } from '../../../src/statechart/read-chart.ts';
import { reasonOf, UserError } from '../../../src/util/errors.ts';
import type { JsonObject } from '../../../src/util/json.ts';
import { chooseMachines, listing, withoutChildren } from '../../host/simulator/choose.ts';
import { readModule } from '../../host/simulator/load.ts';

/** Runs a module, and gives the machine named, or else its only machine or the only one that it exports. */
export async function machineOfModule(name: string, wanted?: string): Promise<Drawable> {
  const { machines } = await readModule(name);
  const fitting = withoutChildren(chooseMachines(name, machines, wanted));
  const exported = fitting.filter(({ isExported }) => isExported);
  const [chosen, ...others] = exported.length > 0 ? exported : fitting;
  if (!chosen || others.length > 0)
    throw new UserError(`Say which machine of ${name} with --machine. ${listing(machines)}`);
  const definition = JSON.parse(chosen.definition) as JsonObject;
  try {
    return { definition, chart: readChart(definition) };
  } catch (error) {
    throw new UserError(`Cannot draw ${chosen.name}: ${reasonOf(error)}.`);
  }
}
