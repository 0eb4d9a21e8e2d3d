// The command's report as the page's lists. Every sentence is the report's own.
import type { CheckOutline, Finding } from '../../../inspector/journal/workbench.ts';
import { overallVerdict, type Findings } from '../../../src/check/common/findings.ts';
import {
  lossesIn,
  neverReachedWords,
  NO_WINNING_ENDING,
  outcomeWords,
  proofWords,
  winnableWords,
  winsIn,
  type Loss,
  type Win,
} from '../../common/check-words.ts';

function lossFinding({ key, heading, mark, ending, deadEnd }: Loss): Finding {
  const { path, isLastMoveFatal, rule, closedStates } = deadEnd;
  const kind = ending === undefined ? 'dead end' : 'ending lost';
  if (path.lines.length === 0) return { key, kind, heading };
  return {
    key,
    kind,
    heading,
    path,
    mark,
    isLastMoveFatal,
    rule,
    closedStates,
  };
}

const winFinding = ({ ending = '', heading, path, note }: Win): Finding => ({
  key: `win ${ending}`,
  kind: 'win',
  heading: path ? `${heading}.` : heading,
  path,
  note,
});

/** For a check that is running. What it has yet to find is left unsaid. */
export function outlineSoFar(findings: Findings): CheckOutline {
  const { hasWinningEnding, winnable } = findings;
  const opening = winnable === null ? undefined : winnableWords(findings);
  const wins = winsIn(findings).filter(({ path }) => path);
  return {
    status: 'running',
    opening: hasWinningEnding ? opening : NO_WINNING_ENDING,
    findings: [...lossesIn(findings).map(lossFinding), ...wins.map(winFinding)],
    neverReached: neverReachedWords(findings),
    closing: [],
  };
}

export function finalOutline(findings: Findings, seconds: number): CheckOutline {
  return {
    status: findings.stopped === null ? 'finished' : 'stopped',
    verdict: overallVerdict(findings),
    opening: findings.hasWinningEnding ? winnableWords(findings) : NO_WINNING_ENDING,
    findings: [...lossesIn(findings).map(lossFinding), ...winsIn(findings).map(winFinding)],
    neverReached: neverReachedWords(findings),
    closing: [...proofWords(findings), outcomeWords(findings, seconds)],
  };
}
