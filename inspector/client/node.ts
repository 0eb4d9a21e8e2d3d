// `questchart/inspect` in Node.
import { existsSync } from 'node:fs';
import { stayLinked } from './node-link.ts';
import { checkAddress, type Inspect, type InspectorOptions } from './options.ts';
import { record } from './record.ts';
import { Tracer } from './tracer.ts';

export type { InspectorOptions };

const tracers = new Map<string | undefined, Tracer>();

function started(url: string | undefined): Tracer {
  const tracer = new Tracer();
  const folder = process.env.QUESTCHART_RECORD;
  tracer.safely(() => {
    // The build leaves Node's modules empty where it has no way to load them.
    if (typeof existsSync !== 'function')
      throw new Error('in a bundled ES module it needs Node 20.16 or later.');
    if (folder) record(tracer, folder);
    stayLinked(tracer, url);
  });
  return tracer;
}

/** For `createActor(machine, { inspect: inspector() })`. Shows the actor and its children in `questchart inspect`. */
export function inspector({ url }: InspectorOptions = {}): Inspect {
  checkAddress(url);
  const tracer = tracers.get(url) ?? started(url);
  tracers.set(url, tracer);
  return tracer.inspect as Inspect;
}
