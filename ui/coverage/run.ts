import { quote } from '../../src/text/english.ts';
import { printable } from '../../src/text/printable.ts';
import { chartName, hasChart } from '../../visualizations/chart/chart.ts';
import { Journal } from '../../visualizations/inspection/journal.ts';
import type { CoverageFlags } from '../cli/coverage.ts';
import { EXIT, UsageError } from '../cli/exit.ts';
import { readRecordings } from '../inspect/recordings.ts';
import { jsonLine } from '../play/lines.ts';
import { coverageJson } from './json.ts';
import { coverageReport } from './report.ts';
import { tallyOf, type Covered } from './tally.ts';

function warnOfNamesakes(machines: readonly Covered[]): void {
  const ids = machines.map(({ chart }) => chartName(chart));
  for (const id of new Set(ids.filter((each, place) => each === ids[place - 1])))
    console.error(
      printable(
        `Different charts have the id ${quote(id)}, and are counted apart. Give each its own id or, if the machine has changed, delete the old recordings.`,
      ),
    );
}

export async function reportCoverage(path: string, { min = 0, json }: CoverageFlags): Promise<void> {
  const journal = new Journal();
  await readRecordings(path, journal);
  // By id, since the order of the files depends on which worker ran which test.
  const machines = journal.machines
    .filter(({ chart }) => hasChart(chart))
    .sort((a, b) => chartName(a.chart).localeCompare(chartName(b.chart), 'en'));
  if (machines.length === 0) throw new UsageError(`No actor that was recorded in ${path} has a chart.`);
  warnOfNamesakes(machines);
  process.stdout.write(json ? jsonLine(coverageJson(machines)) : printable(coverageReport(machines)));
  if (tallyOf(machines).percent >= min) return;
  console.error(`That is below --min ${min}.`);
  process.exitCode = EXIT.fault;
}
