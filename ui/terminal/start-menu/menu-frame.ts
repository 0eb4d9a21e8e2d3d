import { textWidth } from '../../../src/util/text-width.ts';
import { type Page, toHeight } from '../kit/frame.ts';
import { hintsLine } from '../kit/key-hints.ts';
import type { Terminal } from '../kit/terminal.ts';
import { fit, type Paint, ellipsizeStyled } from '../kit/text.ts';
import { COLOUR, FAINT, HEADING, WARNING } from '../kit/theme.ts';
import { wrap } from '../kit/wrap.ts';
import type { Choice } from './choices.ts';

export interface MenuContents {
  readonly choices: readonly Choice[];
  readonly chosen: number;
  /** How the last game ended, or why it would not open. */
  readonly notice: string | undefined;
}

const TAGLINE = 'Games whose every rule is a statechart';
const NARROWEST_ABOUT = 24;
const HINTS = [
  { key: '↑↓', does: 'choose' },
  { key: 'Enter', does: 'start', vital: true },
  { key: '1-9', does: 'start that one' },
  { key: 'q', does: 'quit', vital: true },
];

/** The name as a statechart of one state. */
function banner(paint: Paint): string[] {
  const line = (text: string): string => paint(text, { fg: COLOUR.blue });
  return [
    line('╭────────────────╮'),
    `${paint('●', { fg: COLOUR.green })}${line('─────→│')}   ${paint('questchart', { bold: true })}   ${line('├─────→')}${paint('◉', { fg: COLOUR.orange })}`,
    line('╰────────────────╯'),
    paint(TAGLINE, FAINT),
    '',
    '',
  ];
}

export function menuPage(
  { columns, rows, paint }: Terminal,
  { choices, chosen, notice }: MenuContents,
): Page {
  const height = Math.max(1, rows - 1);
  const titleWidth = Math.min(28, Math.max(...choices.map(({ title }) => textWidth(title))));
  const labelWidth = titleWidth + 8;
  const entriesAt = (aboutWidth: number): string[] =>
    choices.flatMap(({ title, about }, index) => {
      const label = ` ${index < 9 ? index + 1 : ' '}  ${fit(title, titleWidth)} `;
      const lead =
        index === chosen ? paint('▸', HEADING) + paint(label, { inverse: true, bold: true }) : ` ${label}`;
      return wrap(about, aboutWidth).map((line, row) =>
        ellipsizeStyled(
          fit(row === 0 ? lead : '', labelWidth) + paint(line, index === chosen ? {} : FAINT),
          columns - 1,
        ),
      );
    });
  const wrapped = entriesAt(Math.max(NARROWEST_ABOUT, columns - labelWidth - 6));
  const entries = wrapped.length + 2 <= height ? wrapped : entriesAt(Infinity);
  const margin = ' '.repeat(Math.max(0, columns - Math.max(...entries.map(textWidth))) >> 1);
  const centred = (line: string): string => fit(line, columns, 'centre');

  const said = (notice ?? '').split('\n').flatMap((line) => wrap(line, Math.max(1, columns - 4)));
  const foot = ['', ...said.slice(0, 4).map((line) => centred(paint(line, WARNING)))];
  const head = [banner(paint), [paint('questchart', HEADING), ''], []].find(
    (lines) => lines.length + entries.length + foot.length <= height,
  );
  const first = Math.max(0, chosen + 1 - height);
  const body = [...(head ?? []).map(centred), ...entries.slice(first).map((line) => margin + line), ...foot];
  const above = toHeight([], (height - body.length) >> 1);
  return { lines: [...toHeight([...above, ...body], height), ` ${hintsLine(HINTS, columns - 1, paint)}`] };
}
