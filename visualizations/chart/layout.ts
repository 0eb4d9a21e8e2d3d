import type { ElkNode, ElkPoint, ElkShape } from 'elkjs/lib/elk-api.js';
import type { Chart } from '../../src/statechart/chart.ts';
import type { Contents, Size, TransitionCard } from './cards.ts';
import { plot, type LayoutChoices, type Shows } from './plot.ts';

export interface Box extends Size, ElkPoint {}

export interface PlacedState extends Box {
  readonly state: number;
  readonly shows: Shows;
  readonly contents: Contents;
  readonly headingX: number;
  readonly stack: Box;
  /** The dot from which the arrow to its initial state starts. */
  readonly start?: Box;
}

export interface PlacedArrow {
  /** Absent for an arrow to an initial state. */
  readonly transition?: number;
  readonly points: readonly ElkPoint[];
  readonly label?: TransitionCard & Box;
}

export interface Layout extends Size {
  /** Outermost first. */
  readonly states: readonly PlacedState[];
  readonly arrows: readonly PlacedArrow[];
}

/** Elk, wherever it runs: in this thread for an export, in a worker for the page. */
export interface LayoutEngine {
  layout(graph: ElkNode): Promise<ElkNode>;
}

export const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<ElkShape> = {}): Box => ({
  x: Math.round(x),
  y: Math.round(y),
  width: Math.round(width),
  height: Math.round(height),
});

/** Arrows come in through the top of a state. Its heading moves right, to the first gap that they leave. */
function clearOfArrows(box: Box, heading: Size, arrows: readonly PlacedArrow[]): number {
  const middle = box.y + heading.height / 2;
  const crossings = arrows.flatMap(({ points }) =>
    points.filter(({ y }, place) => y < middle !== (points[place + 1]?.y ?? y) < middle).map(({ x }) => x),
  );
  const gaps = [box.x, ...crossings.filter((x) => x > box.x).sort((a, b) => a - b)];
  const isClear = (left: number): boolean =>
    left + heading.width <= box.x + box.width &&
    !crossings.some((x) => x > left && x < left + heading.width - 12);
  return gaps.find(isClear) ?? box.x;
}

export async function layOut(
  chart: Chart,
  engine: LayoutEngine,
  choices: LayoutChoices = {},
): Promise<Layout> {
  const plotted = plot(chart, choices);
  const placed = await engine.layout(plotted.graph);
  const flatten = (node: ElkNode): ElkNode[] => [node, ...(node.children ?? []).flatMap(flatten)];
  const boxes = new Map(flatten(placed).map((node) => [node.id, boxOf(node)]));
  const edges = new Map(placed.edges?.map((edge) => [edge.id, edge]));

  const arrows = plotted.arrows.map(({ transition, card }, index): PlacedArrow => {
    const { sections = [], labels = [] } = edges.get(`arrow${index}`) ?? {};
    const points = sections
      .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
      .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
    return { transition, points, label: card && { ...card, ...boxOf(labels[0]) } };
  });
  const states = plotted.states.map(({ state, shows, contents }): PlacedState => {
    const box = boxes.get(`state${state}`) ?? boxOf();
    const headingX = shows === 'children' ? clearOfArrows(box, contents.heading, arrows) : box.x;
    const size = shows === 'children' ? contents.stack : box;
    const { width, height } = size;
    const stack = boxes.get(`stack${state}`) ?? {
      x: box.x,
      y: box.y + contents.heading.height,
      width,
      height,
    };
    return { ...box, state, shows, contents, headingX, stack, start: boxes.get(`start${state}`) };
  });
  const { width, height } = boxOf(placed);
  return { width, height, states, arrows };
}
