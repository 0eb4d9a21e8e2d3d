import { printable } from '../../../src/text/printable.ts';
import { UserError } from '../../../src/util/errors.ts';
import { EXIT } from '../../host/exit.ts';
import { checkAll, type Checked } from '../../host/simulator/checked.ts';
import { chooseMachines } from '../../host/simulator/choose.ts';
import { readModule } from '../../host/simulator/load.ts';
import { jsonLine } from '../../terminal/plain/play.ts';
import type { CheckFlags } from './command.ts';
import { machinesJson, machinesReport } from './machines-report.ts';

const WORLD_FLAGS = ['depth', 'walkthrough', 'ending'];

function statusOf(checked: readonly Checked[]): number {
  if (checked.some(({ findings }) => findings.length > 0)) return EXIT.fault;
  return checked.some(({ unfinished }) => unfinished) ? EXIT.inconclusive : EXIT.success;
}

/** `check FILE.ts`. */
export async function checkModule(name: string, flags: CheckFlags): Promise<void> {
  const misplaced = WORLD_FLAGS.find((flag) => Reflect.get(flags, flag) !== undefined);
  if (misplaced) throw new UserError(`--${misplaced} is for a world, and ${name} is a module.`);
  const { machines, warnings } = await readModule(name, true);
  const checked = checkAll(chooseMachines(name, machines, flags.machine), flags.timeout, flags.maxStates);
  process.stdout.write(
    flags.json ? jsonLine(machinesJson(checked, warnings)) : printable(machinesReport(name, checked)),
  );
  process.exitCode = statusOf(checked);
}
