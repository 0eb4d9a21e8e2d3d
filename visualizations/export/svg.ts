import type { Chart } from '../chart/chart.ts';
import { drawChart } from '../chart/draw.ts';
import type { Layout } from '../chart/layout.ts';
import { caveatsOf } from '../chart/losses.ts';
import { escapeXml, tag } from '../chart/markup.ts';
import { CHART_COLOURS, CHART_STYLE } from '../chart/style.ts';

/** A picture that needs no other file, and follows the reader's light or dark setting. */
export function chartSvg(chart: Chart, layout: Layout): string {
  const { width, height } = layout;
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  const parts = [
    tag('title', {}, escapeXml(`The ${chart.id} statechart`)),
    ...caveatsOf(chart).map((words) => tag('desc', {}, escapeXml(words))),
    tag('style', {}, CHART_COLOURS, CHART_STYLE),
    drawChart(chart, layout),
  ];
  const attributes = { xmlns: 'http://www.w3.org/2000/svg', class: 'chart', role: 'img', ...size };
  return `${tag('svg', attributes, `\n${parts.join('\n')}\n`)}\n`;
}
