// Runs a user's module, lists its machines, and simulates those that it is asked to.
import { parentPort, workerData } from 'node:worker_threads';
import {
  isSupportedActor,
  isSupportedMachine,
  SUPPORTED_VERSIONS,
} from '../../../inspector/client/versions.ts';
import type { Job, News, Request } from '../../../inspector/simulate/messages.ts';
import { outlineOf } from '../../../inspector/simulate/outline.ts';
import { Simulation } from '../../../inspector/simulate/simulation.ts';
import { reasonOf } from '../../../src/util/errors.ts';
import { machinesOf, type LiveMachine } from './run/found.ts';
import { placeOf } from './run/places.ts';
import { runScript } from './run/run.ts';
import type { Runtime } from './run/runtime.ts';
import { isOpen } from './run/settle.ts';
import { placedWords } from './run/stacks.ts';

const tell = (news: News): void => parentPort?.postMessage(news);

/** With another version, the module's own actions would run. */
function simulationOf({ packages }: Runtime, machines: readonly LiveMachine[]): Simulation {
  const { createActor, createMachine } = packages.xstate ?? {};
  const isSupported = createActor && createMachine && isSupportedActor(createActor(createMachine({})));
  if (isSupported && machines.every(({ machine }) => isSupportedMachine(machine)))
    return new Simulation(createActor, tell);
  throw new Error(`a simulation needs ${SUPPORTED_VERSIONS}, and this module uses another version.`);
}

async function main(): Promise<void> {
  const { script, purpose, needsOutlines } = workerData as Job;
  process.on('uncaughtException', (error) =>
    tell({ type: 'notice', text: `The module threw: ${placedWords(error)}` }),
  );
  const runtime = await runScript(script);
  const machines = machinesOf(runtime);
  const listed = machines.map(({ machine, ...found }) => ({
    ...found,
    outline: needsOutlines ? outlineOf(machine, { placeOf, isOpen }) : undefined,
  }));
  const simulation = purpose === 'simulate' ? simulationOf(runtime, machines) : undefined;
  parentPort?.on('message', (request: Request) => {
    if (request.type === 'order') return simulation?.obey(request);
    const chosen = machines.filter(({ name }) => request.names.includes(name));
    simulation?.begin(chosen, request.settings, request.replay);
  });
  const failures = [...runtime.packages.failures].map((why) => `${why}, so its exports are unknown.`);
  tell({ type: 'loaded', machines: listed, warnings: [...failures, ...runtime.warnings] });
}

main().catch((error: unknown) => tell({ type: 'failed', reason: reasonOf(error) }));
