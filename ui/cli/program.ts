import { Command } from 'commander';
import { printable } from '../../src/text/printable.ts';
import { packageVersion } from '../host/package-files.ts';
import { addCheckCommand } from './check/command.ts';
import { hasScreen } from './common/flags.ts';
import { addCoverageCommand } from './coverage/command.ts';
import { addExportCommand } from './export/command.ts';
import { addInspectCommand } from './inspect/command.ts';
import { addNewCommand } from './new/command.ts';
import { addPlayCommand } from './play/command.ts';
import { addPublishCommand } from './publish/command.ts';
import { addRaceCommand } from './race/command.ts';
import { addTestCommand } from './test/command.ts';

/** Each adds one command, and loads the code behind it only when that command runs. */
const COMMANDS: readonly ((program: Command) => void)[] = [
  addPlayCommand,
  addRaceCommand,
  addInspectCommand,
  addExportCommand,
  addNewCommand,
  addTestCommand,
  addCheckCommand,
  addPublishCommand,
  addCoverageCommand,
];

const EXAMPLES = `
Examples:
  questchart                                the start menu
  questchart play cave                      or house, or lighthouse
  questchart race --announce
  questchart inspect cave                   its statecharts, live in a browser
  questchart inspect machine.ts             simulate XState machines of your own
  questchart export cave --format map       its floor plan, as SVG
  questchart new my-world.yaml              a world of your own, with a test
  questchart test my-world.yaml my-world.test.txt
  questchart check my-world.yaml            can it be won? can one get stuck?
  questchart publish my-world.yaml          one web page that anyone can play
  questchart coverage -- npx jest           the transitions that your tests miss

Each command has a --help of its own.`;

function createProgram(): Command {
  const program = new Command('questchart')
    .description(
      'Games whose every rule is a statechart. With no command, opens the start menu (--plain: as a list).',
    )
    .version(packageVersion())
    .configureOutput({ outputError: (text, write) => write(printable(text)) })
    .showHelpAfterError('Add --help to see what is accepted.')
    .addHelpText('after', EXAMPLES)
    .exitOverride();
  for (const add of COMMANDS) add(program);
  return program;
}

/** The menu is not commander's default action, which would take a mistyped command for its argument. */
export async function runProgram(args: readonly string[]): Promise<void> {
  if (args.some((arg) => arg !== '--plain')) await createProgram().parseAsync(args, { from: 'user' });
  else if (args.length === 0 && hasScreen()) await (await import('../terminal/screens.ts')).runScreens();
  else await (await import('../terminal/start-menu/plain.ts')).runPlainMenu();
}
