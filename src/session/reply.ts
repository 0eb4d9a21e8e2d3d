import { isSetOff, type Paragraph } from '../prose/paragraph.ts';
import { printable } from '../text/printable.ts';
import type { Command } from '../world/action.ts';
import type { Miss, Outcome, ReplyKind } from './session.ts';

export interface Reply {
  /** Null where no line was read: the opening, or news that came late. */
  readonly input: string | null;
  readonly outcome: Outcome;
  /** The kind of each sentence in the line that it answers. */
  readonly kinds: readonly ReplyKind[];
  readonly miss: Miss | undefined;
  /** The commands that a `/reach` played. */
  readonly played: readonly Command[] | undefined;
  /** Free of control characters. A line's text may hold newlines. */
  readonly lines: readonly Paragraph[];
  /** The lines as plain mode prints them. */
  readonly text: string;
}

const isSaid = ({ silenced }: Paragraph): boolean => silenced === undefined;

/** Leaves out the silenced messages. If that leaves no answer at all, the first kind of them is said after all. */
function audible(paragraphs: readonly Paragraph[]): readonly Paragraph[] {
  if (paragraphs.every(isSaid)) return paragraphs;
  const said = paragraphs.filter(isSaid);
  if (said.length > 0) return said;
  const kind = paragraphs.find(({ style }) => style !== 'implied' && style !== 'event')?.style;
  return paragraphs.flatMap(({ style, silenced = '' }) => (style === kind ? { text: silenced, style } : []));
}

export function replyOf(
  input: string | null,
  outcome: Outcome,
  raw: readonly Paragraph[],
  { kinds = [], miss, played }: Partial<Pick<Reply, 'kinds' | 'miss' | 'played'>> = {},
): Reply {
  const lines: Paragraph[] = [];
  let text = '';
  for (const { text: written, style } of audible(raw)) {
    const line = { text: printable(written), style };
    text += lines.push(line) === 1 ? line.text : `${isSetOff(style) ? '\n\n' : '\n'}${line.text}`;
  }
  return { input, outcome, kinds, miss, played, lines, text };
}
