import type { SearchStatus } from '../../src/check/budget.ts';
import { overallVerdict } from '../../src/check/findings.ts';
import { printable } from '../../src/text/printable.ts';
import type { CheckFlags } from '../cli/check.ts';
import { EXIT } from '../cli/exit.ts';
import { jsonLine } from '../play/lines.ts';
import { loadWorld, printWarnings } from '../play/worlds.ts';
import { findingsJson, findingsText } from './report.ts';
import { SolverThread } from './thread.ts';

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

  const thread = new SolverThread(world.definition, { seconds: flags.timeout, maxStates: flags.maxStates });
  thread.keepAlive();
  process.once('SIGINT', () => thread.interrupt());
  const answer = await thread.ask({ kind: 'check' }, showsProgress ? show : undefined);
  thread.close();
  if (showsProgress) stderr.write(CLEAR_LINE);
  if (answer.kind !== 'findings')
    throw new Error(answer.kind === 'error' ? answer.message : 'the solver gave no findings');

  const { findings } = answer;
  process.stdout.write(
    flags.json
      ? jsonLine(findingsJson(findings, seconds()))
      : printable(findingsText(world.definition.title, findings, seconds())),
  );
  process.exitCode = STATUS[overallVerdict(findings)];
}
