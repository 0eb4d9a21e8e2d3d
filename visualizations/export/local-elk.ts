import type { LayoutEngine } from '../chart/placed.ts';

/** Elk in this thread. It is slow to load, and only SVG needs it. */
export const localElk: LayoutEngine = {
  async layout(graph) {
    const { default: Elk } = await import('elkjs/lib/elk.bundled.js');
    return new Elk().layout(graph);
  },
};
