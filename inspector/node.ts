// `questchart/inspect` in Node.
import { resolve } from 'node:path';
import { stayLinked } from './node-link.ts';
import { checkAddress, type Inspect, type InspectorOptions } from './options.ts';
import { record } from './record.ts';
import { Tracer } from './tracer.ts';

export type { InspectorOptions };

const tracers = new Map<string | undefined, Tracer>();

function started(url: string | undefined): Tracer {
  const tracer = new Tracer();
  const folder = process.env.QUESTCHART_RECORD;
  if (folder) record(tracer, resolve(folder));
  stayLinked(tracer, url);
  return tracer;
}

/** For `createActor(machine, { inspect: inspector() })`. Shows the actor and its children in `questchart inspect`. */
export function inspector({ url }: InspectorOptions = {}): Inspect {
  checkAddress(url);
  const tracer = tracers.get(url) ?? started(url);
  tracers.set(url, tracer);
  return tracer.inspect as Inspect;
}
