// Lays out a large chart level by level, from the inside out. One run of elk over all of it would make a long strip.
//
// A level is the children of one state. Those that arrows join are a cluster, which elk lays out downwards and
// rightwards, and the clusters are then packed. As in floorplanning with shape functions, a level offers its parent a
// tall, a middling and a wide version, since the best shape for a part depends on what lies beside it.
//
// Arrows never leave their level: `auth.login.idle` shows its way to `shop.cart` as a card that ends in "→ cart".
import type { ElkNode } from 'elkjs/lib/elk-api.js';
import type { Chart, ChartTransition } from '../../src/statechart/chart.ts';
import { isHistory, lineage, stateAt } from '../../src/statechart/statechart.ts';
import { addTo, memoized } from '../../src/util/lists.ts';
import { contentsOf, foldedContentsOf, HISTORY, transitionCard, type Detail } from './cards.ts';
import { layOutCluster, type Edge } from './cluster.ts';
import { goesFar, inReadingOrder, nearTransitions } from './far.ts';
import { framed, type Level } from './frame.ts';
import { bestFor, packingsOf } from './packing.ts';
import { shifted, type Direction, type Layout, type LayoutEngine } from './placed.ts';

/** Width over height. */
const SHAPES = [0.8, 1.6, 4];
const MARGIN = 4;
/** A narrow cluster that is longer than this takes more than a screen. */
const STRIP = { width: 1600, height: 1000 };
/** Among more clusters than this, packing finds any shape, and trying each rightwards would only take time. */
const FEW = 4;
const LEAST_TO_CUT = 4;
/** More arrows than this in one cluster cannot be followed, and take elk seconds. */
const TANGLE = 28;

interface Job {
  readonly chart: Chart;
  readonly engine: LayoutEngine;
  readonly collapsed: ReadonlySet<number>;
  readonly detail: Detail;
  readonly shape: number;
  readonly directions?: ReadonlyMap<number, Direction>;
}

/** The level inside each open state, in one of its versions. */
type Insides = ReadonlyMap<number, Level | undefined>;

/** A state's box, in which the transitions that are not among `edges` are cards. */
function boxFor({ chart, detail }: Job, index: number, edges: readonly Edge[], level?: Level): Layout {
  const state = stateAt(chart, index);
  const hasArrow = (own: ChartTransition): boolean =>
    edges.some(({ transition }) => transition === own.index);
  if (state.children.length > 0 && !level)
    return framed(index, 'collapsed', foldedContentsOf(chart, state, detail, hasArrow));
  const contents = contentsOf(chart, state, detail, hasArrow);
  if (isHistory(state)) return framed(index, 'leaf', { ...contents, heading: HISTORY });
  return framed(index, level ? 'children' : 'leaf', contents, level);
}

/** The arrows of a level: to the initial state, from a history state towards its defaults, and near transitions. */
function edgesAmong({ chart, detail }: Job, parent: number, children: readonly number[]): Edge[] {
  const { initial } = stateAt(chart, parent);
  const fromHistory = children.flatMap((from) => {
    const onTheWay = new Set(stateAt(chart, from).defaults?.flatMap((target) => lineage(chart, target)));
    return [...onTheWay].filter((to) => to !== from && children.includes(to)).map((to) => ({ from, to }));
  });
  const near = nearTransitions(chart, children).map((transition) => ({
    from: transition.source,
    to: transition.targets[0] ?? transition.source,
    transition: transition.index,
    card: transitionCard(chart, transition, detail),
  }));
  return [
    ...(initial === undefined ? [] : [{ from: 'start', to: initial } as const]),
    ...fromHistory,
    ...near,
  ];
}

const edgesWithin = (states: readonly number[], edges: readonly Edge[]): Edge[] =>
  edges.filter(({ from, to }) => states.includes(to) && (from === 'start' || states.includes(from)));

const isStrip = ({ width, height }: Level): boolean =>
  width > Math.max(STRIP.width, 3 * height) || height > Math.max(STRIP.height, 1.3 * width);

/** The connected components, by union-find. */
function clustersOf(states: readonly number[], edges: readonly Edge[]): number[][] {
  const leaders = new Map<number, number>();
  const leaderOf = (state: number): number => {
    const leader = leaders.get(state);
    return leader === undefined ? state : leaderOf(leader);
  };
  for (const { from, to } of edges)
    if (from !== 'start' && leaderOf(from) !== leaderOf(to)) leaders.set(leaderOf(to), leaderOf(from));
  const clusters = new Map<number, number[]>();
  for (const state of states) addTo(clusters, leaderOf(state), state);
  return [...clusters.values()];
}

