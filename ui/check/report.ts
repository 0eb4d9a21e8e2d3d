// Findings for people, and for scripts.
import { overallVerdict, type Findings, type Path } from '../../src/check/findings.ts';
import { counted, listed } from '../../src/text/english.ts';
import { flow } from '../../visualizations/text-width.ts';

export function findingsJson(findings: Findings, seconds: number): object {
  const {
    winnable,
    walkthrough,
    deadEnd,
    deadEndPath,
    unreachable,
    states,
    connected,
    cutOff,
    frozen,
    atRisk,
    stopped,
  } = findings;
  return {
    winnable,
    walkthrough: walkthrough?.lines ?? null,
    deadEnd,
    deadEndPath: deadEndPath?.lines ?? null,
    unreachable,
    states,
    people: frozen.length > 0 ? 'frozen' : 'none',
    seconds: Number(seconds.toFixed(2)),
    seed: walkthrough?.seed ?? null,
    deadEndSeed: deadEndPath?.seed ?? null,
    connected,
    cutOff: cutOff && {
      room: cutOff.room,
      path: cutOff.path?.lines ?? null,
      seed: cutOff.path?.seed ?? null,
    },
    couldCarryOff: atRisk,
    stopped,
  };
}

const WIDTH = 78;

/** Joins the pieces with spaces, breaking lines only between them. */
const wrapped = (pieces: readonly string[], indent = '  '): string[] =>
  flow(pieces, WIDTH - indent.length).map((line) => indent + line);

const prose = (text: string, indent?: string): string[] => wrapped(text.split(' '), indent);
const replayNote = ({ seed }: Path): string =>
  `replayed in the real game${seed === null ? '' : ` with --seed ${seed}`}`;

function noPath({ frozen, stopped }: Findings): string[] {
  if (stopped !== null) return prose('The check stopped before it had a path to show.');
  const upset = frozen.length > 0 ? ', or the wandering people upset it with every seed tried' : '';
  return prose(`No path is shown: the search for one gave out, or the parser took it another way${upset}.`);
}

function pathToTrouble(findings: Findings, path: Path | null, mark: string): string[] {
  if (!path) return noPath(findings);
  if (path.lines.length === 0) return prose('That is so from the very start.');
  const steps = path.lines.map((line, i) => `  ${String(i + 1).padStart(4)}. ${line}`);
  return [
    ...prose(`A way there, ${replayNote(path)}:`),
    ...steps.slice(0, -1),
    `${steps.at(-1)}    <-- ${mark}`,
  ];
}

function winning(findings: Findings): string[] {
  const { winnable, walkthrough } = findings;
  if (winnable === null) return ['Winnable: inconclusive'];
  if (!winnable) {
    const { rooms, things, states } = findings.unreachable;
    const hasClue = rooms.length + things.length + states.length > 0;
    const clue = hasClue ? prose('What is never reached, below, shows where play is held up.') : [];
    return ['Winnable: NO. No way of playing reaches a winning ending.', ...clue];
  }
  if (!walkthrough) return ['Winnable: yes', ...noPath(findings)];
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

function deadEnds(findings: Findings): string[] {
  if (findings.deadEnd === null) return ['Dead ends: inconclusive'];
  if (!findings.deadEnd) return ['Dead ends: none. A player who is still alive can always still win.'];
  if (findings.winnable === false) return ['Dead ends: everywhere, until it can be won.'];
  const path = pathToTrouble(findings, findings.deadEndPath, 'after this, the game cannot be won');
  const more = findings.deadEndPath ? prose('There may be others: mend this one, and check again.') : [];
  return ['Dead ends: FOUND. A player can be left alive, with no way to win.', ...path, ...more];
}

function connection(findings: Findings): string[] {
  const { connected, cutOff } = findings;
  const opening = 'This world has no winning ending, so its rooms are checked instead.';
  if (!cutOff)
    return [
      opening,
      `Rooms: ${connected ? 'every room can always be reached from every other.' : 'inconclusive'}`,
    ];
  const path = pathToTrouble(findings, cutOff.path, `after this, ${cutOff.room} cannot be reached`);
  return [opening, `Rooms: CUT OFF. The player can be left with no way to ${cutOff.room}.`, ...path];
}

function neverReached({ unreachable, states }: Findings): string[] {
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
    return [states === null ? 'Never reached (there may be more):' : 'Never reached:', ...lines];
  return [
    `Never reached: ${states === null ? 'inconclusive' : 'nothing. Play reaches every room, thing, state and ending.'}`,
  ];
}

function people({ frozen, atRisk }: Findings): string[] {
  if (frozen.length === 0) return [];
  const risk =
    atRisk.length > 0 ? `could carry off: ${atRisk.join(', ')}.` : 'move about, though they pick nothing up.';
  const text = `All this holds with ${listed(frozen)} standing still. In a real game they wander, and ${risk}`;
  return ['Wandering people were frozen.', ...prose(text)];
}

function ending(findings: Findings, seconds: number): string[] {
  const { states, stopped } = findings;
  const count = states === null ? [] : [`Play can reach ${BigInt(states).toLocaleString('en')} states.`];
  const early = stopped === null ? [] : [`The check stopped early: ${stopped}.`];
  const verdict = { passed: 'No fault found', failed: 'Faults found', inconclusive: 'Inconclusive' }[
    overallVerdict(findings)
  ];
  return [...count, ...early, `${verdict}, after ${seconds.toFixed(1)} s.`];
}

export function findingsText(title: string, findings: Findings, seconds: number): string {
  const verdicts = findings.hasWinningEnding
    ? [winning(findings), deadEnds(findings)]
    : [connection(findings)];
  const sections = [
    [title],
    ...verdicts,
    neverReached(findings),
    people(findings),
    ending(findings, seconds),
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}
