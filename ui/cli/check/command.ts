import { InvalidArgumentError, Option, type Command } from 'commander';
import { UserError } from '../../../src/util/errors.ts';
import { isModuleFile } from '../../host/module-file.ts';
import { CHECK_SECONDS } from '../../host/solver/limits.ts';
import { wholeNumberFlag } from '../common/flags.ts';

export interface CheckFlags {
  readonly json?: boolean;
  readonly machine?: string;
  readonly maxStates?: number;
  readonly timeout: number;
  readonly depth?: number;
  readonly walkthrough?: string;
  readonly ending?: string;
}

const A_DAY = 86_400;

const EXAMPLES = `
Status: 0 no fault, 1 a fault was found, 2 bad input, 3 inconclusive.
Ctrl-C prints what is known.

Examples:
  questchart check cave
  questchart check my-world.yaml --ending best
  questchart check my-world.yaml --walkthrough win.txt --depth 2
  questchart check my-world.yaml --json --timeout 600
  questchart check machine.ts   this runs the module`;

function seconds(text: string): number {
  const number = /^\s*(\d+\.?\d*|\.\d+)\s*$/.test(text) ? Number(text) : NaN;
  if (number > 0 && number <= A_DAY) return number;
  throw new InvalidArgumentError(`It takes a number of seconds, above 0 and up to ${A_DAY}.`);
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('prove that a world can be won, and find dead ends')
    .argument('<world>', 'house, cave, lighthouse, a world file, or a module with XState machines')
    .option('--json', 'print one JSON object in place of the report')
    .option('--machine <name>', 'in a module, only the machine with this name or id')
    .option('--ending <id>', 'count only this ending as a win')
    .option('--walkthrough <file>', 'a transcript that wins, to start the search from')
    .addOption(
      wholeNumberFlag(
        '--depth <n>',
        'pass if no N things, timers or people together cause a dead end',
        0,
        1000,
      ),
    )
    .addOption(
      wholeNumberFlag(
        '--max-states <n>',
        'the most states or diagram nodes to store (default: 4000000)',
        1,
        1e9,
      ),
    )
    .addOption(
      new Option('--timeout <seconds>', 'when to stop and report what is known')
        .argParser(seconds)
        .default(CHECK_SECONDS),
    )
    .addHelpText('after', EXAMPLES)
    .action(async (world: string, flags: CheckFlags) => {
      if (isModuleFile(world)) return (await import('./machines.ts')).checkModule(world, flags);
      if (flags.machine !== undefined)
        throw new UserError('--machine needs a module, as in: questchart check machines.ts --machine door');
      return (await import('./run.ts')).runCheck(world, flags);
    });
}
