// The chart of what must be done before what, as a file with its key.
import type { OrderBox } from '../../src/check/order/dependencies.ts';
import { card, type Card } from '../chart/cards.ts';
import { lettering } from '../chart/draw.ts';
import { wrap } from '../chart/lettering.ts';
import { drawOrder, NO_ORDER, ORDER_STYLE, orderNotes } from '../chart/order.ts';
import type { LayoutEngine } from '../chart/placed.ts';
import { tag } from '../markup.ts';
import { standaloneSvg } from './svg.ts';

const KEY_WIDTH = 560;
const MARGIN = 12;

const keyOf = (title: string, tasks: readonly OrderBox[]): Card =>
  card([
    ...wrap(`${title}: what must be done before what`, 'name', KEY_WIDTH, 2),
    ...orderNotes(tasks).flatMap((note) => wrap(note, 'note', KEY_WIDTH, 2)),
    ...(tasks.length === 0 ? wrap(NO_ORDER, 'event', KEY_WIDTH, 2) : []),
  ]);

export async function puzzlesSvg(
  title: string,
  tasks: readonly OrderBox[],
  engine: LayoutEngine,
): Promise<string> {
  const [key, graph] = [keyOf(title, tasks), await drawOrder(tasks, engine)];
  const size = {
    width: Math.max(key.width + MARGIN, graph.width),
    height: key.height + MARGIN + graph.height,
  };
  return standaloneSvg(`${title}: what must be done before what`, size, [
    tag('style', {}, ORDER_STYLE),
    tag('rect', { ...size, fill: 'var(--frame, #f5f7fa)' }),
    lettering(key, MARGIN / 2, MARGIN / 2),
    tag('g', { transform: `translate(0 ${key.height + MARGIN})` }, graph.markup),
  ]);
}
