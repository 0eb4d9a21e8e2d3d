// Which transitions of a large chart get no arrow. Each is written in its source instead, with its target's name.
import type { Chart, ChartTransition } from '../../src/statechart/chart.ts';
import { stateAt, transitionsOf } from '../../src/statechart/statechart.ts';
import { gapBetween, type Box, type PlacedArrow } from './placed.ts';

/** A level with more states than this is cut into clusters. */
const CROWDED = 12;
const CLUSTER = 6;
/** From one state. More would make a tangle, and take elk long. */
const MOST_ARROWS = 5;
/** In pixels: how far a label may lie from its source, and how long an arrow may be. */
export const REACH = { label: 260, arrow: 900 };

/** A state's children in depth-first order along their transitions, from the initial one. */
export function inReadingOrder(chart: Chart, parent: number): number[] {
  const { initial, children } = stateAt(chart, parent);
  const found = new Set<number>();
  const pending = [...(initial === undefined ? [] : [initial]), ...children].reverse();
  for (let state = pending.pop(); state !== undefined; state = pending.pop()) {
    if (found.has(state) || stateAt(chart, state).parent !== parent) continue;
    found.add(state);
    pending.push(
      ...transitionsOf(chart, state)
        .flatMap(({ targets }) => targets)
        .reverse(),
    );
  }
  return [...found];
}

/** The transitions among these siblings that may be arrows: those from one of them to one other, in the same cluster. */
export function nearTransitions(chart: Chart, siblings: readonly number[]): ChartTransition[] {
  const size = siblings.length > CROWDED ? CLUSTER : CROWDED;
  const clusters = new Map(siblings.map((state, place) => [state, Math.floor(place / size)]));
  const isNear = ({ source, targets: [target = source, ...others] }: ChartTransition): boolean =>
    others.length === 0 && target !== source && clusters.get(target) === clusters.get(source);
  return siblings.flatMap((state) => transitionsOf(chart, state).filter(isNear).slice(0, MOST_ARROWS));
}

/** Whether an arrow, as it was routed, is too long to follow by eye. */
export function goesFar({ points, label }: PlacedArrow, source: Box): boolean {
  const length = points.reduce((sum, { x, y }, place) => {
    const previous = points[place - 1] ?? { x, y };
    return sum + Math.hypot(x - previous.x, y - previous.y);
  }, 0);
  return length > REACH.arrow || (label !== undefined && gapBetween(label, source) > REACH.label);
}
