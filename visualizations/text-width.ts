// Measures, cuts and fills text in a terminal's columns. Style codes take none, and Chinese or emoji two each.
import measure from 'fast-string-truncated-width';

/** The library gives vowel signs no column and invisible separators one, where terminals do the opposite. */
const asShown = (text: string): string =>
  text
    .replace(/\p{Mc}/gu, (sign) => ' '.repeat(sign.length))
    .replace(/[\u200b\u200c\u200e\u200f\u2060\ufeff]/g, '\0');

export const textWidth = (text: string): number => measure(asShown(text)).width;

/** The start of `text` that fits in `width` columns. */
export const clip = (text: string, width: number): string =>
  text.slice(0, measure(asShown(text), { limit: width }).index).replace(/\p{Cs}$/u, '');

/** `text`, cut with an ellipsis if it is wider than `width`. */
export function shorten(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  return width < 1 ? '' : `${clip(text, width - 1).trimEnd()}…`;
}

/** Items in lines of at most `width` columns, none of them broken. A wider item has a line to itself. */
export function flow(items: readonly string[], width: number, gap = ' '): string[] {
  const lines: string[] = [];
  let used = Infinity;
  for (const item of items) {
    const size = textWidth(item);
    used += gap.length + size;
    if (used <= width) lines[lines.length - 1] += gap + item;
    else [lines[lines.length], used] = [item, size];
  }
  return lines;
}
