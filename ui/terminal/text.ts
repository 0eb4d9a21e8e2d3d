import { characterWidth } from './blessed.ts';

/** Colours are indexes into the 256-colour palette. The first 16 follow the user's theme. */
export interface Style {
  readonly fg?: number;
  readonly bg?: number;
  readonly bold?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

/** Wraps text in a style. Styles do not nest, and users' text must have been through `printable`. */
export type Paint = (text: string, style: Style) => string;

const RESET = '\x1b[0m';
// eslint-disable-next-line no-control-regex -- a style code starts with the escape character
const CODE_OR_CHARACTER = /(\x1b\[[\d;]*m)|[^]/gu;

/** Without `colour`, bold, underline and inverse still apply. */
export function painter(colour: boolean): Paint {
  return (text, { fg, bg, bold, underline, inverse }) => {
    const codes = [
      bold && '1',
      underline && '4',
      inverse && '7',
      colour && fg !== undefined && `38;5;${fg}`,
      colour && bg !== undefined && `48;5;${bg}`,
    ].filter(Boolean);
    return codes.length === 0 || text === '' ? text : `\x1b[${codes.join(';')}m${text}${RESET}`;
  };
}

/** The cells that a line takes on the screen. Styles take none, and Chinese or emoji two each. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const [piece, code] of text.matchAll(CODE_OR_CHARACTER)) if (!code) width += characterWidth(piece);
  return width;
}

/** The line if it fits in `width` cells, or else as much as fits with the ellipsis. Styles are kept. */
export function truncate(text: string, width: number, ellipsis = '…'): string {
  if (widthOf(text) <= width) return text;
  let room = width - widthOf(ellipsis);
  if (room < 0) return '';
  let kept = '';
  let styled = false;
  for (const [piece, code] of text.matchAll(CODE_OR_CHARACTER)) {
    if (code) styled = code !== RESET;
    else room -= characterWidth(piece);
    if (room < 0) break;
    kept += piece;
  }
  return kept + ellipsis + (styled ? RESET : '');
}

/** Exactly `width` cells: cut short, or filled with spaces. */
export function fit(text: string, width: number, align: 'left' | 'centre' | 'right' = 'left'): string {
  const cut = truncate(text, width);
  const spare = Math.max(0, width - widthOf(cut));
  const before = { left: 0, centre: Math.floor(spare / 2), right: spare }[align];
  return ' '.repeat(before) + cut + ' '.repeat(spare - before);
}
