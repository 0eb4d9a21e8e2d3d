import Elk from 'elkjs/lib/elk-api.js';
import type { LayoutEngine } from '../../chart/placed.ts';
import { withReadyLayouts } from '../../chart/ready-layouts.ts';
import ready from '../../pictures/layouts.json';
import type { PageEngine } from './drawings.ts';

let worker: LayoutEngine | undefined;

/** Starting the worker keeps a processor busy, so it waits until it is needed or the page has nothing to draw. */
const startElk = (): LayoutEngine =>
  (worker ??= new Elk({ workerUrl: 'elk-worker.js', algorithms: ['layered'] }));

export const pageElk: PageEngine = {
  ...withReadyLayouts(ready, { layout: (graph) => startElk().layout(graph) }),
  warmUp: startElk,
};
