// The visualizer as one document.
import type { Journal } from '../../../inspector/journal/journal.ts';
import type { Chart } from '../../../src/statechart/chart.ts';
import { layOut } from '../../../visualizations/chart/layout.ts';
import { byGraph, noting, type ReadyLayouts } from '../../../visualizations/chart/ready-layouts.ts';
import { localElk } from '../../../visualizations/export/local-elk.ts';
import { readMessage } from '../../../visualizations/page/model/transport.ts';
import type { ChartsData } from '../../common/page-data.ts';
import { builtCode, documentOf } from './document.ts';

/**
 * Elk is several times the size of all the rest, so the charts are laid out now and the page holds only the layouts.
 */
export async function chartsPage(charts: readonly Chart[], history?: readonly string[]): Promise<string> {
  const elk = noting(localElk, byGraph);
  for (const chart of charts)
    for (const choices of [{}, { sketch: true }, { detail: 'whole' }] as const)
      await layOut(chart, elk, choices);
  const data: ChartsData = { layouts: JSON.parse(elk.json()) as ReadyLayouts, history };
  return documentOf({ ...builtCode('charts'), title: 'questchart', data });
}

/** A page with the journal's whole history in it, to be stepped through with no server. */
export function historyPage(journal: Journal): Promise<string> {
  const history = journal.catchUp();
  const charts = history
    .map(readMessage)
    .flatMap((message) => (message.type === 'service.register' ? (message.shared?.chart ?? []) : []));
  return chartsPage(charts, history);
}
