import { memoized } from '../../src/util/lists.ts';

/** How a line of text is set. Each style has a class of the same name in the stylesheet. */
export type RowStyle = 'name' | 'event' | 'automatic' | 'guard' | 'action' | 'note' | 'target';

export interface TextRow {
  readonly text: string;
  readonly style: RowStyle;
  /** The state that it names. */
  readonly target?: number;
}

const FONT_SIZE: Record<RowStyle, number> = {
  name: 15,
  event: 13,
  automatic: 13,
  guard: 12,
  action: 12,
  note: 12,
  target: 12,
};
const BOLD: readonly RowStyle[] = ['name', 'event', 'automatic', 'target'];

/** Helvetica's and Arial's widths in ems, rounded up. A table gives the same picture on every machine. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[ijl'|]/, 0.23],
  [/[ .,:;!/\\[\]ftI]/, 0.28],
  [/[-()r"{}*`“”‘’]/, 0.36],
  [/[cksvxyzJ]/, 0.5],
  [/[mMW@%…]/, 0.92],
  [/[A-Zw&]/, 0.72],
  [/[ -\u024f]/, 0.57],
  [/[\u0250-\u1fff]/, 0.7],
];

const emsOf = memoized(
  (character: string): number => WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? 1.1,
  new Map(),
);

const pixels = (ems: number, style: RowStyle): number =>
  Math.ceil(ems * FONT_SIZE[style] * (BOLD.includes(style) ? 1.09 : 1));

export function widthOf({ text, style }: TextRow): number {
  let ems = 0;
  for (const character of text) ems += emsOf(character);
  return pixels(ems, style);
}

/** How many of these characters fit on a line. */
function fitting(characters: readonly string[], style: RowStyle, width: number): number {
  let ems = 0;
  const first = characters.findIndex((character) => pixels((ems += emsOf(character)), style) > width);
  return first < 0 ? characters.length : first;
}

export const heightOf = ({ style }: TextRow): number => FONT_SIZE[style] + 4;

/** Breaks text into at most `most` lines no wider than `width`, and ends with `…` if some is left over. */
export function wrap(text: string, style: RowStyle, width: number, most: number): TextRow[] {
  const lines: string[] = [];
  let rest = [...text.slice(0, 2000).replace(/\s+/g, ' ').trim()];
  while (rest.length > 0 && lines.length < most) {
    let end = fitting(rest, style, width);
    const space = rest.lastIndexOf(' ', end);
    if (end < rest.length && space > end / 3) end = space;
    lines.push(rest.slice(0, end).join(''));
    rest = rest.slice(rest[end] === ' ' ? end + 1 : end);
  }
  if (rest.length > 0) lines.push(`${lines.pop()?.replace(/…?[.,]?$/, '')}…`);
  return lines.map((line) => ({ text: line, style }));
}
