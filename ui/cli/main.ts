import { CommanderError } from 'commander';
import { printable } from '../../src/text/printable.ts';
import { reasonOf, UserError } from '../../src/util/errors.ts';
import { EXIT } from '../host/exit.ts';
import { runProgram } from './program.ts';

// A reader that has had enough, like `head`, closes the pipe. That is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE' && error.code !== 'EIO')
    console.error(`questchart: cannot write: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? EXIT.success : EXIT.usage);
});

runProgram(process.argv.slice(2)).catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.success : EXIT.usage;
  } else {
    const message = reasonOf(error);
    console.error(
      printable(error instanceof UserError ? message : `questchart: unexpected error: ${message}`),
    );
    process.exitCode = EXIT.usage;
  }
});
