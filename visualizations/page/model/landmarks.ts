// Where things are in a laid-out chart: what to keep in view, and how far a place moved when the chart was laid out again.
import type { Chart } from '../../../src/statechart/chart.ts';
import { lineage, transitionAt } from '../../../src/statechart/statechart.ts';
import { cardsOf, gapBetween, type Box, type Layout, type PlacedCard } from '../../chart/placed.ts';
import type { Point } from './camera.ts';
import type { Mark, Marks } from './marks.ts';
import type { Part } from './selection.ts';

const TELLING = new Set<Mark | undefined>([
  'refused',
  'fatal',
  'harm',
  'late',
  'closed',
  'taken',
  'trail',
  'way',
]);
/** For a badge, and a glimpse of what lies beyond. */
const ROOM = 16;
/** As much of a large state as is enough to find it by. */
const CORNER = { width: 280, height: 200 };

const withRoom = ({ x, y, width, height }: Box): Box => ({
  x: x - ROOM,
  y: y - ROOM,
  width: width + 2 * ROOM,
  height: height + 2 * ROOM,
});

const cornerOf = ({ x, y, width, height }: Box): Box => ({
  x,
  y,
  width: Math.min(width, CORNER.width),
  height: Math.min(height, CORNER.height),
});

/**
 * The innermost active states, the way to them and the ways out. First is the state nearest to what happened, and last
 * are the labels of the arrows that leave it.
 */
export function sightsOf(chart: Chart, { states, arrows }: Layout, marks: Marks): Box[] {
  const isActive = (state: number): boolean => ['active', 'refused'].includes(marks.states.get(state) ?? '');
  const labels = arrows.flatMap(({ label }) => label ?? []);
  const telling = labels.filter(({ transition }) => TELLING.has(marks.transitions.get(transition)));
  const [happening] = telling;
  const distance = ({ x, y }: Box): number => (happening ? Math.hypot(x - happening.x, y - happening.y) : 0);
  const [nearest, ...others] = states
    .filter(({ state, shows }) => shows !== 'children' && isActive(state))
    .sort((a, b) => distance(a) - distance(b));
  if (!nearest) return telling.map(withRoom);
  const onward = labels.filter(({ transition }) => transitionAt(chart, transition).source === nearest.state);
  return [cornerOf(nearest), nearest, ...telling, ...others, ...onward].map(withRoom);
}

/** A part, or the state that hides it. Of a large state its corner comes first, and its labels last. */
export function sightsOfPart(chart: Chart, layout: Layout, { kind, index }: Part): Box[] {
  const card = kind === 'transition' && cardsOf(layout).find(({ transition }) => transition === index);
  const around = lineage(chart, kind === 'state' ? index : transitionAt(chart, index).source);
  const state = layout.states.findLast((placed) => around.includes(placed.state));
  const isOwn = ({ transition }: PlacedCard): boolean =>
    transitionAt(chart, transition).source === state?.state;
  const boxes = state ? [cornerOf(state), state, ...cardsOf(layout).filter(isOwn)] : [];
  return (card ? [card, ...boxes] : boxes).map(withRoom);
}

const namedBoxes = (layout: Layout): Map<string, Box> =>
  new Map<string, Box>([
    ...cardsOf(layout).map((card) => [`transition ${card.transition}`, card] as const),
    // An open state is everywhere near, so only its heading counts.
    ...layout.states.map(
      (box) =>
        [`state ${box.state}`, box.shows === 'children' ? { ...box, ...box.contents.name } : box] as const,
    ),
  ]);

/** How far the state or label that was nearest to `point` has moved, of those that both layouts have. */
export function driftAt(before: Layout, after: Layout, point: Point): Point {
  const now = namedBoxes(after);
  let nearest = { gap: Infinity, x: 0, y: 0 };
  for (const [name, was] of namedBoxes(before)) {
    const [box, gap] = [now.get(name), gapBetween(was, { ...point, width: 0, height: 0 })];
    if (box && gap < nearest.gap) nearest = { gap, x: box.x - was.x, y: box.y - was.y };
  }
  return { x: nearest.x, y: nearest.y };
}

/** How far a state's fold button, in its top right corner, has moved. */
export function driftOfButton(before: Layout, after: Layout, state: number | undefined): Point | undefined {
  const [was, now] = [before, after].map(({ states }) => states.find((placed) => placed.state === state));
  return was && now && { x: now.x + now.width - was.x - was.width, y: now.y - was.y };
}
