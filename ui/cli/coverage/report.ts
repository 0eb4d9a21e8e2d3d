import { chartName, listedWords, type Chart, type ChartTransition } from '../../../src/statechart/chart.ts';
import { stateName } from '../../../src/statechart/statechart.ts';
import { counted } from '../../../src/text/english.ts';
import { tallyOf, type Covered } from './tally.ts';

function shareWords(machines: readonly Covered[]): string {
  const { taken, all, percent } = tallyOf(machines);
  if (all === 0) return 'no transitions';
  // Rounded down, so that the figure never seems to reach a --min that it misses.
  return `${taken} of ${counted(all, 'transition')} taken (${Math.floor(percent * 10) / 10}%)`;
}

const transitionLine = (chart: Chart, transition: ChartTransition): string =>
  `  ${stateName(chart, transition.source)}: ${listedWords(chart, transition)}\n`;

function machineReport(machine: Covered): string {
  const { chart, coverage } = machine;
  const missed = chart.transitions.filter(({ index }) => !coverage.transitions[index]);
  const heading = `${chartName(chart)}: ${shareWords([machine])}${missed.length > 0 ? '. Never taken:' : ''}\n`;
  return heading + missed.map((transition) => transitionLine(chart, transition)).join('');
}

export const coverageReport = (machines: readonly Covered[]): string =>
  [...machines.map(machineReport), `In all: ${shareWords(machines)}\n`].join('\n');
