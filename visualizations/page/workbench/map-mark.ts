// The fatal move on the floor plan: the room in which it ends, and an arrow from the room that it left.
import { memoized } from '../../../src/util/lists.ts';
import type { Box } from '../../chart/placed.ts';
import { escapeXml, tag } from '../../markup.ts';
import { middleOf, type Point } from '../model/camera.ts';
import { BADGES } from '../model/marks.ts';
import { boxOf } from '../parts/map-lettering.ts';
import type { FatalMove } from './fatal-move.ts';

/** In the plan's units, and large enough to be read when it is seen from afar. */
const BADGE = { width: 168, height: 28 };
const HEAD = 18;

/** Where the line from a box's middle to a point leaves the box. */
function edgeTowards(box: Box, point: Point): Point {
  const { x, y } = middleOf(box);
  const [dx, dy] = [point.x - x, point.y - y];
  const share = Math.min(box.width / 2 / Math.abs(dx), box.height / 2 / Math.abs(dy));
  return { x: x + dx * share, y: y + dy * share };
}

function arrow(from: Box, to: Box): string {
  const [tail, tip] = [edgeTowards(from, middleOf(to)), edgeTowards(to, middleOf(from))];
  const [dx, dy] = [tip.x - tail.x, tip.y - tail.y];
  const length = Math.hypot(dx, dy);
  const transform = `translate(${tip.x} ${tip.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  return tag(
    'g',
    { class: 'fatal-way', transform },
    tag('path', { d: `M${-length} 0H${-HEAD}` }),
    tag('polygon', { points: `0,0 ${-HEAD},${-HEAD * 0.7} ${-HEAD},${HEAD * 0.7}` }),
  );
}

/** On the top wall, unless the arrow comes from above. */
function badge(room: Box, isBelow: boolean, words: string): string {
  const { x } = middleOf(room);
  const y = isBelow ? room.y + room.height - 4 : room.y - BADGE.height + 4;
  return tag(
    'g',
    { class: 'fatal-badge' },
    tag('rect', { x: x - BADGE.width / 2, y, ...BADGE, rx: BADGE.height / 2 }),
    tag('text', { x, y: y + 21 }, escapeXml(words)),
  );
}

export const mapMarkOf = memoized(({ from, to, finding }: FatalMove) => (svg: Element): void => {
  const rooms = [...svg.querySelectorAll('.fp-room')];
  const [left, entered] = [from, to].map((id) => rooms.find((room) => room.getAttribute('data-room') === id));
  if (!entered) return;
  entered.classList.add('fatal-room');
  const room = boxOf(entered.querySelector('.fp-walls'));
  const origin = left && left !== entered ? boxOf(left.querySelector('.fp-walls')) : undefined;
  const words = BADGES[finding.isLastMoveFatal ? 'harm' : 'late'];
  const isFromAbove = origin !== undefined && origin.y < room.y;
  svg.insertAdjacentHTML('beforeend', (origin ? arrow(origin, room) : '') + badge(room, isFromAbove, words));
});
