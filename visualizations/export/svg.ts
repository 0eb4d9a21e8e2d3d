import { caveatsOf } from '../../inspector/adapters/apps/losses.ts';
import type { Chart } from '../../src/statechart/chart.ts';
import type { Size } from '../chart/cards.ts';
import { drawChart } from '../chart/draw.ts';
import type { Layout } from '../chart/placed.ts';
import { escapeXml, tag } from '../markup.ts';
import { CHART_COLOURS, CHART_STYLE } from '../chart/style.ts';

/** A picture that needs no other file, and follows the reader's light or dark setting. */
export function standaloneSvg(title: string, { width, height }: Size, content: readonly string[]): string {
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  const parts = [
    tag('title', {}, escapeXml(title)),
    tag('style', {}, CHART_COLOURS, CHART_STYLE),
    ...content,
  ];
  const attributes = { xmlns: 'http://www.w3.org/2000/svg', class: 'chart', role: 'img', ...size };
  return `${tag('svg', attributes, `\n${parts.join('\n')}\n`)}\n`;
}

export const chartSvg = (chart: Chart, layout: Layout): string =>
  standaloneSvg(`The ${chart.id} statechart`, layout, [
    ...caveatsOf(chart).map((words) => tag('desc', {}, escapeXml(words))),
    drawChart(chart, layout),
  ]);
