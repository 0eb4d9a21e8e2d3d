// Lays out sibling states that arrows join, by elk's layered algorithm. To elk each is a plain box.
import type { ElkNode } from 'elkjs/lib/elk-api.js';
import { START, type Size } from './cards.ts';
import type { Level } from './frame.ts';
import {
  boxOf,
  placedArrow,
  shifted,
  type Arrow,
  type Direction,
  type Layout,
  type LayoutEngine,
} from './placed.ts';

export interface Edge extends Arrow {
  readonly from: number | 'start';
  readonly to: number;
}

/** The arrow from the start dot. */
const STEM = 13;

const OPTIONS = {
  'elk.algorithm': 'layered',
  'elk.edgeRouting': 'ORTHOGONAL',
  'elk.padding': '[top=0,left=0,bottom=0,right=0]',
  'elk.spacing.nodeNode': '12',
  'elk.spacing.edgeNode': '10',
  'elk.spacing.edgeEdge': '10',
  'elk.layered.spacing.nodeNodeBetweenLayers': String(STEM),
  'elk.layered.spacing.edgeNodeBetweenLayers': '11',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '7',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
};

function graphOf(boxes: ReadonlyMap<number, Size>, edges: readonly Edge[], direction: Direction): ElkNode {
  const nodes = [...boxes].map(([state, { width, height }]) => ({ id: String(state), width, height }));
  const layoutOptions = { 'elk.edgeLabels.inline': 'true' };
  return {
    id: 'cluster',
    layoutOptions: { ...OPTIONS, 'elk.direction': direction },
    children: edges.some(({ from }) => from === 'start') ? [{ id: 'start', ...START }, ...nodes] : nodes,
    edges: edges.map(({ from, to, card }, place) => ({
      id: `arrow${place}`,
      sources: [String(from)],
      targets: [String(to)],
      labels: card && [{ text: '-', width: card.width, height: card.height, layoutOptions }],
    })),
  };
}

/** An initial state with no other arrow. Its dot goes above it, to the right, where a heading is least in the way. */
function underStartDot(box: Layout): Level {
  const x = Math.round(Math.max(box.width / 2, box.width - 60));
  const top = START.height + STEM;
  const { states, arrows } = shifted(box, 0, top);
  const points = [START.height, top].map((y) => ({ x, y }));
  const start = { ...START, x: x - START.width / 2, y: 0 };
  return { width: box.width, height: top + box.height, start, states, arrows: [{ points }, ...arrows] };
}

export async function layOutCluster(
  engine: LayoutEngine,
  boxes: ReadonlyMap<number, Layout>,
  edges: readonly Edge[],
  direction: Direction,
): Promise<Level> {
  const [first] = boxes.values();
  if (first && boxes.size === 1) return edges.length > 0 ? underStartDot(first) : first;

  const placed = await engine.layout(graphOf(boxes, edges, direction));
  const places = new Map(placed.children?.map((node) => [node.id, boxOf(node)]));
  const children = [...boxes].map(([state, box]) => {
    const { x, y } = places.get(String(state)) ?? boxOf();
    return shifted(box, x, y);
  });
  const { width, height } = boxOf(placed);
  return {
    width,
    height,
    start: places.get('start'),
    states: children.flatMap(({ states }) =>
      states.map((each) => (boxes.has(each.state) ? { ...each, direction } : each)),
    ),
    arrows: [
      ...edges.map((edge, place) => placedArrow(edge, placed.edges?.[place])),
      ...children.flatMap(({ arrows }) => arrows),
    ],
  };
}
