// Findings for scripts.
import type { DeadEnd, EndingFindings, Findings } from '../../../src/check/common/findings.ts';

const deadEndJson = ({ cause, things, path: { lines, seed }, isLastMoveFatal }: DeadEnd): object => ({
  cause,
  things,
  path: lines,
  seed,
  ...(!isLastMoveFatal && { harmMayBeEarlier: true }),
});

const endingJson = ({ id, winnable, walkthrough, lostBy }: EndingFindings): object => ({
  id,
  winnable,
  walkthrough: walkthrough?.lines ?? null,
  seed: walkthrough?.seed ?? null,
  lostBy: lostBy.map(deadEndJson),
});

const shortestOf = (deadEnds: readonly DeadEnd[]): DeadEnd | undefined =>
  deadEnds.toSorted((a, b) => a.path.lines.length - b.path.lines.length)[0];

/** A world with no winning ending is asked about its rooms instead, so it has no dead ends. */
function deadEndsJson({ hasWinningEnding, deadEnd, deadEnds }: Findings): object {
  const own = hasWinningEnding ? deadEnds : [];
  const { lines = null, seed = null } = shortestOf(own)?.path ?? {};
  return {
    deadEnd: hasWinningEnding ? deadEnd : null,
    deadEndPath: lines,
    deadEndSeed: seed,
    deadEnds: own.map(deadEndJson),
  };
}

function roomsJson({ hasWinningEnding, deadEnd, deadEnds }: Findings): object {
  const cutOff = hasWinningEnding ? undefined : shortestOf(deadEnds);
  return {
    connected: hasWinningEnding || deadEnd === null ? null : !deadEnd,
    cutOff: cutOff ? { room: cutOff.room, path: cutOff.path.lines, seed: cutOff.path.seed } : null,
  };
}

export function findingsJson(findings: Findings, seconds: number): object {
  const { winnable, walkthrough, wanderers, isFrozen } = findings;
  return {
    winnable,
    walkthrough: walkthrough?.lines ?? null,
    seed: walkthrough?.seed ?? null,
    ...deadEndsJson(findings),
    endings: findings.endings.map(endingJson),
    provedDepth: findings.provedDepth,
    intended: findings.intended,
    unreachable: findings.unreachable,
    states: findings.states,
    people: wanderers.length === 0 ? 'none' : isFrozen ? 'frozen' : 'followed',
    restsOnFreezing: isFrozen,
    couldCarryOff: findings.atRisk,
    ...roomsJson(findings),
    stopped: findings.stopped,
    seconds: Number(seconds.toFixed(2)),
  };
}
