// Measures, cuts and fills text in a terminal's columns. Style codes take none, and Chinese or emoji two each.
import stringWidth from 'fast-string-width';

/** Letters, dashes, arrows and walls, each one column wide. Most text is these alone, and a segmenter is slow to make. */
export const SIMPLE = /^[ -~\u00a0-\u02ff\u2010-\u2027\u2190-\u21ff\u2500-\u25fc]*$/;
// eslint-disable-next-line no-control-regex -- a style code starts with the escape character
const STYLE = /(\x1b\[[\d;]*m)/;
let segmenter: Intl.Segmenter | undefined;

/** The library gives vowel signs no column and invisible separators one, where terminals do the opposite. */
export const textWidth = (text: string): number =>
  stringWidth(text.replace(/\p{Mc}/gu, ' ').replace(/[\u200b\u200c\u200e\u200f\u2060\ufeff]/g, ''));

/** Of its widest line. */
export const blockWidth = (text: string): number =>
  text.split('\n').reduce((most, line) => Math.max(most, textWidth(line)), 1);

/** What a reader takes for single characters. */
export function* graphemesOf(text: string): Generator<string> {
  if (SIMPLE.test(text)) yield* text;
  else for (const { segment } of (segmenter ??= new Intl.Segmenter()).segment(text)) yield segment;
}

/** The longest start of `text` that fits in `width` columns. */
export function clip(text: string, width: number): string {
  let kept = '';
  for (const part of text.split(STYLE))
    for (const piece of STYLE.test(part) ? [part] : graphemesOf(part)) {
      if ((width -= textWidth(piece)) < 0) return kept;
      kept += piece;
    }
  return kept;
}

/** `text`, cut with an ellipsis if it is wider than `width`. */
export function ellipsize(text: string, width: number): string {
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
