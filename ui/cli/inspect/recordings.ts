import { basename, resolve } from 'node:path';
import { Journal } from '../../../inspector/journal/journal.ts';
import { chartName } from '../../../src/statechart/chart.ts';
import { listed } from '../../../src/text/english.ts';
import { printable } from '../../../src/text/printable.ts';
import { UserError } from '../../../src/util/errors.ts';
import { interruption, startVisualizer, type VisualizerFlags } from '../../host/visualizer/visualizer.ts';
import { spanWarning } from '../coverage/ages.ts';
import { readRecordings, type Recorded } from '../coverage/recordings.ts';

/** What the charts alone would not tell. */
function caveatsOf(path: string, { gaps, unstarted, period }: Recorded): string[] {
  const names = unstarted.map(({ chart }) => chartName(chart));
  const neverRan = names.length > 0 ? `Never started, and so not shown: ${listed(names)}.` : undefined;
  return [...gaps, spanWarning(path, period), neverRan].filter((words) => words !== undefined);
}

export async function inspectRecordings(path: string, flags: VisualizerFlags): Promise<void> {
  const journal = new Journal();
  journal.describe({ title: basename(resolve(path)), source: 'recording' });
  const caveats = caveatsOf(path, await readRecordings(path, journal)).join('\n');
  if (journal.machines.length === 0) throw new UserError(`No actor was recorded in ${path}.\n${caveats}`);
  if (caveats) {
    console.error(printable(caveats));
    // In the history, since no tab is open yet to be given a notice.
    journal.record(caveats, []);
  }
  const visualizer = await startVisualizer(flags, journal);
  const interrupted = interruption();
  console.error(`${visualizer.notice}\nPress Ctrl-C to stop.`);
  await interrupted;
  await visualizer.close();
}
