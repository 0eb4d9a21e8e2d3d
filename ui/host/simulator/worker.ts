// Runs a user's module, lists its machines, and simulates those that it is asked to.
import { parentPort, workerData } from 'node:worker_threads';
import type * as XState from 'xstate';
import type { AnyStateMachine } from 'xstate';
import { chartOf } from '../../../inspector/client/describe.ts';
import { errorWords } from '../../../inspector/client/plain.ts';
import {
  isAnyMachine,
  isSupportedActor,
  isSupportedMachine,
  isVersion5,
  SUPPORTED_VERSIONS,
} from '../../../inspector/client/versions.ts';
import type { Job, News, Request } from '../../../inspector/simulate/messages.ts';
import { Simulation } from '../../../inspector/simulate/simulation.ts';

interface Loaded {
  readonly found: Readonly<Record<string, unknown>>;
  readonly xstate: Partial<typeof XState>;
}

const tell = (news: News): void => parentPort?.postMessage(news);

/** The build would turn a written `import()` into `require`. */
// eslint-disable-next-line @typescript-eslint/no-implied-eval
const load = new Function('url', 'return import(url)') as (url: string) => Promise<Loaded>;

/** A CommonJS module's exports are the fields of its default one. */
function machinesIn(found: Loaded['found']): Map<string, AnyStateMachine> {
  const fields = isAnyMachine(found.default) ? {} : (Object(found.default) as object);
  const all = Object.entries<unknown>({ ...fields, ...found });
  const machines = all.filter((entry): entry is [string, AnyStateMachine] => isVersion5(entry[1]));
  if (machines.length > 0 || !all.some(([, value]) => isAnyMachine(value))) return new Map(machines);
  throw new Error(
    `its machines are of another version of XState. Drawing needs XState 5, and simulating needs ${SUPPORTED_VERSIONS}.`,
  );
}

/** With another version, the module's own actions would run. */
function simulationOf(
  { createActor, createMachine }: Loaded['xstate'],
  machines: readonly AnyStateMachine[],
): Simulation {
  const isSupported = createActor && createMachine && isSupportedActor(createActor(createMachine({})));
  if (isSupported && machines.every(isSupportedMachine)) return new Simulation(createActor, tell);
  throw new Error(`a simulation needs ${SUPPORTED_VERSIONS}, and this module uses another version.`);
}

async function main(): Promise<void> {
  const { code, purpose } = workerData as Job;
  const url = `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`;
  const { found, xstate } = await load(url).catch((error: unknown) => {
    throw new Error(errorWords(error).replaceAll(/data:text\/javascript[\w;,+/=]*/g, 'the module'));
  });
  const machines = machinesIn(found);
  const simulation = purpose === 'simulate' ? simulationOf(xstate, [...machines.values()]) : undefined;
  process.on('uncaughtException', (error) =>
    tell({ type: 'notice', text: `The module threw: ${errorWords(error)}` }),
  );
  parentPort?.on('message', (request: Request) => {
    if (request.type === 'order') return simulation?.obey(request);
    for (const [name, machine] of machines)
      if (request.names.includes(name)) simulation?.start(name, machine);
  });
  tell({
    type: 'loaded',
    machines: [...machines].map(([name, machine], place) => ({
      name,
      id: machine.id,
      isAlias: [...machines.values()].indexOf(machine) < place,
      definition: JSON.stringify(chartOf(machine)),
    })),
  });
}

void main();
