import { tidy } from './names.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface DoorLook {
  readonly locked?: boolean;
  readonly narrow?: boolean;
  readonly oneWay?: boolean;
  readonly stairs?: boolean;
}

const round = (value: number): number => Math.round(value * 10) / 10;

/** Also drops what XML cannot hold at all: lone surrogates and the two non-characters. */
export function escapeText(text: string): string {
  return tidy(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function label({ x, y }: Point, className: string, text: string): string {
  return `<text class="${className}" x="${round(x)}" y="${round(y)}">${escapeText(text)}</text>`;
}

/** A round tag at the end of a door that has no line. */
export function tag({ x, y }: Point, text: string): string {
  const width = Math.max(18, 8 + 7 * text.length);
  const shape = `<rect class="fp-tag" x="${round(x - width / 2)}" y="${round(y - 9)}" width="${width}" height="18" rx="9"/>`;
  return shape + label({ x, y: y + 4 }, 'fp-end', text);
}

export function door(from: Point, to: Point, { locked, narrow, oneWay, stairs }: DoorLook): string {
  const angle = round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  const at = (share: number): string =>
    `translate(${round(from.x + (to.x - from.x) * share)} ${round(from.y + (to.y - from.y) * share)})`;
  const [lockAt, squeezeAt] = locked && narrow ? [0.27, 0.68] : [0.5, 0.5];
  return [
    `<path class="fp-door${stairs ? ' fp-stairs' : ''}" d="M${round(from.x)} ${round(from.y)}L${round(to.x)} ${round(to.y)}"/>`,
    narrow &&
      `<path class="fp-obstacle" transform="${at(squeezeAt)} rotate(${angle})" d="M-7-10L-3-4H3L7-10M-7 10L-3 4H3L7 10"/>`,
    locked &&
      `<g transform="${at(lockAt)}"><path class="fp-obstacle" d="M-3.5-3V-6a3.5 3.5 0 0 1 7 0V-3"/><rect class="fp-lock" x="-6" y="-4" width="12" height="10" rx="2"/></g>`,
    oneWay && `<path class="fp-arrow" transform="${at(1)} rotate(${angle})" d="M0 0L-11-6V6Z"/>`,
  ]
    .filter(Boolean)
    .join('');
}
