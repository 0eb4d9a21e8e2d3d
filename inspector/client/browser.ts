// `questchart/inspect` in a browser.
import { Link, RETRY_MS } from './link.ts';
import { checkAddress, type Inspect, type InspectorOptions } from './options.ts';
import { Tracer } from './tracer.ts';
import { warn } from './warn.ts';

const tracers = new Map<string, Tracer>();

function stayLinked(tracer: Tracer, url: string): void {
  let link = new Link(new WebSocket(url), tracer, true);
  const retry = (): unknown => link.isOver && (link = new Link(new WebSocket(url), tracer, false));
  setInterval(() => tracer.safely(retry), RETRY_MS);
}

function connected(url: string): Tracer {
  const tracer = new Tracer();
  tracer.safely(() => stayLinked(tracer, url));
  return tracer;
}

export function inspector({ url }: InspectorOptions = {}): Inspect {
  checkAddress(url);
  if (url === undefined) {
    warn('in a browser, inspector({ url }) needs the address that questchart inspect prints.');
    return () => {};
  }
  const tracer = tracers.get(url) ?? connected(url);
  tracers.set(url, tracer);
  return tracer.inspect as Inspect;
}
