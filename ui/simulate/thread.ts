// Runs a user's module, lists its machines, and simulates those that it is asked to.
import { parentPort, workerData } from 'node:worker_threads';
import type { AnyStateMachine, createActor } from 'xstate';
import { isMachine } from '../../inspector/actors.ts';
import { chartOf } from '../../inspector/describe.ts';
import { errorWords } from '../../inspector/plain.ts';
import type { News, Request } from './messages.ts';
import { Simulation } from './simulation.ts';

interface Loaded {
  readonly found: Readonly<Record<string, unknown>>;
  readonly createActor: typeof createActor;
}

const tell = (news: News): void => parentPort?.postMessage(news);

/** The build would turn a written `import()` into `require`. */
// eslint-disable-next-line @typescript-eslint/no-implied-eval
const load = new Function('url', 'return import(url)') as (url: string) => Promise<Loaded>;

/** A CommonJS module's exports are the fields of its default one. */
function machinesIn(found: Loaded['found']): Map<string, AnyStateMachine> {
  const fields = isMachine(found.default) ? {} : (Object(found.default) as object);
  const all = Object.entries<unknown>({ ...fields, ...found });
  return new Map(all.filter((entry): entry is [string, AnyStateMachine] => isMachine(entry[1])));
}

async function main(): Promise<void> {
  const url = `data:text/javascript;base64,${Buffer.from(String(workerData)).toString('base64')}`;
  const { found, createActor } = await load(url).catch((error: unknown) => {
    throw new Error(errorWords(error).replaceAll(/data:text\/javascript[\w;,+/=]*/g, 'the module'));
  });
  const machines = machinesIn(found);
  const simulation = new Simulation(createActor, tell);
  process.on('uncaughtException', (error) =>
    tell({ type: 'notice', text: `The module threw: ${errorWords(error)}` }),
  );
  parentPort?.on('message', (request: Request) => {
    if (request.type === 'order') return simulation.obey(request);
    for (const [name, machine] of machines) if (request.names.includes(name)) simulation.start(name, machine);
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
