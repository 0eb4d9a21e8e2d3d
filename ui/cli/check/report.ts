// Findings for people: each one as it comes, then the walkthroughs, and last how far the proof went.
import {
  overallVerdict,
  type DeadEnd,
  type EndingFindings,
  type Findings,
  type Path,
} from '../../../src/check/common/findings.ts';
import { counted, listed, numberWord } from '../../../src/text/english.ts';
import { flow } from '../../../src/util/text-width.ts';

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

const replayNote = ({ seed }: Path): string =>
  `replayed in the real game${seed === null ? '' : ` with --seed ${seed}`}`;

/** A long wait is one entry: "wait (300 times)". */
function runsOf(lines: readonly string[]): string[] {
  return lines.flatMap((line, i) => {
    if (line === lines[i - 1]) return [];
    const end = lines.findIndex((other, j) => j > i && other !== line);
    const count = (end < 0 ? lines.length : end) - i;
    return count > 5 ? `${line} (${count} times).` : Array<string>(count).fill(`${line}.`);
  });
}

function winnable({ winnable: isWinnable, walkthrough }: Findings): Section {
  if (walkthrough) return [`Winnable: yes, in ${counted(walkthrough.lines.length, 'command')}.`];
  return isWinnable === null
    ? ['Winnable: inconclusive', '  If you know a way to win, give its transcript with --walkthrough.']
    : ['Winnable: NO. No way of playing reaches a winning ending.'];
}

function wayThere({ path, isLastMoveFatal }: DeadEnd, loss: string): Section {
  return [
    ...prose(`A way there in ${counted(path.lines.length, 'command')}, ${replayNote(path)}:`),
    ...wrapped(runsOf(path.lines.slice(0, -1)), '    '),
    `    ${path.lines.at(-1)}    <-- ${isLastMoveFatal ? 'after this' : 'by now, if not sooner'}, ${loss}`,
  ];
}

function deadEnd(one: DeadEnd, number: number): Section {
  const loss = one.room === undefined ? 'the game cannot be won' : `${one.room} cannot be reached`;
  if (one.path.lines.length === 0) return [`Dead end ${number}: from the very start, ${loss}.`];
  return [...heading(`Dead end ${number}: ${one.cause}.`), ...wayThere(one, loss)];
}

const closedOff = (id: string, one: DeadEnd): Section => [
  ...heading(`The ending "${id}" is closed off when ${one.cause}.`),
  ...wayThere(one, 'that ending cannot be reached'),
];

function neverReached({ unreachable, isSurveyed, winnable: isWinnable }: Findings): Section {
  const { rooms, things, states, endings } = unreachable;
  const lines = Object.entries({ rooms, things, 'puzzle states': states, endings }).flatMap(([kind, ids]) =>
    ids.length > 0 ? prose(`${kind}: ${ids.join(', ')}`) : [],
  );
  if (lines.length === 0)
    return isSurveyed ? ['Never reached: nothing. Play reaches every room, thing, state and ending.'] : [];
  const hasClue = isWinnable === false && rooms.length + things.length + states.length > 0;
  return [
    isSurveyed ? 'Never reached:' : 'Never reached (there may be more):',
    ...lines,
    ...(hasClue ? prose('These show where play is held up.') : []),
  ];
}

const walkthroughOf = (title: string, path: Path): Section => [
  ...heading(`${title} of ${counted(path.lines.length, 'command')}, ${replayNote(path)}:`),
  ...wrapped(runsOf(path.lines)),
];

function ending({ id, winnable: isOpen, walkthrough, lostBy, isComplete }: EndingFindings): Section {
  if (!walkthrough)
    return [
      isOpen === false
        ? `The ending "${id}" can never be reached.`
        : `No way to the ending "${id}" was found. There may still be one.`,
    ];
  const closers =
    lostBy.length === 0 && isComplete ? prose('Nothing closes it off while the game goes on.') : [];
  return [...walkthroughOf(`The ending "${id}" has a walkthrough`, walkthrough), ...closers];
}

function walkthroughs({ endings, walkthrough }: Findings): Section[] {
  if (!walkthrough) return [];
  return endings.length > 1 ? endings.map(ending) : [walkthroughOf('A walkthrough', walkthrough)];
}

