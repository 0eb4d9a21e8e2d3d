import { clip, textWidth } from '../../../src/util/text-width.ts';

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

/** The line if it fits in `width` cells, or else as much as fits with the ellipsis. Styles are kept. */
export function ellipsizeStyled(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  if (width < 1) return '';
  const kept = clip(text, width - 1);
  return `${kept}…${kept.lastIndexOf('\x1b') > kept.lastIndexOf(RESET) ? RESET : ''}`;
}

/** Exactly `width` cells: cut short, or filled with spaces. */
export function fit(text: string, width: number, align: 'left' | 'centre' | 'right' = 'left'): string {
  const cut = ellipsizeStyled(text, width);
  const spare = Math.max(0, width - textWidth(cut));
  const before = { left: 0, centre: Math.floor(spare / 2), right: spare }[align];
  return ' '.repeat(before) + cut + ' '.repeat(spare - before);
}
