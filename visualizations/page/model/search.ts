// Finds states, events and guards by a few typed letters.
import type { Chart, ChartState } from '../../../src/statechart/chart.ts';
import { stateAt, stateName } from '../../../src/statechart/statechart.ts';
import { statePart, transitionPart, type Part } from './selection.ts';

export interface Found {
  readonly chart: Chart;
  readonly part: Part;
  readonly kind: 'state' | 'event' | 'guard' | 'action';
  readonly name: string;
  /** Where it is, in words. */
  readonly place: string;
  /** How far it is indented in an outline. */
  readonly depth?: number;
}

/** So that `locked out` finds `lockedOut` and `LOCKED_OUT`. */
const squeezed = (text: string): string => text.toLowerCase().replace(/[\s_.-]/g, '');

/** Every state but the root, each under its parent. */
export function outlineOf(chart: Chart): Found[] {
  const rows = ({ index, key, path, children }: ChartState): Found[] => [
    { chart, part: statePart(index), kind: 'state', name: key, place: '', depth: path.length - 1 },
    ...children.flatMap((child) => rows(stateAt(chart, child))),
  ];
  return rows(stateAt(chart, 0)).slice(1);
}

function partsOf(chart: Chart): Found[] {
  const states = chart.states.slice(1).map(({ index, key, path }): Found => {
    return { chart, part: statePart(index), kind: 'state', name: key, place: path.slice(0, -1).join('.') };
  });
  const transitions = chart.transitions.flatMap(({ index, source, label, guard, actions }): Found[] => {
    const [common, from] = [{ chart, part: transitionPart(index) }, stateName(chart, source)];
    const place = `${label} in ${from}`;
    return [
      { ...common, kind: 'event', name: label, place: from },
      ...(guard === undefined ? [] : [{ ...common, kind: 'guard', name: guard, place } as const]),
      ...actions.map((name) => ({ ...common, kind: 'action', name, place }) as const),
    ];
  });
  return [...states, ...transitions];
}

/** Whole names first, then beginnings, then the rest, and last those that fit only with their place. */
export function search(charts: readonly Chart[], query: string): Found[] {
  const wanted = squeezed(query);
  const words = query
    .split(/[\s.]+/)
    .map(squeezed)
    .filter(Boolean);
  const ranks: Found[][] = [[], [], [], []];
  for (const found of charts.flatMap(partsOf)) {
    const name = squeezed(found.name);
    const withPlace = `${name} ${squeezed(found.place)}`;
    const fitsWithPlace =
      name.includes(words.at(-1) ?? '') && words.every((word) => withPlace.includes(word));
    ranks[
      [name === wanted, name.startsWith(wanted), name.includes(wanted), fitsWithPlace].indexOf(true)
    ]?.push(found);
  }
  return ranks.flat();
}
