// Compares a replay with its transcript, answer by answer. Lines are matched up by Myers' diff algorithm.
import { diffArrays } from 'diff';
import { remarkIn } from '../session/remark.ts';
import type { TranscriptEntry } from './read.ts';
import type { Replay } from './replay.ts';

/** A run of lines that are in both texts, only in the transcript (`removed`), or only in the game's answer (`added`). */
export interface DiffPart {
  readonly kind: 'same' | 'removed' | 'added';
  readonly lines: readonly string[];
}

/** An entry whose text is not what the game answered. */
export interface Mismatch {
  readonly entry: TranscriptEntry;
  /** Of the first difference, in the file. */
  readonly line: number;
  readonly column: number;
  readonly diff: readonly DiffPart[];
}

/** A diff takes time quadratic in the lines that differ. Beyond this many, the answer is shown as replaced whole. */
const MOST_EDITS = 1000;

/** Undoes what editors do: they trim lines, paste spaces as no-break ones, and split accents from their letters. */
const normalized = (line: string): string => line.trim().replaceAll('\u00a0', ' ').normalize('NFC');

function diffOf(expected: readonly string[], actual: readonly string[]): DiffPart[] {
  const changes = diffArrays(expected.map(normalized), actual.map(normalized), { maxEditLength: MOST_EDITS });
  if (!changes)
    return [
      { kind: 'removed', lines: expected },
      { kind: 'added', lines: actual },
    ];
  // The changes hold normalized lines, so each takes its lines as written from the front of these.
  const [restExpected, restActual] = [[...expected], [...actual]];
  return changes.map(({ added, removed, count }) => {
    if (added) return { kind: 'added', lines: restActual.splice(0, count) };
    if (!removed) restActual.splice(0, count);
    return { kind: removed ? 'removed' : 'same', lines: restExpected.splice(0, count) };
  });
}

function firstDifferingColumn(expected = '', actual = ''): number {
  let index = 0;
  while (index < expected.length && expected[index] === actual[index]) index++;
  return index + 1;
}

function mismatchOf(entry: TranscriptEntry, answer: string): Mismatch | undefined {
  const expected = entry.expected.map(({ text }) => text);
  const actual = answer.split('\n').filter((line) => line.trim() !== '');
  const diff = diffOf(expected, actual);
  if (diff.every(({ kind }) => kind === 'same')) return undefined;
  const start = diff[0]?.kind === 'same' ? diff[0].lines.length : 0;
  return {
    entry,
    line: (entry.expected[start] ?? entry.expected.at(-1))?.number ?? entry.line,
    column: firstDifferingColumn(expected[start], actual[start]),
    diff,
  };
}

/** A file may leave out the opening's text and a remark's, but not a command's. */
export function mismatchesOf({ answers }: Replay): Mismatch[] {
  return answers.flatMap(({ entry, text }) => {
    const isCommand = entry.input !== null && remarkIn(entry.input) === undefined;
    const isChecked = text !== undefined && (isCommand || entry.expected.length > 0);
    return (isChecked && mismatchOf(entry, text)) || [];
  });
}
