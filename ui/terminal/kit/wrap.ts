// Held at 0.2.0: later releases make an Intl.Segmenter as they load, which delays the first frame by 13 ms.
import { wrapAnsi } from 'fast-wrap-ansi';
import { textWidth } from '../../../src/util/text-width.ts';

/** A list's number or a table's first column, which later lines hang under. */
const LEAD = /^ *(?:\w{1,3} - |[-•] |\S.{0,24}? {2,})? */;

/** Breaks one line of plain text between words, and inside a word only if that is wider than a line. */
export function wrap(text: string, width: number): string[] {
  if (textWidth(text) <= width) return [text];
  const lead = LEAD.exec(text)?.[0] ?? '';
  const hangs = textWidth(lead) <= width / 2;
  const indent = ' '.repeat(hangs ? textWidth(lead) : width > 8 ? 2 : 0);
  const head = hangs ? lead : text.startsWith(indent) ? indent : '';
  return wrapAnsi(text.slice(head.length), width - indent.length, { hard: true })
    .split('\n')
    .map((line, row) => (row === 0 ? head : indent) + line);
}
