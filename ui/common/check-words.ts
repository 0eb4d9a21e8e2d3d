// Findings in words. The command's report and the workbench both say them from here, so neither can claim more.
import {
  overallVerdict,
  type DeadEnd,
  type EndingFindings,
  type Findings,
  type Path,
} from '../../src/check/common/findings.ts';
import { counted, listed, numberWord } from '../../src/text/english.ts';

/** A dead end, or what closes off one ending. */
export interface Loss {
  /** The same for the same fault, also in a later check. */
  readonly key: string;
  /** Absent for a dead end. */
  readonly ending?: string;
  readonly heading: string;
  /** What stands beside its path's last line. */
  readonly mark: string;
  readonly deadEnd: DeadEnd;
}

/** What is known of the way to a win. */
export interface Win {
  /** Absent where it stands for any win. */
  readonly ending?: string | undefined;
  /** Before a path, it has no full stop. */
  readonly heading: string;
  readonly path?: Path | undefined;
  readonly note?: string | undefined;
}

export const NO_WINNING_ENDING = 'This world has no winning ending, so its rooms are checked instead.';

const replayNote = ({ seed }: Path): string =>
  `replayed in the real game${seed === null ? '' : ` with --seed ${seed}`}`;

export const wayThereWords = (path: Path): string =>
  `A way there in ${counted(path.lines.length, 'command')}, ${replayNote(path)}`;

export function winnableWords({ winnable, walkthrough }: Findings): string {
  if (walkthrough) return `Winnable: yes, in ${counted(walkthrough.lines.length, 'command')}.`;
  return winnable === null
    ? 'Winnable: inconclusive'
    : 'Winnable: NO. No way of playing reaches a winning ending.';
}

const markOf = ({ isLastMoveFatal }: DeadEnd, loss: string): string =>
  `${isLastMoveFatal ? 'after this' : 'by now, if not sooner'}, ${loss}`;

function deadEndLoss(deadEnd: DeadEnd, place: number): Loss {
  const { key, room, path, cause } = deadEnd;
  const loss = room === undefined ? 'the game cannot be won' : `${room} cannot be reached`;
  const heading = `Dead end ${place + 1}: ${path.lines.length === 0 ? `from the very start, ${loss}` : cause}.`;
  return { key: `any ${key}`, heading, mark: markOf(deadEnd, loss), deadEnd };
}

const endingLoss = (id: string, deadEnd: DeadEnd): Loss => ({
  key: `ending ${id} ${deadEnd.key}`,
  ending: id,
  heading: `The ending "${id}" is closed off when ${deadEnd.cause}.`,
  mark: markOf(deadEnd, 'that ending cannot be reached'),
  deadEnd,
});

/** The dead ends, and then what closes off an ending without being one. A world that cannot be won has none to list. */
export function lossesIn({ winnable, deadEnds, endings }: Findings): Loss[] {
  if (winnable === false) return [];
  const isDeadEnd = ({ key }: DeadEnd): boolean => deadEnds.some((one) => one.key === key);
  return [
    ...deadEnds.map(deadEndLoss),
    ...endings.flatMap(({ id, lostBy }) =>
      lostBy.filter((one) => !isDeadEnd(one)).map((one) => endingLoss(id, one)),
    ),
  ];
}

/** A heading and the lines under it, or nothing. */
export function neverReachedWords({ unreachable, isSurveyed, winnable }: Findings): string[] {
  const { rooms, things, states, endings } = unreachable;
  const lines = Object.entries({ rooms, things, 'puzzle states': states, endings }).flatMap(([kind, ids]) =>
    ids.length > 0 ? `${kind}: ${ids.join(', ')}` : [],
  );
  if (lines.length === 0)
    return isSurveyed ? ['Never reached: nothing. Play reaches every room, thing, state and ending.'] : [];
  const hasClue = winnable === false && rooms.length + things.length + states.length > 0;
  return [
    isSurveyed ? 'Never reached:' : 'Never reached (there may be more):',
    ...lines,
    ...(hasClue ? ['These show where play is held up.'] : []),
  ];
}

const walkthroughWords = (title: string, path: Path): string =>
  `${title} of ${counted(path.lines.length, 'command')}, ${replayNote(path)}`;

function endingWin({ id, winnable, walkthrough, lostBy, isComplete }: EndingFindings): Win {
  if (walkthrough)
    return {
      ending: id,
      heading: walkthroughWords(`The ending "${id}" has a walkthrough`, walkthrough),
      path: walkthrough,
      note: lostBy.length === 0 && isComplete ? 'Nothing closes it off while the game goes on.' : undefined,
    };
  const heading =
    winnable === false
      ? `The ending "${id}" can never be reached.`
      : `No way to the ending "${id}" was found. There may still be one.`;
  return { ending: id, heading };
}

export function winsIn({ endings, walkthrough }: Findings): Win[] {
  if (!walkthrough) return [];
  if (endings.length > 1) return endings.map(endingWin);
  return [{ heading: walkthroughWords('A walkthrough', walkthrough), path: walkthrough }];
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

/** For a check that is over: the verdict on dead ends, and then what that rests on. */
export function proofWords(findings: Findings, depth?: number): string[] {
  const { intended, winnable } = findings;
  return [
    verdictOnDeadEnds(findings, overallVerdict(findings, depth) === 'passed'),
    ...(intended.length > 0 ? [`Passed over, as intended: ${intended.join(', ')}.`] : []),
    ...(winnable === false ? [] : [extentOfProof(findings)]),
  ];
}

const VERDICTS = { passed: 'No fault found', failed: 'Faults found', inconclusive: 'Inconclusive' };

/** The last word of a check. */
export function outcomeWords(findings: Findings, seconds: number, depth?: number): string {
  const { stopped, stage } = findings;
  const early =
    stopped === null ? '' : ` The check stopped early${stage ? `, while ${stage}` : ''}: ${stopped}.`;
  return `${VERDICTS[overallVerdict(findings, depth)]}, after ${seconds.toFixed(1)} s.${early}`;
}
