// One factory's machines have the same id, states and arrows, but may differ in anything that it takes as an
// argument: delays, parameters, guards, actions, the initial state. They are variants, and are counted as one.
// So is a machine whose inline guards were compiled in two ways.
import type { Chart, ChartTransition } from '../../../src/statechart/chart.ts';
import { stateAt } from '../../../src/statechart/statechart.ts';
import { addTo } from '../../../src/util/lists.ts';
import type { Covered } from './tally.ts';

/** XState's own events have a delay or an id in their names. */
const GENERATED_EVENT = /^(xstate\.(?:after|done\.state|done\.actor|error\.actor|snapshot))\..*/s;

/** Numbers the keys that repeat, so that each is unique. */
function numbered(keys: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return keys.map((key) => {
    const count = (seen.get(key) ?? 0) + 1;
    seen.set(key, count);
    return `${key} ${count}`;
  });
}

const firstWord = (words = ''): string => words.split(' ', 1).join();

/** Without an id, two machines of one shape are taken for variants only if they name the same guards and actions. */
const codeNames = (chart: Chart, { guard, actions }: ChartTransition): string[] =>
  chart.id === '(machine)' ? [guard, ...actions].map(firstWord) : [];

/** What identifies each state and each transition in every variant, in the order of the chart's own lists. */
function keysOf(chart: Chart): Record<keyof Covered['coverage'], string[]> {
  const pathOf = (state: number): readonly string[] => stateAt(chart, state).path;
  const transitionKey = (transition: ChartTransition): string => {
    const { source, event, rank, targets } = transition;
    const cause = event.replace(GENERATED_EVENT, '$1');
    return JSON.stringify([pathOf(source), cause, rank, targets.map(pathOf), codeNames(chart, transition)]);
  };
  return {
    states: chart.states.map(({ path, kind }) => JSON.stringify([path, kind])),
    transitions: numbered(chart.transitions.map(transitionKey)),
  };
}

function shapeOf(chart: Chart): string {
  const { states, transitions } = keysOf(chart);
  return JSON.stringify([chart.id, states.sort(), transitions.sort()]);
}

/** Replaces each variant's counts with the sums over all of them. */
function addUp(variants: readonly Covered[], part: keyof Covered['coverage']): void {
  const tallies = variants.map(({ chart, coverage }) => ({
    keys: keysOf(chart)[part],
    counts: coverage[part],
  }));
  const sums = new Map<string, number>();
  for (const { keys, counts } of tallies)
    keys.forEach((key, index) => sums.set(key, (sums.get(key) ?? 0) + (counts[index] ?? 0)));
  for (const { keys, counts } of tallies) keys.forEach((key, index) => (counts[index] = sums.get(key) ?? 0));
}

/**
 * Gives all variants of a machine the same coverage, in place, so that the page marks what the report lists.
 * Returns the machines in groups of variants.
 */
export function poolVariants<Machine extends Covered>(machines: readonly Machine[]): Machine[][] {
  const byShape = new Map<string, Machine[]>();
  for (const machine of machines) addTo(byShape, shapeOf(machine.chart), machine);
  const groups = [...byShape.values()];
  for (const variants of groups) {
    addUp(variants, 'states');
    addUp(variants, 'transitions');
  }
  return groups;
}
