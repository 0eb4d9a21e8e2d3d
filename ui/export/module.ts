import { reasonOf } from '../../src/reason.ts';
import type { JsonObject } from '../../src/statechart/json.ts';
import type { Drawable } from '../../visualizations/chart/drawable.ts';
import { readChart } from '../../visualizations/chart/read-chart.ts';
import { UsageError } from '../cli/exit.ts';
import { bundleModule } from '../simulate/bundle.ts';
import { chooseMachines, listing } from '../simulate/choose.ts';
import { runModule } from '../simulate/running-module.ts';

/** Runs a module, and gives its only machine or the one named. */
export async function machineOfModule(name: string, wanted?: string): Promise<Drawable> {
  const { worker, machines } = await runModule(name, (await bundleModule(name)).code, 'draw');
  await worker.terminate();
  const [chosen, ...others] = chooseMachines(name, machines, wanted);
  if (!chosen || others.length > 0)
    throw new UsageError(`Say which machine of ${name} with --machine. ${listing(machines)}`);
  const definition = JSON.parse(chosen.definition) as JsonObject;
  try {
    return { definition, chart: readChart(definition) };
  } catch (error) {
    throw new UsageError(`Cannot draw ${chosen.name}: ${reasonOf(error)}.`);
  }
}