/** Arrows that turn out to go far become cards, and the cluster is laid out again without them. */
async function routed(
  job: Job,
  insides: Insides,
  edges: readonly Edge[],
  direction: Direction,
): Promise<Level> {
  const boxes = new Map([...insides].map(([state, level]) => [state, boxFor(job, state, edges, level)]));
  const cluster = await layOutCluster(job.engine, boxes, edges, direction);
  const near = edges.filter(({ from, transition }, place) => {
    const [arrow, source] = [cluster.arrows[place], cluster.states.find(({ state }) => state === from)];
    return transition === undefined || !arrow || !source || !goesFar(arrow, source);
  });
  return near.length === edges.length ? cluster : routed(job, insides, near, direction);
}

/** Packs one version of each cluster. Every shape of cluster is tried, since tall ones can make a wide level. */
function packedFor(shape: number, clusters: readonly (readonly Level[])[]): Level {
  const candidates = SHAPES.flatMap((inner) => {
    const parts = clusters.map((versions) => bestFor(clusters.length > 1 ? inner : shape, versions));
    return packingsOf(parts).map((packing) => ({ ...packing, parts }));
  });
  const { width, height, places, parts } = bestFor(shape, candidates);
  const moved = parts.map((part, index) => {
    const { x = 0, y = 0 } = places[index] ?? {};
    const start = part.start && { ...part.start, x: part.start.x + x, y: part.start.y + y };
    return { ...shifted(part, x, y), start };
  });
  return {
    width,
    height,
    start: moved.find(({ start }) => start)?.start,
    states: moved.flatMap(({ states }) => states),
    arrows: moved.flatMap(({ arrows }) => arrows),
  };
}

/** The children of a state, laid out for each shape. Empty if it shows none. */
async function versionsOf(job: Job, parent: number, shapes = SHAPES): Promise<Level[]> {
  const { chart, collapsed } = job;
  if (collapsed.has(parent) || stateAt(chart, parent).children.length === 0) return [];
  const children = inReadingOrder(chart, parent);
  const inner = new Map(
    await Promise.all(children.map(async (child) => [child, await versionsOf(job, child)] as const)),
  );
  const edges = edgesAmong(job, parent, children);
  const clusters = clustersOf(children, edges);
  const possible: Direction[] = clusters.length > FEW ? ['DOWN'] : ['DOWN', 'RIGHT'];

  async function halved(states: readonly number[]): Promise<Level[][]> {
    const halves = [states.slice(0, states.length / 2), states.slice(states.length / 2)];
    const parts = halves.flatMap((half) => clustersOf(half, edgesWithin(half, edges)));
    return (await Promise.all(parts.map(laidOut))).flat();
  }

  /** The versions of a cluster. One that is a tangle, or a strip in every version, is cut into smaller clusters. */
  async function laidOut(states: readonly number[]): Promise<Level[][]> {
    const own = edgesWithin(states, edges);
    if (own.length > TANGLE) return halved(states);
    const seen = job.directions?.get(states[0] ?? parent);
    const directions = seen ? [seen] : possible;
    const hasInsides = states.some((state) => inner.get(state)?.length);
    const insides = (hasInsides ? SHAPES : SHAPES.slice(0, 1)).map(
      (_, version): Insides => new Map(states.map((state) => [state, inner.get(state)?.[version]])),
    );
    const tried = await Promise.all(
      insides.flatMap((each) => directions.map((way) => routed(job, each, own, way))),
    );
    return states.length >= LEAST_TO_CUT && tried.every(isStrip) ? halved(states) : [tried];
  }
  const versions = (await Promise.all(clusters.map(laidOut))).flat();
  return shapes.map((shape) => packedFor(shape, versions));
}

/** Versions often share a graph. */
function withoutRepeats(engine: LayoutEngine): LayoutEngine {
  const answer = memoized((graph: string) => engine.layout(JSON.parse(graph) as ElkNode), new Map());
  return { layout: (graph) => answer(JSON.stringify(graph)) };
}

export async function layOutByLevel(job: Job): Promise<Layout> {
  const [level] = await versionsOf({ ...job, engine: withoutRepeats(job.engine) }, 0, [job.shape]);
  const root = boxFor(job, 0, [], level);
  return {
    ...shifted(root, MARGIN, MARGIN),
    width: root.width + 2 * MARGIN,
    height: root.height + 2 * MARGIN,
  };
}
