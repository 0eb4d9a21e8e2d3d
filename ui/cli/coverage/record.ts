import { once } from 'node:events';
import { constants } from 'node:os';
import spawn from 'cross-spawn';
import { quote } from '../../../src/text/english.ts';
import { reasonOf, UserError } from '../../../src/util/errors.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such program',
  EACCES: 'permission is denied',
};

/** Runs a command whose inspectors record into `folder`. Gives its exit status, as a shell would. */
export async function runRecorded(
  [program = '', ...args]: readonly string[],
  folder: string,
  output: NodeJS.WriteStream,
): Promise<number> {
  const child = spawn(program, args, {
    env: { ...process.env, QUESTCHART_RECORD: folder },
    stdio: ['inherit', output, 'inherit'],
  });
  // This process outlives the command, to delete the recordings.
  const forward = (signal: NodeJS.Signals): void => void child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, forward);
  try {
    const [status, signal] = (await once(child, 'exit')) as [number, null] | [null, NodeJS.Signals];
    return signal === null ? status : 128 + constants.signals[signal];
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? reasonOf(error);
    throw new UserError(`Cannot run ${quote(program)}: ${cause}.`);
  } finally {
    for (const signal of SIGNALS) process.off(signal, forward);
  }
}
