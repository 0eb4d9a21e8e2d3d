// The chart of what must be done before what, for the workbench and for `export`.
import type { ElkNode } from 'elkjs/lib/elk-api.js';
import type { OrderBox } from '../../src/check/order/dependencies.ts';
import { tag } from '../markup.ts';
import { card, type Card, type Size } from './cards.ts';
import { drawArrow, lettering, rect } from './draw.ts';
import { wrap } from './lettering.ts';
import { boxOf, type Box, type LayoutEngine } from './placed.ts';

const TEXT_WIDTH = 220;
const MOST_LINES = 4;

export const ORDER_STYLE = `
.chart .win .box { stroke: var(--ink, #1c2330); stroke-width: 3 }
.chart .option .line { stroke-dasharray: 5 4 }`;

export const NO_ORDER = 'Nothing was found that needs anything else.';

const LAYOUT = {
  'elk.algorithm': 'layered',
  'elk.direction': 'DOWN',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.spacing.nodeNodeBetweenLayers': '30',
  'elk.layered.spacing.edgeNodeBetweenLayers': '15',
};

const STYLES = { state: 'event', either: 'event', win: 'name', room: 'action', thing: 'guard' } as const;

const cardOf = ({ milestones }: OrderBox): Card =>
  card(milestones.flatMap(({ kind, words }) => wrap(words, STYLES[kind], TEXT_WIDTH, MOST_LINES)));

/** How to read it. */
export const orderNotes = (tasks: readonly OrderBox[]): string[] => [
  'An arrow is proved: no play comes to its head without its tail, earlier or in the same move.',
  ...(tasks.some(({ options }) => options.length > 0)
    ? ['Dashed arrows are ways of which one is enough.']
    : []),
  'A missing arrow proves nothing, and neither does a box: “check” says what play can reach.',
];

export interface OrderDrawing extends Size {
  readonly markup: string;
  /** Those of the wins, and then all the others. */
  readonly boxes: readonly Box[];
}

export async function drawOrder(tasks: readonly OrderBox[], engine: LayoutEngine): Promise<OrderDrawing> {
  const cards = tasks.map(cardOf);
  const links = tasks.flatMap(({ needs, options }, to) => [
    ...needs.map((from) => ({ from, to, kind: 'need' })),
    ...options.map((from) => ({ from, to, kind: 'option' })),
  ]);
  const laid: ElkNode = await engine.layout({
    id: 'chart',
    layoutOptions: LAYOUT,
    children: cards.map(({ width, height }, i) => ({ id: String(i), width, height })),
    edges: links.map(({ from, to }, i) => ({
      id: `link ${i}`,
      sources: [String(from)],
      targets: [String(to)],
    })),
  });

  const isWin = (i: number): boolean => tasks[i]?.milestones.some(({ kind }) => kind === 'win') === true;
  const shapes = cards.map((own, i) => {
    const box = boxOf(laid.children?.[i]);
    return tag(
      'g',
      { class: isWin(i) ? 'task win' : 'task' },
      rect('box', box, 6),
      lettering(own, box.x, box.y),
    );
  });
  const arrows = links.map(({ kind }, i) => {
    const points = (laid.edges?.[i]?.sections ?? []).flatMap(({ startPoint, bendPoints = [], endPoint }) =>
      [startPoint, ...bendPoints, endPoint].map(boxOf),
    );
    return tag('g', { class: kind }, drawArrow({ points }));
  });
  const { width, height } = boxOf(laid);
  const places = [...cards.keys()].sort((a, b) => Number(isWin(b)) - Number(isWin(a)));
  const boxes = places.map((i) => boxOf(laid.children?.[i]));
  return { width, height, markup: [...arrows, ...shapes].join('\n'), boxes };
}
