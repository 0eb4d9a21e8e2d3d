import { widthOf } from '../../chart/lettering.ts';
import { escapeXml, tag } from '../../markup.ts';
import { BADGES, type Marks } from '../model/marks.ts';
import type { Lights } from '../model/selection.ts';

export interface Painting extends Marks {
  readonly lights?: Lights;
  /** The transitions that a click would send. */
  readonly sendable?: ReadonlySet<number>;
}

function setData({ dataset }: SVGElement, name: string, value: string | undefined): void {
  if (dataset[name] === value) return;
  if (value === undefined) delete dataset[name];
  else dataset[name] = value;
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
export function paint(drawn: Element, { states, transitions, answers, lights, sendable }: Painting): void {
  for (const element of drawn.querySelectorAll<SVGElement>('[data-state]')) {
    const state = Number(element.dataset.state);
    setData(element, 'mark', states.get(state));
    setData(element, 'light', lights?.states.get(state));
  }
  for (const element of drawn.querySelectorAll<SVGElement>('[data-transition]')) {
    const transition = Number(element.dataset.transition);
    const mark = transitions.get(transition);
    setData(element, 'mark', mark);
    setData(element, 'light', lights?.transitions.get(transition));
    setData(element, 'sendable', sendable?.has(transition) ? '' : undefined);
    const answer = mark !== 'false' && mark !== 'skipped' && answers?.get(transition);
    const badge = `${answer ? `guard ${answer} · ` : ''}${mark ? BADGES[mark] : ''}`;
    if (element.classList.contains('card')) pinBadge(element, badge);
  }
}
