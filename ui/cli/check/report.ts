// Findings for people.
import {
  overallVerdict,
  type DeadEnd,
  type Findings,
  type Path,
} from '../../../src/check/common/findings.ts';
import { counted, listed, numberWord } from '../../../src/text/english.ts';
import { flow } from '../../../src/util/text-width.ts';

const WIDTH = 78;

/** Joins the pieces with spaces, breaking lines only between them. */
const wrapped = (pieces: readonly string[], indent = '  '): string[] =>
  flow(pieces, WIDTH - indent.length).map((line) => indent + line);

const prose = (text: string, indent?: string): string[] => wrapped(text.split(' '), indent);
const replayNote = ({ seed }: Path): string =>
  `replayed in the real game${seed === null ? '' : ` with --seed ${seed}`}`;

function neverReached({ unreachable, isSurveyed }: Findings): string[] {
  const lists = {
    rooms: unreachable.rooms,
    things: unreachable.things,
    'puzzle states': unreachable.states,
    endings: unreachable.endings,
  };
  const lines = Object.entries(lists).flatMap(([kind, ids]) =>
    ids.length > 0 ? prose(`${kind}: ${ids.join(', ')}`) : [],
  );
  if (lines.length > 0)
    return [!isSurveyed ? 'Never reached (there may be more):' : 'Never reached:', ...lines];
  return [
    `Never reached: ${!isSurveyed ? 'inconclusive' : 'nothing. Play reaches every room, thing, state and ending.'}`,
  ];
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

function winning({ winnable, walkthrough }: Findings): string[] {
  if (!walkthrough)
    return winnable === null
      ? ['Winnable: inconclusive', '  If you know a way to win, give its transcript with --walkthrough.']
      : ['Winnable: NO. No way of playing reaches a winning ending.'];
  const heading = `A walkthrough of ${counted(walkthrough.lines.length, 'command')}, ${replayNote(walkthrough)}:`;
  return [
    'Winnable: yes',
    ...prose(heading),
    ...wrapped(
      walkthrough.lines.map((line) => `${line}.`),
      '    ',
    ),
  ];
}

function deadEnd({ cause, path, isLastMoveFatal, room }: DeadEnd, number: number): string[] {
  const [heading = '', ...rest] = prose(`Dead end ${number}: ${cause}.`);
  const loss = room === undefined ? 'the game cannot be won' : `${room} cannot be reached`;
  const last = path.lines.at(-1);
  if (last === undefined) return [`Dead end ${number}: from the very start, ${loss}.`];
  return [
    heading.trimStart(),
    ...rest,
    ...prose(`A way there in ${counted(path.lines.length, 'command')}, ${replayNote(path)}:`),
    ...wrapped(runsOf(path.lines.slice(0, -1)), '    '),
    `    ${last}    <-- ${isLastMoveFatal ? 'after this' : 'by now, if not sooner'}, ${loss}`,
  ];
}

function depthWords(depth: number): string {
  if (depth === 0) return 'None is caused by the map, the puzzles and the fixed things alone (depth 0).';
  const what =
    depth === 1 ? 'one thing, timer or person' : `${numberWord(depth)} things, timers or people together`;
  return `None is caused by any ${what} (depth ${depth}).`;
}

function summary(
  {
    hasWinningEnding,
    winnable,
    deadEnd: isFound,
    deadEnds,
    provedDepth,
    intended,
    stopped,
    isFrozen,
  }: Findings,
  depth: number | undefined,
): string[] {
  if (winnable === false) return isFound ? ['Dead ends: everywhere, until it can be won.'] : [];
  const meant = intended.length > 0 ? prose(`Passed over, as intended: ${intended.join(', ')}.`) : [];
  const proved = typeof provedDepth === 'number' ? prose(depthWords(provedDepth)) : [];
  const subject = hasWinningEnding ? 'Dead ends' : 'Rooms';
  if (isFound) {
    const verdict = hasWinningEnding ? 'FOUND' : 'CUT OFF';
    const more =
      stopped !== null || depth !== undefined
        ? prose('There may be others, that take more things together to show than were looked at.')
        : [];
    const prize =
      Number(provedDepth) > 0 ? prose('What a loss puts out of reach counts as a thing too.') : [];
    return [
      `${subject}: ${verdict}, with ${counted(deadEnds.length, 'cause')}.`,
      ...proved,
      ...prize,
      ...more,
      ...meant,
    ];
  }
  if (isFound === null)
    return [
      `${subject}: ${depth !== undefined && Number(provedDepth ?? -1) >= depth ? 'none found' : 'inconclusive'}`,
      ...proved,
      ...meant,
    ];
  if (isFrozen)
    return [
      hasWinningEnding
        ? 'Dead ends: none while wandering people stand still, and none found as they move.'
        : 'Rooms: every room can always be reached while wandering people stand still.',
      ...meant,
    ];
  if (!hasWinningEnding) return ['Rooms: every room can always be reached from every other.', ...meant];
  return intended.length > 0
    ? ['Dead ends: none but those intended.', ...meant]
    : ['Dead ends: none. A player who is still alive can always still win.'];
}

function people({ wanderers, atRisk, isFrozen, provedDepth, winnable, deadEnd }: Findings): string[] {
  // A win is only ever one seed's.
  if (wanderers.length === 0 || (winnable !== false && (deadEnd ?? provedDepth) === null)) return [];
  if (!isFrozen)
    return [
      'Wandering people were followed.',
      ...prose(
        `What is said of dead ends holds whatever ${listed(wanderers)} may do. A game counts as lost only when no luck could save it.`,
      ),
    ];
  const risk = atRisk.length > 0 ? `could carry off: ${atRisk.join(', ')}.` : 'pick nothing up.';
  return [
    'Wandering people were frozen.',
    ...prose(
      `The whole proof holds with ${listed(wanderers)} standing still. In a real game they wander, and ${risk} With them moving, it holds to depth ${provedDepth}, and for all that the player needs taken together, leaving aside any carrying limit.`,
    ),
  ];
}

function holders({ approximatedHolders, winnable }: Findings): string[] {
  if (approximatedHolders.length === 0 || winnable === false) return [];
  return [
    'Some containers were followed only approximately.',
    ...prose(
      `There are too many ways to carry things in these: ${approximatedHolders.join(', ')}. What was found is true, but no dead end can be ruled out. For a proof, say what each "accepts", or make it "fixed".`,
    ),
  ];
}

function ending(findings: Findings, seconds: number, depth: number | undefined): string[] {
  const { states, stopped, stage } = findings;
  const count = states === null ? [] : [`Play can reach ${BigInt(states).toLocaleString('en')} states.`];
  const early =
    stopped === null
      ? []
      : prose(`The check stopped early: ${stopped}.${stage ? ` It was ${stage}.` : ''}`, '');
  const passed = findings.deadEnd === false ? 'No fault found' : `No fault found to depth ${depth}`;
  const verdict = { passed, failed: 'Faults found', inconclusive: 'Inconclusive' }[
    overallVerdict(findings, depth)
  ];
  return [...count, ...early, `${verdict}, after ${seconds.toFixed(1)} s.`];
}

const joined = (sections: readonly string[][]): string =>
  sections.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n\n` : [])).join('');

/** A report that is printed piece by piece, each finding as it comes. */
export class CheckReport {
  #hasTitle = false;
  #hasWinnable = false;
  #deadEnds = 0;

  constructor(
    private readonly title: string,
    private readonly depth?: number,
  ) {}

  /** What has not been said yet. */
  news(findings: Findings, isOver = false): string {
    const { hasWinningEnding, winnable, deadEnds } = findings;
    const sections: string[][] = [];
    if (!this.#hasTitle)
      sections.push(
        [this.title],
        hasWinningEnding ? [] : ['This world has no winning ending, so its rooms are checked instead.'],
      );
    this.#hasTitle = true;
    if (hasWinningEnding && !this.#hasWinnable && (winnable !== null || isOver)) {
      sections.push(winning(findings));
      this.#hasWinnable = true;
    }
    for (const one of winnable === false ? [] : deadEnds.slice(this.#deadEnds))
      sections.push(deadEnd(one, ++this.#deadEnds));
    return joined(sections);
  }

  end(findings: Findings, seconds: number): string {
    const {
      winnable,
      unreachable: { rooms, things, states },
    } = findings;
    const hasClue = winnable === false && rooms.length + things.length + states.length > 0;
    const clue = hasClue ? prose('What is never reached, below, shows where play is held up.') : [];
    const sections = [
      [...summary(findings, this.depth), ...clue],
      neverReached(findings),
      holders(findings),
      people(findings),
      ending(findings, seconds, this.depth),
    ];
    return (this.news(findings, true) + joined(sections)).slice(0, -1);
  }
}