function verdictOnDeadEnds(
  { hasWinningEnding, winnable: isWinnable, deadEnd: isFound, deadEnds, intended }: Findings,
  isPassed: boolean,
): string {
  const subject = hasWinningEnding ? 'Dead ends' : 'Rooms';
  if (isWinnable === false)
    return `${subject}: ${isFound ? 'everywhere, until it can be won' : 'none, since the game ends at once'}.`;
  if (isFound)
    return `${subject}: ${hasWinningEnding ? 'FOUND' : 'CUT OFF'}, with ${counted(deadEnds.length, 'cause')}.`;
  if (isFound === null) return `${subject}: ${isPassed ? 'none found.' : 'inconclusive. None was found.'}`;
  if (!hasWinningEnding) return `${subject}: every room can always be reached from every other.`;
  return `${subject}: none${intended.length > 0 ? ' but those intended.' : '. A player who is still alive can always still win.'}`;
}

/** How far the proof went, in one sentence. */
function extentOfProof({ isWhole, isFrozen, states, provedDepth, wanderers, deadEnds }: Findings): string {
  const count = states === null ? 'every state' : `all ${BigInt(states).toLocaleString('en')} states`;
  const people = listed(wanderers);
  if (isFrozen)
    return `The proof covers ${count} that play can reach while ${people} ${wanderers.length > 1 ? 'stand' : 'stands'} still, and nothing was found as they move.`;
  if (isWhole)
    return `The proof covers ${count} that play can reach${people && `, whatever ${people} may do`}.`;
  if (deadEnds.length > 0) return 'The proof was not finished, so there may be others.';
  if (typeof provedDepth !== 'number' || provedDepth === 0)
    return 'The proof was not finished, so there may be some.';
  const few =
    provedDepth === 1
      ? 'one thing, timer or person'
      : `${numberWord(provedDepth)} things, timers or people together`;
  return `The proof was not finished, but it rules out any that comes of ${few}.`;
}

function summary(findings: Findings, seconds: number, depth: number | undefined): Section {
  const { intended, stopped, stage, winnable: isWinnable } = findings;
  const verdict = overallVerdict(findings, depth);
  const early =
    stopped === null ? '' : ` The check stopped early${stage ? `, while ${stage}` : ''}: ${stopped}.`;
  const words = { passed: 'No fault found', failed: 'Faults found', inconclusive: 'Inconclusive' }[verdict];
  return [
    verdictOnDeadEnds(findings, verdict === 'passed'),
    ...(intended.length > 0 ? prose(`Passed over, as intended: ${intended.join(', ')}.`) : []),
    ...(isWinnable === false ? [] : prose(extentOfProof(findings))),
    '',
    ...prose(`${words}, after ${seconds.toFixed(1)} s.${early}`, ''),
  ];
}

const joined = (sections: readonly Section[]): string =>
  sections.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n\n` : [])).join('');

/** A report that is printed piece by piece, each finding as it comes. */
export class CheckReport {
  /** Keys for what has been printed. */
  readonly #said = new Set<string>();
  #deadEnds = 0;

  constructor(
    private readonly title: string,
    private readonly depth?: number,
  ) {}

  /** What has not been said yet. */
  news(findings: Findings, isOver = false): string {
    const { hasWinningEnding, deadEnds, endings } = findings;
    const sections: Section[] = [];
    const isNew = (key: string): boolean => this.#said.size < this.#said.add(key).size;
    if (isNew('title'))
      sections.push(
        [this.title],
        hasWinningEnding ? [] : ['This world has no winning ending, so its rooms are checked instead.'],
      );
    if (hasWinningEnding && (findings.winnable !== null || isOver) && isNew('winnable'))
      sections.push(winnable(findings));
    if (findings.winnable === false) return joined(sections);

    for (const one of deadEnds) if (isNew(`any ${one.key}`)) sections.push(deadEnd(one, ++this.#deadEnds));
    for (const { id, lostBy } of endings)
      for (const one of lostBy)
        if (!this.#said.has(`any ${one.key}`) && isNew(`ending ${id} ${one.key}`))
          sections.push(closedOff(id, one));
    return joined(sections);
  }

  end(findings: Findings, seconds: number): string {
    const sections = [
      neverReached(findings),
      ...walkthroughs(findings),
      summary(findings, seconds, this.depth),
    ];
    return (this.news(findings, true) + joined(sections)).slice(0, -1);
  }
}
