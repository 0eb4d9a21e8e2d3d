// `questchart/inspect` in a browser.
import { Link, RETRY_MS } from './link.ts';
import { checkAddress, type Inspect, type InspectorOptions } from './options.ts';
import { Tracer } from './tracer.ts';

const tracers = new Map<string, Tracer>();

function connected(url: string): Tracer {
  const tracer = new Tracer();
  let link = new Link(new WebSocket(url), tracer, true);
  setInterval(() => {
    if (link.isOver) link = new Link(new WebSocket(url), tracer, false);
  }, RETRY_MS);
  return tracer;
}

export function inspector({ url }: InspectorOptions = {}): Inspect {
  checkAddress(url);
  if (url === undefined) {
    console.warn(
      'questchart: in a browser, inspector({ url }) needs the address that questchart inspect prints.',
    );
    return () => {};
  }
  const tracer = tracers.get(url) ?? connected(url);
  tracers.set(url, tracer);
  return tracer.inspect as Inspect;
}
