import type { Drawable } from '../../../src/statechart/drawable.ts';
import { readChart } from '../../../src/statechart/read-chart.ts';
import { reasonOf, UserError } from '../../../src/util/errors.ts';
import type { JsonObject } from '../../../src/util/json.ts';
import { bundleModule } from '../../host/simulator/bundle.ts';
import { chooseMachines, listing } from '../../host/simulator/choose.ts';
import { runModule } from '../../host/simulator/running-module.ts';

/** Runs a module, and gives its only machine or the one named. */
export async function machineOfModule(name: string, wanted?: string): Promise<Drawable> {
  const { worker, machines } = await runModule(name, (await bundleModule(name)).code, 'draw');
  await worker.terminate();
  const [chosen, ...others] = chooseMachines(name, machines, wanted);
  if (!chosen || others.length > 0)
    throw new UserError(`Say which machine of ${name} with --machine. ${listing(machines)}`);
  const definition = JSON.parse(chosen.definition) as JsonObject;
  try {
    return { definition, chart: readChart(definition) };
  } catch (error) {
    throw new UserError(`Cannot draw ${chosen.name}: ${reasonOf(error)}.`);
  }
}
