import { stateName } from '../../src/statechart/statechart.ts';
import { counted } from '../../src/text/english.ts';
import {
  hasRivals,
  transitionWords,
  type Chart,
  type ChartTransition,
} from '../../visualizations/chart/chart.ts';
import { tallyOf, type Covered } from './tally.ts';

function shareWords(machines: readonly Covered[]): string {
  const { taken, all, percent } = tallyOf(machines);
  if (all === 0) return 'no transitions';
  // Rounded down, so that the figure never seems to reach a --min that it misses.
  return `${taken} of ${counted(all, 'transition')} taken (${Math.floor(percent * 10) / 10}%)`;
}

function transitionLine(chart: Chart, transition: ChartTransition): string {
  const { source, label, rank, targets } = transition;
  const numbered = hasRivals(chart, transition) ? `${label} (${rank + 1})` : label;
  const arrow = targets.length > 0 ? ` → ${targets.map((state) => stateName(chart, state)).join(', ')}` : '';
  return `  ${stateName(chart, source)}: ${transitionWords({ ...transition, label: numbered })}${arrow}\n`;
}

function machineReport(machine: Covered): string {
  const { chart, coverage } = machine;
  const missed = chart.transitions.filter(({ index }) => !coverage.transitions[index]);
  const heading = `${chart.id}: ${shareWords([machine])}${missed.length > 0 ? '. Never taken:' : ''}\n`;
  return heading + missed.map((transition) => transitionLine(chart, transition)).join('');
}

export const coverageReport = (machines: readonly Covered[]): string =>
  [...machines.map(machineReport), `In all: ${shareWords(machines)}\n`].join('\n');
