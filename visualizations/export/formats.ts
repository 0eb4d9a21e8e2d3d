import { withControlsEscaped } from '../../src/text/printable.ts';
import type { Drawable } from '../chart/drawable.ts';
import { layOut, type LayoutEngine } from '../chart/layout.ts';
import { toMermaid } from './mermaid.ts';
import { toScxml } from './scxml.ts';
import { chartSvg } from './svg.ts';

export interface ChartFormat {
  readonly title: string;
  readonly extension: string;
  write(machine: Drawable, engine: LayoutEngine): string | Promise<string>;
}

export const CHART_FORMATS = {
  svg: {
    title: 'SVG',
    extension: 'svg',
    write: async ({ chart }, engine) => chartSvg(chart, await layOut(chart, engine)),
  },
  mermaid: { title: 'Mermaid', extension: 'mmd', write: ({ chart }) => toMermaid(chart) },
  scxml: { title: 'SCXML', extension: 'scxml', write: ({ chart }) => toScxml(chart) },
  xstate: {
    title: 'XState JSON',
    extension: 'json',
    write: ({ definition }) => `${withControlsEscaped(JSON.stringify(definition, null, 2))}\n`,
  },
} as const satisfies Record<string, ChartFormat>;
