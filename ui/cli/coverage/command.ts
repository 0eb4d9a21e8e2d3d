import { InvalidArgumentError, type Command } from 'commander';
import { UserError } from '../../../src/util/errors.ts';

export interface CoverageFlags {
  readonly min?: number;
  readonly json?: boolean;
  readonly merge?: boolean;
}

const EXAMPLES = `
Give your tests' actors { inspect: inspector() }, from questchart/inspect.

Examples:
  questchart coverage -- npx jest
  questchart coverage --min 90 -- npm test

To keep the recordings, and see them marked on the charts:
  QUESTCHART_RECORD=recordings npx jest
  questchart coverage recordings
  questchart inspect recordings`;

function percentOf(text: string): number {
  const percent = /^\s*\d+(\.\d+)?\s*%?\s*$/.test(text) ? parseFloat(text) : NaN;
  if (percent <= 100) return percent;
  throw new InvalidArgumentError('It takes a number from 0 to 100.');
}

/** Commander drops the `--`, so the command is found in the arguments as they were typed. */
function commandIn(program: Command): readonly string[] {
  const typed = Reflect.get(program, 'rawArgs') as readonly string[];
  return typed.includes('--') ? typed.slice(typed.indexOf('--') + 1) : [];
}

export function addCoverageCommand(program: Command): void {
  program
    .command('coverage')
    .description('list the transitions that your tests of XState machines never take')
    .usage('[options] -- <command...>\n       questchart coverage [options] <recordings>')
    .argument(
      '[what...]',
      'after --, a command to run; or a folder that QUESTCHART_RECORD named, or one file of it',
    )
    .option(
      '--min <percent>',
      'exit with status 1 if a smaller share of the transitions was taken',
      percentOf,
    )
    .option('--json', 'print every transition, with how often it was taken')
    .option('--merge', 'count recordings of any age together')
    .addHelpText('after', EXAMPLES)
    .action(async (words: string[], flags: CoverageFlags) => {
      const command = commandIn(program);
      const [path, ...others] = words.slice(0, words.length - command.length);
      const run = await import('./run.ts');
      if (path === undefined && command[0]) return run.coverageOfCommand(command, flags);
      if (path !== undefined && others.length + command.length === 0)
        return run.coverageOfRecordings(path, flags);
      throw new UserError(
        'Give either a command after --, as in "questchart coverage -- npx jest", or one folder of recordings.',
      );
    });
}
