// What `questchart test` prints.
import { counted } from '../../../src/text/english.ts';
import { printable } from '../../../src/text/printable.ts';
import type { DiffPart, Mismatch } from '../../../src/transcript/compare.ts';
import type { Coverage } from '../../../src/transcript/coverage.ts';
import type { LostWin } from '../../../src/transcript/lost-win.ts';
import type { Missed, Misses, Occasion } from '../../../src/transcript/misses.ts';

/** One change to a world tends to spoil every answer after it, and the first few tell the story. */
const MISMATCHES_SHOWN = 3;
const CONTEXT_LINES = 2;
const EXCERPT_LENGTH = 60;
const PLACES_SHOWN = 3;
const COLOURS = { red: 31, green: 32 };

function tinted(colour: keyof typeof COLOURS, text: string): string {
  const wanted = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return wanted ? `\u001b[${COLOURS[colour]}m${printable(text)}\u001b[39m` : printable(text);
}

/** Of lines that agree, those next to a change. `…` stands for the rest, where they lie between two changes. */
function contextIn(lines: readonly string[], isFirst: boolean, isLast: boolean): readonly string[] {
  if (isFirst) return lines.slice(-CONTEXT_LINES);
  if (isLast) return lines.slice(0, CONTEXT_LINES);
  if (lines.length <= 2 * CONTEXT_LINES + 1) return lines;
  return [...lines.slice(0, CONTEXT_LINES), '…', ...lines.slice(-CONTEXT_LINES)];
}

function diffLines(diff: readonly DiffPart[]): string[] {
  return diff.flatMap(({ kind, lines }, i) => {
    if (kind === 'removed') return lines.map((text) => tinted('red', `  - ${text}`));
    if (kind === 'added') return lines.map((text) => tinted('green', `  + ${text}`));
    return contextIn(lines, i === 0, i === diff.length - 1).map((text) => printable(`    ${text}`));
  });
}

function mismatchLines(file: string, { entry, line, column, diff }: Mismatch): string[] {
  const subject = entry.input === null ? 'the opening' : `the answer to "${entry.input.slice(0, 200)}"`;
  const fault = entry.expected.length > 0 ? 'differs (- transcript, + game)' : 'is not written down (+ game)';
  return [printable(`${file}:${line}:${column}: ${subject} ${fault}`), ...diffLines(diff), ''];
}

export function failureReport(file: string, mismatches: readonly Mismatch[]): string {
  const unshown = mismatches.length - MISMATCHES_SHOWN;
  return [
    tinted('red', `FAIL     ${file}`),
    ...mismatches.slice(0, MISMATCHES_SHOWN).flatMap((mismatch) => mismatchLines(file, mismatch)),
    ...(unshown > 0 ? [`…and ${counted(unshown, 'more difference')} in this file.`, ''] : []),
  ].join('\n');
}

export function successReport(word: 'ok' | 'updated', file: string, commands: number): string {
  return `${tinted('green', word.padEnd(8))} ${printable(file)} (${counted(commands, 'command')})`;
}

/** It names the command and not its line, since an update moves the lines. */
export function lostWinReport(file: string, { slip }: LostWin): string {
  const why = slip ? ` The first command that now fails is "${slip.entry.input}": ${slip.answer}` : '';
  return `${tinted('red', `${file} used to win the game, and no longer wins.`)}${printable(why)}`;
}

function excerpt(text: string): string {
  const letters = [...text.trim().replace(/\s+/g, ' ')];
  return letters.length > EXCERPT_LENGTH
    ? `${letters.slice(0, EXCERPT_LENGTH - 1).join('')}…`
    : letters.join('');
}

export function coverageReport({ transitions, messages }: Coverage): string {
  const section = (title: string, total: number, missed: readonly string[]): string[] => [
    `${title}: ${total - missed.length} of ${total} reached.${missed.length > 0 ? ' Not reached:' : ''}`,
    ...missed.map((line) => `  ${line}`),
  ];
  const unseen = messages.missed.map(({ where, text }) => `${where}: ${excerpt(text)}`);
  return printable(
    [
      ...section('Transitions', transitions.total, transitions.missed),
      ...section('Messages', messages.total, unseen),
    ].join('\n'),
  );
}

export function missesReport({ lines, nouns, remarks }: Misses): string {
  const placeOf = ({ file, line, room, isSure }: Occasion): string =>
    `${file}:${line}, ${isSure ? '' : 'perhaps '}in ${room}`;
  const briefly = ({ text, occasions }: Missed): string[] => {
    const unshown = occasions.length - PLACES_SHOWN;
    const places = occasions.slice(0, PLACES_SHOWN).map(placeOf);
    return [`${excerpt(text)}  (${[...places, ...(unshown > 0 ? [`${unshown} more`] : [])].join('; ')})`];
  };
  const inFull = ({ text, occasions }: Missed): string[] => [
    text,
    ...occasions.map((one) => `${placeOf(one)}${one.after ? `, after "${excerpt(one.after)}"` : ''}`),
  ];
  const section = (title: string, all: readonly Missed[], write: typeof briefly): string[] => [
    `${title}:${all.length > 0 ? '' : ' none.'}`,
    ...all.flatMap((missed) =>
      write(missed).map((text, i) =>
        i > 0 ? `        ${text}` : `${String(missed.occasions.length).padStart(4)}  ${text}`,
      ),
    ),
  ];
  return printable(
    [
      ...section('Lines not understood', lines, briefly),
      ...section('Nouns not known', nouns, briefly),
      ...section('Remarks', remarks, inFull),
    ].join('\n'),
  );
}
