import { isSetOff, type Paragraph } from '../../../../src/prose/paragraph.ts';
import { printable } from '../../../../src/text/printable.ts';
import { ellipsizeStyled, type Paint, type Style } from '../../kit/text.ts';
import { COLOUR, FAINT, HEADING, WARNING } from '../../kit/theme.ts';
import { wrap } from '../../kit/wrap.ts';
import { Scrollback } from './scrollback.ts';

interface StoryEntry {
  /** Has no newline. */
  readonly text: string;
  readonly style: Paragraph['style'] | 'input' | 'notice';
}

export type Story = Scrollback<StoryEntry>;

const STYLES: Readonly<Record<StoryEntry['style'], Style>> = {
  input: FAINT,
  title: HEADING,
  plain: {},
  list: {},
  map: {},
  'map-words': {},
  note: {},
  implied: {},
  puzzle: {},
  event: { fg: COLOUR.violet },
  refusal: { fg: COLOUR.orange },
  score: { fg: COLOUR.green, bold: true },
  question: { bold: true },
  ending: { inverse: true, bold: true },
  notice: WARNING,
};

const BLANK: StoryEntry = { text: '', style: 'plain' };
/** So that an overlong line does not push its own answer off the screen. */
const LONGEST_ECHO = 200;

export function createStory(paint: Paint): Story {
  return new Scrollback(({ text, style }: StoryEntry, width) =>
    (style === 'map' ? [ellipsizeStyled(text, width)] : wrap(text, width)).map((row) =>
      paint(row, STYLES[style]),
    ),
  );
}

/** Adds what was typed, if anything was, and its answer, set off from the story before it. */
export function tell(
  story: Story,
  input: string | null,
  lines: readonly StoryEntry[],
  fromStart = false,
): void {
  const echo = `> ${ellipsizeStyled(printable(input ?? '').replaceAll('\n', ' '), LONGEST_ECHO)}`;
  if (!story.isEmpty) story.add([BLANK]);
  story.add(
    [
      ...(input === null ? [] : [{ text: echo, style: 'input' } as const]),
      ...lines.flatMap(({ text, style }, index) => [
        ...(index > 0 && isSetOff(style) ? [BLANK] : []),
        ...printable(text)
          .split('\n')
          .map((row) => ({ text: row, style })),
      ]),
    ],
    fromStart,
  );
}

/** A long answer is read from its top. After a journey or an ending, what matters is how it came out. */
export function readsFromTop(lines: readonly Paragraph[]): boolean {
  const rooms = lines.filter(({ style }) => style === 'title').length;
  return rooms <= 1 && !lines.some(({ style }) => style === 'ending');
}
