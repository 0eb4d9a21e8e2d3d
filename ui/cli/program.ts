import { Command } from 'commander';
import { printable } from '../../src/language/printable.ts';
import { packageVersion } from '../package-files.ts';
import { addExportCommand } from './export.ts';
import { addInspectCommand } from './inspect.ts';
import { addPlayCommand } from './play.ts';
import { addRaceCommand } from './race.ts';

/** Each adds one command, and loads the code behind it only when that command runs. */
const COMMANDS: readonly ((program: Command) => void)[] = [
  addPlayCommand,
  addRaceCommand,
  addInspectCommand,
  addExportCommand,
];

export function createProgram(): Command {
  const program = new Command('questchart')
    .description('Games whose every rule is a statechart. With no command, opens the start menu.')
    .version(packageVersion())
    .configureOutput({ outputError: (text, write) => write(printable(text)) })
    .showHelpAfterError('Add --help to see what is accepted.')
    .exitOverride();
  for (const add of COMMANDS) add(program);
  return program;
}
