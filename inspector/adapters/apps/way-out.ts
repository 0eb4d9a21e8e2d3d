import type { Chart, ChartTransition } from '../../../src/statechart/chart.ts';
import { hears } from '../../../src/statechart/order.ts';
import { transitionAt } from '../../../src/statechart/statechart.ts';
import type { JournalStep } from '../../journal/protocol.ts';

/** The transition that turned the event down. */
export function refusalIn(chart: Chart, { verdict, considered }: JournalStep): ChartTransition | undefined {
  if (verdict !== 'refuse') return undefined;
  const taken = considered.filter((each) => each.taken).map((each) => transitionAt(chart, each.transition));
  return taken.find(({ refuses }) => refuses) ?? taken[0];
}

/** The transitions that the ways out of a refusal take. */
export const waysOut = (chart: Chart, { wayOut }: JournalStep): ChartTransition[] =>
  [...new Set(wayOut?.ways.flatMap(({ transitions }) => transitions))].map((index) =>
    transitionAt(chart, index),
  );

/** Starting and stopping ask no transition, not even `*`. */
export const isAsked = (type: string): boolean => type !== 'xstate.init' && type !== 'xstate.stop';

/** For an event that no active state heard: the transitions elsewhere that would have. */
export const heardElsewhere = (chart: Chart, { considered, event }: JournalStep): ChartTransition[] =>
  considered.length > 0 || !isAsked(event.type)
    ? []
    : chart.transitions.filter((transition) => hears(transition, event.type));
