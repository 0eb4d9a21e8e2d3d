import type { ElkNode } from 'elkjs/lib/elk-api.js';
import type { Chart } from '../../src/statechart/chart.ts';
import { stateAt } from '../../src/statechart/statechart.ts';
import { GAP, PADDING, type Contents, type Size } from './cards.ts';
import { layOutByLevel } from './levels.ts';
import { boxOf, placedArrow } from './placed.ts';
import type {
  Box,
  Layout,
  LayoutChoices,
  LayoutEngine,
  PlacedArrow,
  PlacedCard,
  PlacedState,
} from './placed.ts';
import { plot } from './plot.ts';

/** Beyond this a chart with an arrow for every transition no longer fits a screen. */
const SMALL = { states: 16, transitions: 32 };

export const isLarge = ({ states, transitions }: Chart): boolean =>
  states.length > SMALL.states || transitions.length > SMALL.transitions;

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

function stacked({ cards }: Contents, stack: Box): PlacedCard[] {
  let y = stack.y + GAP / 2;
  return cards.map((card) => {
    const placed = { ...card, x: stack.x + PADDING.x, y, width: stack.width - 2 * PADDING.x };
    y += card.height + GAP;
    return placed;
  });
}

/** One run of elk over the whole hierarchy, in which arrows may cross the borders of states. */
async function layOutAtOnce(chart: Chart, engine: LayoutEngine, choices: LayoutChoices): Promise<Layout> {
  const plotted = plot(chart, choices);
  const placed = await engine.layout(plotted.graph);
  const flatten = (node: ElkNode): ElkNode[] => [node, ...(node.children ?? []).flatMap(flatten)];
  const boxes = new Map(flatten(placed).map((node) => [node.id, boxOf(node)]));
  const edges = new Map(placed.edges?.map((edge) => [edge.id, edge]));

  const arrows = plotted.arrows.map((arrow, index) => placedArrow(arrow, edges.get(`arrow${index}`)));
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
    return {
      ...box,
      state,
      shows,
      contents,
      headingX,
      cards: stacked(contents, stack),
      start: boxes.get(`start${state}`),
    };
  });
  const { width, height } = boxOf(placed);
  return { width, height, states, arrows };
}

export function layOut(chart: Chart, engine: LayoutEngine, choices: LayoutChoices = {}): Promise<Layout> {
  if (!isLarge(chart)) return layOutAtOnce(chart, engine, choices);
  const { sketch, collapsed = new Set<number>(), detail = 'usual', shape = 16 / 9, directions } = choices;
  if (sketch) return layOutAtOnce(chart, engine, { sketch, collapsed: new Set(stateAt(chart, 0).children) });
  return layOutByLevel({ chart, engine, collapsed, detail, shape, directions });
}
