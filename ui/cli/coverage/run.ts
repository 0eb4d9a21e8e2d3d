import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SUPPORTED_VERSIONS } from '../../../inspector/client/versions.ts';
import { Journal } from '../../../inspector/journal/journal.ts';
import { chartName } from '../../../src/statechart/chart.ts';
import { quote } from '../../../src/text/english.ts';
import { printable } from '../../../src/text/printable.ts';
import { reasonOf, UserError } from '../../../src/util/errors.ts';
import { trying } from '../../host/disk/disk.ts';
import { EXIT } from '../../host/exit.ts';
import { jsonLine } from '../../terminal/plain/play.ts';
import { ageWarning, spanWarning, type Period } from './ages.ts';
import type { CoverageFlags } from './command.ts';
import { coverageJson } from './json.ts';
import { runRecorded } from './record.ts';
import { readRecordings, type Recorded } from './recordings.ts';
import { coverageReport } from './report.ts';
import { tallyOf, type Covered } from './tally.ts';

const warn = (text: string): void => console.error(printable(text));

function warnOfNamesakes(machines: readonly Covered[]): void {
  const ids = machines.map(({ chart }) => chartName(chart));
  for (const id of new Set(ids.filter((each, place) => each === ids[place - 1])))
    warn(
      `Machines with different states or transitions have the id ${quote(id)}, and are counted apart. Give each its own id.`,
    );
}

function checkAges(path: string, period: Period, min: number | undefined): void {
  const advice =
    'Count a fresh run with "questchart coverage -- COMMAND", or add --merge to count recordings of any age.';
  const [span, age] = [spanWarning(path, period), ageWarning(path, period)];
  if (span) throw new UserError(`${span} ${advice}`);
  if (age && min !== undefined) throw new UserError(`${age} That is too old for --min. ${advice}`);
  if (age) warn(age);
}

function report({ machines, gaps }: Recorded, { min = 0, json }: CoverageFlags): void {
  if (gaps.length > 0) throw new UserError(`Coverage cannot be counted. ${gaps.join(' ')}`);
  if (machines.length === 0) throw new UserError('No actor that was recorded has a chart.');
  warnOfNamesakes(machines);
  process.stdout.write(json ? jsonLine(coverageJson(machines)) : printable(coverageReport(machines)));
  if (tallyOf(machines).percent >= min) return;
  warn(`That is below --min ${min}.`);
  process.exitCode = EXIT.fault;
}

export async function coverageOfRecordings(path: string, flags: CoverageFlags): Promise<void> {
  const recorded = await readRecordings(path, new Journal());
  if (!flags.merge) checkAges(path, recorded.period, flags.min);
  report(recorded, flags);
}

async function reportFresh(folder: string, flags: CoverageFlags): Promise<void> {
  if (readdirSync(folder).length === 0)
    throw new UserError(
      `The command recorded no actor. Give your actors { inspect: inspector() }, from questchart/inspect. That needs ${SUPPORTED_VERSIONS}.`,
    );
  report(await readRecordings(folder, new Journal()), flags);
}

/** Runs the command with a fresh folder of recordings, and reports on them even if it fails, as c8 does. */
export async function coverageOfCommand(command: readonly string[], flags: CoverageFlags): Promise<void> {
  const folder = trying(`make a folder in ${tmpdir()}`, () => mkdtempSync(join(tmpdir(), 'questchart-')));
  // At the exit, since a closed pipe ends the process at once.
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  // With --json, standard output carries nothing else.
  const status = await runRecorded(command, folder, flags.json ? process.stderr : process.stdout);
  if (status === EXIT.success) return reportFresh(folder, flags);
  await reportFresh(folder, flags).catch((error: unknown) => warn(reasonOf(error)));
  warn(`The command failed with status ${status}.`);
  process.exitCode = status;
}
