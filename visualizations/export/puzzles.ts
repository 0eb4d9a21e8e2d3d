// The chart of what must be done before what.
import type { ElkNode } from 'elkjs/lib/elk-api.js';
import type { Dependency } from '../../src/check/order/dependencies.ts';
import { card, type Card } from '../chart/cards.ts';
import { drawArrow, lettering, rect } from '../chart/draw.ts';
import { boxOf, type LayoutEngine } from '../chart/placed.ts';
import { wrap, type RowStyle } from '../chart/lettering.ts';
import { tag } from '../markup.ts';
import { standaloneSvg } from './svg.ts';

const TEXT_WIDTH = 220;
const KEY_WIDTH = 560;
const MARGIN = 12;
const MOST_LINES = 4;

const STYLE = `
.chart .win .box { stroke: var(--ink, #1c2330); stroke-width: 3 }
.chart .option .line { stroke-dasharray: 5 4 }`;

const LAYOUT = {
  'elk.algorithm': 'layered',
  'elk.direction': 'DOWN',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.spacing.nodeNodeBetweenLayers': '30',
  'elk.layered.spacing.edgeNodeBetweenLayers': '15',
};

const STYLES = { state: 'event', either: 'event', win: 'name', room: 'action', thing: 'guard' } as const;

const cardOf = ({ milestones }: Dependency): Card =>
  card(milestones.flatMap(({ kind, words }) => wrap(words, STYLES[kind], TEXT_WIDTH, MOST_LINES)));

function keyOf(title: string, tasks: readonly Dependency[]): Card {
  const rows: [RowStyle, string, boolean][] = [
    ['name', `${title}: what must be done before what`, true],
    [
      'note',
      'An arrow is proved: no play comes to its head without its tail, earlier or in the same move.',
      true,
    ],
    [
      'note',
      'Dashed arrows are ways of which one is enough.',
      tasks.some(({ options }) => options.length > 0),
    ],
    [
      'note',
      'A missing arrow proves nothing, and neither does a box: “check” says what play can reach.',
      true,
    ],
    ['event', 'Nothing was found that needs anything else.', tasks.length === 0],
  ];
  return card(rows.flatMap(([style, text, isShown]) => (isShown ? wrap(text, style, KEY_WIDTH, 2) : [])));
}

export async function puzzlesSvg(
  title: string,
  tasks: readonly Dependency[],
  engine: LayoutEngine,
): Promise<string> {
  const cards = tasks.map(cardOf);
  const idOf = (task: Dependency): string => String(tasks.indexOf(task));
  const links = tasks.flatMap((to) => [
    ...to.needs.map((from) => ({ from, to, kind: 'need' })),
    ...to.options.map((from) => ({ from, to, kind: 'option' })),
  ]);
  const laid: ElkNode = await engine.layout({
    id: 'chart',
    layoutOptions: LAYOUT,
    children: cards.map(({ width, height }, i) => ({ id: String(i), width, height })),
    edges: links.map(({ from, to }, i) => ({ id: `link ${i}`, sources: [idOf(from)], targets: [idOf(to)] })),
  });

  const boxes = cards.map((own, i) => {
    const box = boxOf(laid.children?.[i]);
    const isWin = tasks[i]?.milestones.some(({ kind }) => kind === 'win');
    return tag(
      'g',
      { class: isWin ? 'task win' : 'task' },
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
  const [key, graph] = [keyOf(title, tasks), boxOf(laid)];
  const size = {
    width: Math.max(key.width + MARGIN, graph.width),
    height: key.height + MARGIN + graph.height,
  };
  return standaloneSvg(`${title}: what must be done before what`, size, [
    tag('style', {}, STYLE),
    tag('rect', { ...size, fill: 'var(--frame, #f5f7fa)' }),
    lettering(key, MARGIN / 2, MARGIN / 2),
    tag('g', { transform: `translate(0 ${key.height + MARGIN})` }, [...arrows, ...boxes].join('\n')),
  ]);
}
