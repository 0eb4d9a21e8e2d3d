import { Command } from 'commander';
import { printable } from '../../src/language/printable.ts';
import { packageVersion } from '../package-files.ts';
import { addCheckCommand } from './check.ts';
import { addExportCommand } from './export.ts';
import { hasScreen } from './flags.ts';
import { addInspectCommand } from './inspect.ts';
import { addNewCommand } from './new.ts';
import { addPlayCommand } from './play.ts';
import { addRaceCommand } from './race.ts';
import { addTestCommand } from './test.ts';

/** Each adds one command, and loads the code behind it only when that command runs. */
const COMMANDS: readonly ((program: Command) => void)[] = [
  addPlayCommand,
  addRaceCommand,
  addInspectCommand,
  addExportCommand,
  addNewCommand,
  addTestCommand,
  addCheckCommand,
];

function createProgram(): Command {
  const program = new Command('questchart')
    .description(
      'Games whose every rule is a statechart. With no command, opens the start menu (--plain: as a list).',
    )
    .version(packageVersion())
    .configureOutput({ outputError: (text, write) => write(printable(text)) })
    .showHelpAfterError('Add --help to see what is accepted.')
    .exitOverride();
  for (const add of COMMANDS) add(program);
  return program;
}

/** The menu is not commander's default action, which would take a mistyped command for its argument. */
export async function runProgram(args: readonly string[]): Promise<void> {
  if (args.some((arg) => arg !== '--plain')) await createProgram().parseAsync(args, { from: 'user' });
  else if (args.length === 0 && hasScreen()) await (await import('../screens.ts')).runScreens();
  else await (await import('../start-menu/plain.ts')).runPlainMenu();
}
