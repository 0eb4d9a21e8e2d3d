import { widthOf } from '../../chart/lettering.ts';
import { escapeXml, tag } from '../../markup.ts';
import { BADGES, type Marks } from '../model/marks.ts';

function setMark(element: SVGElement, mark: string | undefined): void {
  if (element.dataset.mark === mark) return;
  if (mark === undefined) delete element.dataset.mark;
  else element.dataset.mark = mark;
}

function pinBadge(card: SVGElement, text: string): void {
  const old = card.querySelector('.badge');
  if ((old?.textContent ?? '') === text) return;
  old?.remove();
  const plate = card.querySelector('rect');
  if (text === '' || !plate) return;
  const width = widthOf({ text, style: 'guard' }) + 8;
  const x = plate.x.baseVal.value + plate.width.baseVal.value - width + 5;
  const y = plate.y.baseVal.value - 10;
  const shape = tag('rect', { x, y, width, height: 16, rx: 8 });
  const words = tag('text', { x: x + width / 2, y: y + 12 }, escapeXml(text));
  card.insertAdjacentHTML('beforeend', tag('g', { class: 'badge' }, shape, words));
}

/** Restyles a drawn chart in place. Nothing moves, and only what changed is touched. */
export function paint(drawn: Element, { states, transitions, answers }: Marks): void {
  for (const element of drawn.querySelectorAll<SVGElement>('[data-state]'))
    setMark(element, states.get(Number(element.dataset.state)));
  for (const element of drawn.querySelectorAll<SVGElement>('[data-transition]')) {
    const transition = Number(element.dataset.transition);
    const mark = transitions.get(transition);
    setMark(element, mark);
    const answer = mark !== 'false' && mark !== 'skipped' && answers?.get(transition);
    const badge = `${answer ? `guard ${answer} · ` : ''}${mark ? BADGES[mark] : ''}`;
    if (element.classList.contains('card')) pinBadge(element, badge);
  }
}
