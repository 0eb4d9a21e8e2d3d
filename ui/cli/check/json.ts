import type { Findings } from '../../../src/check/common/findings.ts';

// Findings for scripts.

export function findingsJson(findings: Findings, seconds: number): object {
  const { hasWinningEnding, winnable, walkthrough, deadEnd, deadEnds, wanderers } = findings;
  const [shortest] = deadEnds.toSorted((a, b) => a.path.lines.length - b.path.lines.length);
  const [path, cutOff] = hasWinningEnding ? [shortest?.path, undefined] : [undefined, shortest];
  return {
    winnable,
    walkthrough: walkthrough?.lines ?? null,
    deadEnd: hasWinningEnding ? deadEnd : null,
    deadEndPath: path?.lines ?? null,
    deadEnds: (hasWinningEnding ? deadEnds : []).map(
      ({ cause, things, path: { lines, seed }, isLastMoveFatal }) => ({
        cause,
        things,
        path: lines,
        seed,
        ...(!isLastMoveFatal && { harmMayBeEarlier: true }),
      }),
    ),
    provedDepth: findings.provedDepth,
    intended: findings.intended,
    unreachable: findings.unreachable,
    states: findings.states,
    people: wanderers.length === 0 ? 'none' : findings.isFrozen ? 'frozen' : 'followed',
    restsOnFreezing: findings.isFrozen,
    seconds: Number(seconds.toFixed(2)),
    seed: walkthrough?.seed ?? null,
    deadEndSeed: path?.seed ?? null,
    connected: hasWinningEnding || deadEnd === null ? null : !deadEnd,
    cutOff: cutOff ? { room: cutOff.room, path: cutOff.path.lines, seed: cutOff.path.seed } : null,
    couldCarryOff: findings.atRisk,
    stopped: findings.stopped,
  };
}
