// What @statelyai/inspect's client does to a machine on its way here.
import type { Chart, Loss } from '../../../src/statechart/chart.ts';
import { isList, isObject, type Json, type JsonObject } from '../../../src/util/json.ts';

export const LOSS_WORDS: Readonly<Record<Loss, string>> = {
  depth:
    'Its deepest parts were cut off in transit, so states or transitions are missing. Raise serializationDepthLimit, or use questchart/inspect.',
  order:
    'The order of its parallel regions was lost in transit. They are sorted by name here, which can change what it does. questchart/inspect keeps the order.',
};

/** Under these keys lies the app's own data, which no chart shows. */
const DATA = new Set(['context', 'meta', 'input', 'output', 'params']);

function isCut(value: Json | undefined): boolean {
  if (isList(value)) return value.some(isCut);
  if (!isObject(value)) return value === '[Object]' || value === '[Array]';
  return Object.entries(value).some(([key, inner]) => !DATA.has(key) && isCut(inner));
}

function lossesOf(definition: JsonObject, { states }: Chart): Loss[] {
  const hasRegions = states.some(({ kind, children }) => kind === 'parallel' && children.length > 1);
  return [...(isCut(definition) ? (['depth'] as const) : []), ...(hasRegions ? (['order'] as const) : [])];
}

/** A chart, with what it may have lost. */
export function withLosses(definition: JsonObject, chart: Chart): Chart {
  const inner = (config: Json | undefined, key: string): Json | undefined =>
    isObject(config) ? config[key] : undefined;
  const configAt = (path: readonly string[]): Json | undefined =>
    path.reduce<Json | undefined>((outer, key) => inner(inner(outer, 'states'), key), definition);
  const mayForbid = chart.states.filter(({ path }) => inner(configAt(path), 'on')).map(({ index }) => index);
  return { ...chart, losses: lossesOf(definition, chart), mayForbid };
}

export const caveatsOf = ({ losses = [] }: Chart): string[] => losses.map((loss) => LOSS_WORDS[loss]);
