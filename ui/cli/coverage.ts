import { InvalidArgumentError, type Command } from 'commander';

export interface CoverageFlags {
  readonly min?: number;
  readonly json?: boolean;
}

const EXAMPLES = `
To record, give your tests' actors { inspect: inspector() }, from
questchart/inspect, and run: QUESTCHART_RECORD=recordings npx jest

Examples:
  questchart coverage recordings --min 90
  questchart coverage recordings --json

To see them marked on the charts: questchart inspect recordings`;

function percentOf(text: string): number {
  const percent = /^\s*\d+(\.\d+)?\s*%?\s*$/.test(text) ? parseFloat(text) : NaN;
  if (percent <= 100) return percent;
  throw new InvalidArgumentError('It takes a number from 0 to 100.');
}

export function addCoverageCommand(program: Command): void {
  program
    .command('coverage')
    .description('list the transitions that recorded XState actors never took')
    .argument('<recordings>', 'the folder that QUESTCHART_RECORD named, or one file of it')
    .option('--min <percent>', 'exit with status 1 if fewer of all the transitions were taken', percentOf)
    .option('--json', 'print every transition, with how often it was taken')
    .addHelpText('after', EXAMPLES)
    .action(async (path: string, flags: CoverageFlags) =>
      (await import('../coverage/run.ts')).reportCoverage(path, flags),
    );
}
