// Elk takes a second or more to start in a browser, so the built-in charts are laid out ahead of time.
import type { ElkNode } from 'elkjs/lib/elk-api.js';
import type { LayoutEngine } from './placed.ts';

/** Elk's answers, by the digest of the graph that it was given. A chart that has changed finds none. */
export type ReadyLayouts = Readonly<Record<string, ElkNode>>;

/** An answer's shape, without its options. */
const FIELDS =
  'id x y width height children edges sources targets labels sections startPoint bendPoints endPoint'.split(
    ' ',
  );

async function digestOf(graph: ElkNode): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(graph)));
  return new DataView(digest).getBigUint64(0).toString(16);
}

type KeyOf = (graph: ElkNode) => string | Promise<string>;

/** In place of the digest, for a page that may be served over plain HTTP, where browsers withhold `crypto.subtle`. */
export const byGraph: KeyOf = (graph) => JSON.stringify(graph);

/** Asks `engine` only for what is not ready. */
export const withReadyLayouts = (
  ready: ReadyLayouts,
  engine: LayoutEngine,
  keyOf: KeyOf = digestOf,
): LayoutEngine => ({
  layout: async (graph) => ready[await keyOf(graph)] ?? engine.layout(graph),
});

/** An engine that notes its answers, and gives them as the JSON of `ReadyLayouts`, one a line. */
export function noting(engine: LayoutEngine, keyOf: KeyOf = digestOf): LayoutEngine & { json(): string } {
  const lines = new Map<string, string>();
  return {
    async layout(graph) {
      const key = await keyOf(graph);
      const placed = await engine.layout(graph);
      lines.set(key, `${JSON.stringify(key)}:${JSON.stringify(placed, FIELDS)}`);
      return placed;
    },
    json: () => `{\n${[...lines.values()].join(',\n')}\n}\n`,
  };
}
