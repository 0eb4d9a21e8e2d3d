import { remarkIn } from '../session/remark.ts';
import type { TranscriptEntry } from './read.ts';
import type { Replay } from './replay.ts';

/** Where the game's answer to one entry parts from the file's. */
export interface Mismatch {
  readonly entry: TranscriptEntry;
  readonly line: number;
  readonly column: number;
  /** The lines that agree, above and below those that do not. */
  readonly above: readonly string[];
  readonly expected: readonly string[];
  readonly actual: readonly string[];
  readonly below: readonly string[];
}

/** Editors strip spaces from the ends of lines, paste them as no-break ones, and part accents from letters. */
const plain = (line: string): string => line.trim().replaceAll('\u00a0', ' ').normalize('NFC');

function sharedStart(a: ArrayLike<string>, b: ArrayLike<string>): number {
  let count = 0;
  while (count < a.length && a[count] === b[count]) count++;
  return count;
}

function mismatchOf(entry: TranscriptEntry, answer: string): Mismatch | undefined {
  const expected = entry.expected.map(({ text }) => text);
  const actual = answer.split('\n').filter((line) => line.trim() !== '');
  const [wanted, got] = [expected.map(plain), actual.map(plain)];
  const start = sharedStart(wanted, got);
  if (start === wanted.length && start === got.length) return undefined;
  const end = sharedStart(wanted.slice(start).reverse(), got.slice(start).reverse());
  return {
    entry,
    line: (entry.expected[start] ?? entry.expected.at(-1))?.number ?? entry.line,
    column: sharedStart(expected[start] ?? '', actual[start] ?? '') + 1,
    above: expected.slice(0, start),
    expected: expected.slice(start, expected.length - end),
    actual: actual.slice(start, actual.length - end),
    below: expected.slice(expected.length - end),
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
