import { tidy } from '../../src/text/printable.ts';
import { escapeXml } from '../markup.ts';
import type { Obstacles } from './doors.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface DoorLook extends Partial<Obstacles> {
  readonly oneWay?: boolean;
  readonly stairs?: boolean;
}

const round = (value: number): number => Math.round(value * 10) / 10;

/** A name or a sentence as one line of XML text. */
export const escapeLine = (text: string): string => escapeXml(tidy(text)).replaceAll("'", '&#39;');

export function label({ x, y }: Point, className: string, text: string): string {
  return `<text class="${className}" x="${round(x)}" y="${round(y)}">${escapeLine(text)}</text>`;
}

/** A round tag at the end of a door that has no line. */
export function tag({ x, y }: Point, text: string): string {
  const width = Math.max(18, 8 + 7 * text.length);
  const shape = `<rect class="fp-tag" x="${round(x - width / 2)}" y="${round(y - 9)}" width="${width}" height="18" rx="9"/>`;
  return shape + label({ x, y: y + 4 }, 'fp-end', text);
}

const BEND_RADIUS = 14;

const spelt = ({ x, y }: Point): string => `${round(x)} ${round(y)}`;
const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);
const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});
const angleOf = (a: Point, b: Point): number => round((Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI);

/** A line with rounded bends. What is in the way stands on its longest stretch. */
export function door(from: Point, to: Point, look: DoorLook, bends: readonly Point[] = []): string {
  const { locked, door: leaf, narrow, oneWay, stairs } = look;
  const stretches = [...bends, to].map((end, index): [Point, Point] => [bends[index - 1] ?? from, end]);
  const curves = bends.map((bend, index) => {
    const near = (other: Point): string =>
      spelt(between(bend, other, Math.min(0.5, BEND_RADIUS / distance(bend, other))));
    return `L${near(bends[index - 1] ?? from)}Q${spelt(bend)} ${near(bends[index + 1] ?? to)}`;
  });
  const [start, end] = stretches.reduce((most, one) => (distance(...one) > distance(...most) ? one : most));
  const at = (share: number): string => `translate(${spelt(between(start, end, share))})`;
  const [lockAt, squeezeAt] = (locked === true || leaf) && narrow ? [0.27, 0.68] : [0.5, 0.5];
  return [
    `<path class="fp-door${stairs ? ' fp-stairs' : ''}" d="M${spelt(from)}${curves.join('')}L${spelt(to)}"/>`,
    narrow &&
      `<path class="fp-obstacle" transform="${at(squeezeAt)} rotate(${angleOf(start, end)})" d="M-7-10L-3-4H3L7-10M-7 10L-3 4H3L7 10"/>`,
    leaf &&
      `<rect class="${leaf === 'open' ? 'fp-tag' : 'fp-lock'}" transform="${at(lockAt)} rotate(${angleOf(start, end)})" x="-4" y="-9" width="8" height="18" rx="1.5"/>`,
    locked &&
      `<g transform="${at(lockAt)}"><path class="fp-obstacle" d="M-3.5-3V-6a3.5 3.5 0 0 1 7 0V-3"/><rect class="fp-lock" x="-6" y="-4" width="12" height="10" rx="2"/></g>`,
    oneWay &&
      `<path class="fp-arrow" transform="translate(${spelt(to)}) rotate(${angleOf(bends.at(-1) ?? from, to)})" d="M0 0L-11-6V6Z"/>`,
  ]
    .filter(Boolean)
    .join('');
}

/** A door that leaves a wall at `from`, goes out as far as `tip`, and comes back beside itself. */
export function loop(from: Point, tip: Point, look: DoorLook): string {
  const aside = ({ x, y }: Point, share: number): Point => ({
    x: x + (from.y - tip.y) * share,
    y: y + (tip.x - from.x) * share,
  });
  return door(from, from, { ...look, oneWay: true }, [aside(tip, -0.45), aside(tip, 0.45)]);
}
