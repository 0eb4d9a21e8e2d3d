// Findings for people: each one as it comes, then the walkthroughs, and last how far the proof went.
import type { Findings } from '../../../src/check/common/findings.ts';
import { flow } from '../../../src/util/text-width.ts';
import {
  lossesIn,
  neverReachedWords,
  NO_WINNING_ENDING,
  outcomeWords,
  proofWords,
  wayThereWords,
  winnableWords,
  winsIn,
  type Loss,
  type Win,
} from '../../common/check-words.ts';

const WIDTH = 78;

type Section = string[];

/** Joins the pieces with spaces, breaking lines only between them. */
const wrapped = (pieces: readonly string[], indent = '  '): string[] =>
  flow(pieces, WIDTH - indent.length).map((line) => indent + line);

const prose = (text: string, indent?: string): string[] => wrapped(text.split(' '), indent);

/** Its first line stands out from the rest. */
function heading(text: string): string[] {
  const [first = '', ...rest] = prose(text);
  return [first.trimStart(), ...rest];
}

/** A long wait is one entry: "wait (300 times)". */
function runsOf(lines: readonly string[]): string[] {
  return lines.flatMap((line, i) => {
    if (line === lines[i - 1]) return [];
    const end = lines.findIndex((other, j) => j > i && other !== line);
    const count = (end < 0 ? lines.length : end) - i;
    return count > 5 ? `${line} (${count} times).` : Array<string>(count).fill(`${line}.`);
  });
}

/** The first line as it is, and the others wrapped beneath it. */
const headed = ([first, ...rest]: readonly string[]): Section =>
  first === undefined ? [] : [first, ...rest.flatMap((line) => prose(line))];

function winnable(findings: Findings): Section {
  const isOpen = findings.winnable === null && !findings.walkthrough;
  const advice = isOpen ? ['If you know a way to win, give its transcript with --walkthrough.'] : [];
  return headed([winnableWords(findings), ...advice]);
}

function loss({ heading: words, mark, deadEnd: { path } }: Loss): Section {
  if (path.lines.length === 0) return heading(words);
  return [
    ...heading(words),
    ...prose(`${wayThereWords(path)}:`),
    ...wrapped(runsOf(path.lines.slice(0, -1)), '    '),
    `    ${path.lines.at(-1)}    <-- ${mark}`,
  ];
}

function win({ heading: words, path, note }: Win): Section {
  if (!path) return [words];
  return [...heading(`${words}:`), ...wrapped(runsOf(path.lines)), ...(note ? prose(note) : [])];
}

const joined = (sections: readonly Section[]): string =>
  sections.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n\n` : [])).join('');

/** A report that is printed piece by piece, each finding as it comes. */
export class CheckReport {
  /** Keys for what has been printed. */
  readonly #said = new Set<string>();

  constructor(
    private readonly title: string,
    private readonly depth?: number,
  ) {}

  /** What has not been said yet. */
  news(findings: Findings, isOver = false): string {
    const { hasWinningEnding } = findings;
    const sections: Section[] = [];
    const isNew = (key: string): boolean => this.#said.size < this.#said.add(key).size;
    if (isNew('title')) sections.push([this.title], hasWinningEnding ? [] : [NO_WINNING_ENDING]);
    if (hasWinningEnding && (findings.winnable !== null || isOver) && isNew('winnable'))
      sections.push(winnable(findings));
    for (const one of lossesIn(findings)) if (isNew(one.key)) sections.push(loss(one));
    return joined(sections);
  }

  end(findings: Findings, seconds: number): string {
    const sections = [
      headed(neverReachedWords(findings)),
      ...winsIn(findings).map(win),
      headed(proofWords(findings, this.depth)),
      prose(outcomeWords(findings, seconds, this.depth), ''),
    ];
    return (this.news(findings, true) + joined(sections)).slice(0, -1);
  }
}
