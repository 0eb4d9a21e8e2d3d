import type { ElkPoint } from 'elkjs/lib/elk-api.js';
import { stateNotes, transitionWords, type Chart, type ChartState } from '../../src/statechart/chart.ts';
import { isHistory, stateAt, stateName, transitionAt } from '../../src/statechart/statechart.ts';
import { PADDING, type Card } from './cards.ts';
import { heightOf } from './lettering.ts';
import {
  cardsOf,
  type Box,
  type Layout,
  type PlacedArrow,
  type PlacedCard,
  type PlacedState,
} from './placed.ts';
import { escapeXml, tag } from '../markup.ts';

const CORNER = 8;
const HEAD = 8;

export const rect = (style: string, { x, y, width, height }: Box, rx: number): string =>
  tag('rect', { class: style, x, y, width, height, rx });

const tooltip = (text: string): string => tag('title', {}, escapeXml(text));

export function lettering({ lines }: Card, x: number, top: number): string {
  let y = top + PADDING.y - 4;
  return lines
    .map((line) =>
      tag(
        'text',
        { class: line.style, 'data-target': line.target, x: x + PADDING.x, y: (y += heightOf(line)) },
        escapeXml(line.text),
      ),
    )
    .join('');
}

function drawCard(chart: Chart, card: PlacedCard): string {
  const transition = transitionAt(chart, card.transition);
  const isFar = card.lines.some(({ target }) => target !== undefined);
  const far = isFar ? ` → ${transition.targets.map((target) => stateName(chart, target)).join(', ')}` : '';
  return tag(
    'g',
    { class: isFar ? 'card distant' : 'card', 'data-transition': card.transition },
    tooltip(`${transitionWords(transition)}${far}`),
    rect('plate', card, 6),
    lettering(card, card.x, card.y),
  );
}

function foldButton(chart: Chart, { state, shows, x, y, width }: PlacedState): string {
  const isOpen = shows === 'children';
  const [cx, cy] = [x + width - 17, y + 16];
  return tag(
    'g',
    {
      class: 'fold',
      'data-fold': state,
      role: 'button',
      tabindex: 0,
      'aria-expanded': String(isOpen),
      'aria-label': `${isOpen ? 'Collapse' : 'Expand'} ${stateName(chart, state)}`,
    },
    rect('', { x: cx - 9, y: cy - 9, width: 18, height: 18 }, 4),
    tag('path', { d: `M${cx - 4} ${cy}h8${isOpen ? '' : `M${cx} ${cy - 4}v8`}` }),
  );
}

function historyParts({ kind }: ChartState, placed: PlacedState): string[] {
  const { x, y, width } = placed;
  const letter = { class: 'name', x: x + width / 2, y: y + 22, 'text-anchor': 'middle' };
  return [rect('box', placed, width / 2), tag('text', letter, kind === 'history' ? 'H' : 'H*')];
}

function boxParts(state: ChartState, placed: PlacedState): string[] {
  const { x, y, width, height, headingX, shows } = placed;
  const { name, notes } = placed.contents;
  const parts = [rect('box', placed, 10)];
  if (state.kind === 'final')
    parts.push(rect('rim', { x: x + 3, y: y + 3, width: width - 6, height: height - 6 }, 7));
  if (state.index > 0) parts.push(tag('circle', { class: 'lamp', cx: headingX + 15, cy: y + 16.5, r: 4 }));
  parts.push(lettering(name, headingX + (state.index > 0 ? 16 : 0), y + 2));
  if (state.kind === 'parallel' && shows === 'children')
    parts.push(tag('text', { class: 'note', x: headingX + name.width + 14, y: y + 22 }, 'parallel'));
  parts.push(lettering(notes, headingX, y + name.height - 1));
  return parts;
}

function drawState(chart: Chart, placed: PlacedState, canFold: boolean): string {
  const state = stateAt(chart, placed.state);
  const { shows, start } = placed;
  const isRegion =
    !isHistory(state) && state.index > 0 && stateAt(chart, state.parent ?? 0).kind === 'parallel';
  const styles = ['state', shows, state.kind, isRegion && 'region', state.index === 0 && 'root'];
  const parts = [
    tooltip(
      [stateName(chart, state.index), state.description, ...stateNotes(state)].filter(Boolean).join('\n'),
    ),
    ...(isHistory(state) ? historyParts(state, placed) : boxParts(state, placed)),
  ];
  if (start) parts.push(rect('start', start, start.width / 2));
  if (canFold && shows !== 'leaf' && state.index > 0) parts.push(foldButton(chart, placed));
  return tag('g', { class: styles.filter(Boolean).join(' '), 'data-state': state.index }, ...parts);
}

const distance = (a: ElkPoint, b: ElkPoint): number => Math.hypot(b.x - a.x, b.y - a.y);

function towards(from: ElkPoint, to: ElkPoint, length: number): ElkPoint {
  const share = length / (distance(from, to) || 1);
  return { x: Math.round(from.x + (to.x - from.x) * share), y: Math.round(from.y + (to.y - from.y) * share) };
}

const at = ({ x, y }: ElkPoint): string => `${x} ${y}`;

export function drawArrow({ transition, points }: PlacedArrow): string {
  const [before, tip] = points.slice(-2);
  if (!before || !tip) return '';
  const neck = towards(tip, before, HEAD);
  const line = points.map((point, index) => {
    const [previous, next] = [points[index - 1], points[index + 1]];
    if (!previous) return `M${at(point)}`;
    if (!next) return `L${at(neck)}`;
    const radius = Math.min(CORNER, distance(previous, point) / 2, distance(point, next) / 2);
    return `L${at(towards(point, previous, radius))}Q${at(point)} ${at(towards(point, next, radius))}`;
  });
  const wing = { x: (tip.y - neck.y) / 2, y: (neck.x - tip.x) / 2 };
  const head = `M${at(tip)}L${neck.x + wing.x} ${neck.y + wing.y}L${neck.x - wing.x} ${neck.y - wing.y}Z`;
  return tag(
    'g',
    { class: 'arrow', 'data-transition': transition },
    tag('path', { class: 'line', d: line.join('') }),
    tag('path', { class: 'head', d: head }),
  );
}

/** The inside of an `<svg class="chart">`. The page finds its parts by `data-state` and `data-transition`. */
export function drawChart(chart: Chart, layout: Layout, canFold = false): string {
  return [
    ...layout.states.map((state) => drawState(chart, state, canFold)),
    ...layout.arrows.map(drawArrow),
    ...cardsOf(layout).map((card) => drawCard(chart, card)),
  ].join('\n');
}
