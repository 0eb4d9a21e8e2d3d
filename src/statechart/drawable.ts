import type { JsonObject } from '../util/json.ts';
import type { Chart } from './chart.ts';
import { definitionOf } from './definition.ts';
import { readChart } from './read-chart.ts';
import { SPACED, type Wording } from './wording.ts';

/** A machine both as its author wrote it and as it is drawn. */
export interface Drawable {
  readonly definition: JsonObject;
  readonly chart: Chart;
}

export function drawable(config: object, wording: Wording = SPACED): Drawable {
  const definition = definitionOf(config);
  return { definition, chart: readChart(definition, wording) };
}
