import type { SearchStatus } from '../../../src/check/common/budget.ts';
import { countedEndings, overallVerdict } from '../../../src/check/common/findings.ts';
import { listed } from '../../../src/text/english.ts';
import { printable } from '../../../src/text/printable.ts';
import { UserError } from '../../../src/util/errors.ts';
import type { World } from '../../../src/world/world.ts';
import { EXIT } from '../../host/exit.ts';
import { loadWorld, printWarnings } from '../../host/games/worlds.ts';
import { checkIn } from '../../host/solver/checking.ts';
import { SolverThread } from '../../host/solver/thread.ts';
import { jsonLine } from '../../terminal/plain/play.ts';
import type { CheckFlags } from './command.ts';
import { findingsJson } from './json.ts';
import { CheckReport } from './report.ts';
import { readWalkthrough } from './walkthrough.ts';

const STATUS = { passed: EXIT.success, failed: EXIT.fault, inconclusive: EXIT.inconclusive } as const;
const CLEAR_LINE = '\r\u001b[K';

/** Letter case is forgiven where that leaves no doubt. */
function winningEnding(world: World, typed: string): string {
  const wins = countedEndings(world).map(({ id }) => id);
  const [alike, ...others] = wins.filter((id) => id.toLowerCase() === typed.trim().toLowerCase());
  if (wins.includes(typed)) return typed;
  if (alike !== undefined && others.length === 0) return alike;
  const fault = world.endings.some(({ id }) => id === typed)
    ? `The ending "${typed}" is no win.`
    : `There is no ending "${typed}".`;
  const choices =
    wins.length > 0
      ? `--ending takes ${listed(
          wins.map((id) => `"${id}"`),
          'or',
        )}.`
      : 'This world has no winning ending.';
  throw new UserError(`${fault} ${choices}`);
}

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
  const ending = flags.ending === undefined ? undefined : winningEnding(world, flags.ending);
  const walkthrough =
    flags.walkthrough === undefined ? undefined : readWalkthrough(loaded, flags.walkthrough, ending);
  const report = new CheckReport(world.definition.title, depth);
  function print(text: string): void {
    if (showsProgress) stderr.write(CLEAR_LINE);
    if (!flags.json) process.stdout.write(printable(text));
  }

  const thread = new SolverThread(world.definition, { seconds: flags.timeout, maxStates: flags.maxStates });
  thread.keepAlive();
  process.once('SIGINT', () => thread.interrupt());
  const findings = await checkIn(thread, world, {
    depth,
    ending,
    walkthrough,
    onFindings: (soFar) => print(report.news(soFar)),
    onProgress: showsProgress ? show : undefined,
  });

  print(report.end(findings, seconds()));
  if (flags.json) process.stdout.write(jsonLine(findingsJson(findings, seconds())));
  process.exitCode = STATUS[overallVerdict(findings, depth)];
}
