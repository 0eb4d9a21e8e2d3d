import type { SearchStatus } from '../../../src/check/common/budget.ts';
import { overallVerdict, type Findings } from '../../../src/check/common/findings.ts';
import { printable } from '../../../src/text/printable.ts';
import { EXIT } from '../../host/exit.ts';
import { loadWorld, printWarnings } from '../../host/games/worlds.ts';
import { SolverThread } from '../../host/solver/thread.ts';
import { jsonLine } from '../../terminal/plain/play.ts';
import type { CheckFlags } from './command.ts';
import { findingsJson } from './json.ts';
import { CheckReport } from './report.ts';
import { readWalkthrough } from './walkthrough.ts';

const STATUS = { passed: EXIT.success, failed: EXIT.fault, inconclusive: EXIT.inconclusive } as const;
const CLEAR_LINE = '\r\u001b[K';

export async function runCheck(name: string, flags: CheckFlags): Promise<void> {
  const loaded = await loadWorld(name);
  printWarnings(loaded);
  const { world } = loaded;
  const began = performance.now();
  const seconds = (): number => (performance.now() - began) / 1000;
  const { stderr } = process;
  const showsProgress = stderr.isTTY && process.env.TERM !== 'dumb';
  const show = ({ stage, stored }: SearchStatus): void => {
    const line = `${seconds().toFixed(0)} s: ${stage}, ${stored.toLocaleString('en')} stored. Ctrl-C shows what is known.`;
    stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
  };

  const { depth } = flags;
  const walkthrough = flags.walkthrough === undefined ? undefined : readWalkthrough(world, flags.walkthrough);
  const report = new CheckReport(world.definition.title, depth);
  function print(text: string): void {
    if (showsProgress) stderr.write(CLEAR_LINE);
    if (!flags.json) process.stdout.write(printable(text));
  }

  let findings: Findings | undefined;
  const thread = new SolverThread(world.definition, { seconds: flags.timeout, maxStates: flags.maxStates });
  thread.keepAlive();
  process.once('SIGINT', () => thread.interrupt());
  const answer = await thread.ask({ kind: 'check', depth, walkthrough }, (news) => {
    if (news.kind === 'so far') print(report.news((findings = news.findings)));
    else if (news.kind === 'progress' && showsProgress) show(news.progress);
  });
  thread.close();
  if (answer.kind === 'findings') findings = answer.findings;
  else if (answer.kind === 'out of memory' && findings)
    findings = { ...findings, stopped: 'it ran out of memory' };
  else throw new Error(answer.kind === 'error' ? answer.message : 'the solver gave no findings');

  print(report.end(findings, seconds()));
  if (flags.json) process.stdout.write(jsonLine(findingsJson(findings, seconds())));
  process.exitCode = STATUS[overallVerdict(findings, depth)];
}
