import type { ElkExtendedEdge, ElkNode } from 'elkjs/lib/elk-api.js';
import type { Chart, ChartState } from '../../src/statechart/chart.ts';
import { isHistory, isWithin, lineage, stateAt } from '../../src/statechart/statechart.ts';
import { bareContentsOf, contentsOf, HISTORY, START, transitionCard, type Contents } from './cards.ts';
import type { Arrow, LayoutChoices, Shows } from './placed.ts';

const LOOPS = { 'elk.layered.edgeRouting.selfLoopDistribution': 'NORTH_SOUTH' };

const spacing = (chart: Chart, sketch: boolean, brief: boolean): Record<string, string> => ({
  'elk.spacing.nodeNode': sketch ? '12' : '28',
  'elk.spacing.edgeNode': sketch ? '8' : '18',
  'elk.spacing.edgeEdge': sketch ? '6' : '16',
  'elk.spacing.nodeSelfLoop': sketch ? '10' : '22',
  'elk.layered.spacing.nodeNodeBetweenLayers': sketch ? '18' : brief ? '14' : '22',
  'elk.layered.spacing.edgeNodeBetweenLayers': sketch || brief ? '10' : '16',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
  // The first is more compact, but several times slower on the sketch of a large chart, and can overflow the stack.
  'elk.layered.nodePlacement.strategy':
    chart.states.length + chart.transitions.length < 100 ? 'NETWORK_SIMPLEX' : 'BRANDES_KOEPF',
});

/** Whether an arrow joins what lies inside a state to its border, or to anything outside. */
function isCrossed(chart: Chart, state: number): boolean {
  const isInside = (other: number): boolean => other !== state && isWithin(chart, other, state);
  return chart.transitions.some(({ source, targets }) =>
    targets.some((to) => isInside(to) !== isInside(source)),
  );
}

type StackPlace = 'top' | 'beside' | 'inside';

interface Plot {
  readonly graph: ElkNode;
  readonly states: { readonly state: number; readonly shows: Shows; readonly contents: Contents }[];
  readonly arrows: Arrow[];
}

/** A whole chart as one graph for elk, beside what each of its nodes and edges stands for. */
export function plot(
  chart: Chart,
  { collapsed = new Set(), sketch = false, detail = 'usual' }: LayoutChoices,
): Plot {
  const brief = detail === 'brief';
  const states: Plot['states'] = [];
  const arrows: Plot['arrows'] = [];
  const edges: ElkExtendedEdge[] = [];
  const shownAs = (state: number): number =>
    lineage(chart, state).findLast((outer) => collapsed.has(outer)) ?? state;

  function connect(from: string, to: number, arrow: Arrow = {}): void {
    const { card } = arrow;
    const inline = { 'elk.edgeLabels.inline': String(from !== `state${to}`) };
    const labels = card && [{ text: '-', width: card.width, height: card.height, layoutOptions: inline }];
    edges.push({ id: `arrow${arrows.length}`, sources: [from], targets: [`state${to}`], labels });
    arrows.push(arrow);
  }

  /** Where no arrow must pass, a state's own cards go above a row of regions, or in brief beside a chain of states. */
  function stackPlace({ index, kind }: ChartState, height: number): StackPlace {
    if (height === 0 || isCrossed(chart, index)) return 'inside';
    return kind === 'parallel' ? 'top' : brief ? 'beside' : 'inside';
  }

  function frameOptions(
    index: number,
    { heading, stack }: Contents,
    place: StackPlace,
  ): Record<string, string> {
    const [isStackOnTop, isStackBeside] = [place === 'top', place === 'beside'];
    const isFrameless = sketch && index === 0;
    const side = isFrameless ? 2 : sketch ? 10 : 20;
    const top = isFrameless ? 2 : heading.height + 6 + (isStackOnTop ? stack.height : 0);
    const least = isFrameless ? 0 : Math.max(heading.width, isStackOnTop ? stack.width : 0);
    return {
      ...spacing(chart, sketch, brief),
      'elk.padding': `[top=${top},left=${side + (isStackBeside ? stack.width : 0)},bottom=${side},right=${side}]`,
      'elk.nodeSize.constraints': 'MINIMUM_SIZE',
      // Elk turns a nested graph on its side to lay it out downwards, but forgets to turn this size.
      'elk.nodeSize.minimum': sketch
        ? `(${least},0)`
        : `(${isStackBeside ? top + stack.height : 0},${least})`,
    };
  }

  function node(state: ChartState): ElkNode {
    const { index, initial } = state;
    const id = `state${index}`;
    const contents = sketch
      ? bareContentsOf(state)
      : contentsOf(chart, state, detail, ({ targets }) => targets.length > 0);
    const { heading, stack } = contents;
    const shows = state.children.length === 0 ? 'leaf' : collapsed.has(index) ? 'collapsed' : 'children';
    states.push({ state: index, shows, contents });
    if (isHistory(state)) {
      for (const target of new Set(state.defaults?.map(shownAs))) connect(id, target);
      return { id, ...HISTORY };
    }
    if (shows !== 'children') {
      const size = { width: Math.max(heading.width, stack.width), height: heading.height + stack.height };
      return { id, ...size, layoutOptions: LOOPS };
    }

    const children = state.children.map((child) => node(stateAt(chart, child)));
    if (initial !== undefined) {
      children.unshift({ id: `start${index}`, ...START });
      connect(`start${index}`, initial);
    }
    const place = stackPlace(state, stack.height);
    if (place === 'inside' && stack.height > 0) children.push({ id: `stack${index}`, ...stack });
    return { id, children, layoutOptions: frameOptions(index, contents, place) };
  }

  const root = node(stateAt(chart, 0));
  const joined = new Set<string>();
  for (const transition of chart.transitions) {
    const from = shownAs(transition.source);
    transition.targets.forEach((target, place) => {
      const to = shownAs(target);
      const isHidden = from === to && (from !== transition.source || to !== target);
      if (isHidden || (sketch && (from === to || from === 0 || joined.has(`${from} ${to}`)))) return;
      joined.add(`${from} ${to}`);
      const card = sketch || place > 0 ? undefined : transitionCard(chart, transition, detail);
      connect(`state${from}`, to, { transition: transition.index, card });
    });
  }
  const layoutOptions = {
    ...spacing(chart, sketch, brief),
    'elk.algorithm': 'layered',
    'elk.direction': sketch ? 'RIGHT' : 'DOWN',
    'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
    'elk.edgeRouting': 'ORTHOGONAL',
    'elk.json.edgeCoords': 'ROOT',
    'elk.json.shapeCoords': 'ROOT',
    'elk.padding': sketch ? '[top=2,left=2,bottom=2,right=2]' : '[top=12,left=12,bottom=12,right=12]',
  };
  return { graph: { id: 'chart', children: [root], edges, layoutOptions }, states, arrows };
}
