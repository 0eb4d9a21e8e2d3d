import type { Coverage } from '../../../inspector/journal/protocol.ts';
import type { Chart } from '../../../src/statechart/chart.ts';

/** A machine, with how often its parts were used. */
export interface Covered {
  readonly chart: Chart;
  readonly coverage: Coverage;
}

export interface Tally {
  readonly taken: number;
  readonly all: number;
  readonly percent: number;
}

export function tallyOf(machines: readonly Covered[]): Tally {
  const counts = machines.flatMap(({ coverage }) => coverage.transitions);
  const [taken, all] = [counts.filter((times) => times > 0).length, counts.length];
  return { taken, all, percent: all === 0 ? 100 : (100 * taken) / all };
}
