import { caveatsOf } from '../../inspector/adapters/apps/losses.ts';
import type { Drawable } from '../../src/statechart/drawable.ts';
import { withControlsEscaped } from '../../src/text/printable.ts';
import { textOf, type JsonObject } from '../../src/util/json.ts';
import { layOut } from '../chart/layout.ts';
import type { LayoutEngine } from '../chart/placed.ts';
import { toMermaid } from './mermaid.ts';
import { toScxml } from './scxml.ts';
import { chartSvg } from './svg.ts';

export interface ChartFormat {
  readonly title: string;
  readonly extension: string;
  write(machine: Drawable, engine: LayoutEngine): string | Promise<string>;
}

/** JSON has no comments, so a caveat goes into the machine's description. */
function described({ definition, chart }: Drawable): JsonObject {
  const caveats = caveatsOf(chart);
  if (caveats.length === 0) return definition;
  const { description, ...rest } = definition;
  return { description: [...caveats, textOf(description) ?? ''].join(' ').trim(), ...rest };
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
    write: (machine) => `${withControlsEscaped(JSON.stringify(described(machine), null, 2))}\n`,
  },
} as const satisfies Record<string, ChartFormat>;
