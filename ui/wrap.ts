import { characterWidth } from './terminal/blessed.ts';
import { widthOf } from './terminal/text.ts';

/** A list's number or a table's first column, which later lines hang under. */
const LEAD = /^ *(?:\w{1,3} - |[-•] |\S.{0,24}? {2,})?/;

/** Breaks one line of plain text between words, and inside a word only if that is wider than a line. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const lead = widthOf(LEAD.exec(text)?.[0] ?? '');
  const indent = ' '.repeat(lead <= width / 2 ? lead : width > 8 ? 2 : 0);
  const lines: string[] = [];
  let line = '';
  let used = 0;
  const breakLine = (): void => {
    lines.push(line.trimEnd());
    [line, used] = [indent, indent.length];
  };

  for (const [word] of text.matchAll(/ +|[^ ]+/g)) {
    const size = widthOf(word);
    if (word.startsWith(' ') || used + size <= width) {
      [line, used] = [line + word, used + size];
      continue;
    }
    if (indent.length + size <= width) breakLine();
    for (const character of word) {
      const cells = characterWidth(character);
      if (used + cells > width && used > 0) breakLine();
      [line, used] = [line + character, used + cells];
    }
  }
  return [...lines, line.trimEnd()];
}

/** Styled items in lines of at most `width` cells, none of them broken. */
export function flow(items: readonly string[], width: number, gap = ' '): string[] {
  const lines: string[] = [];
  let used = Infinity;
  for (const item of items) {
    const size = widthOf(item);
    if (used + gap.length + size <= width) {
      lines[lines.length - 1] += gap + item;
      used += gap.length + size;
    } else {
      lines.push(item);
      used = size;
    }
  }
  return lines;
}
