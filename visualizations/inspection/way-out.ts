import { activeStates } from '../../src/statechart/configurations.ts';
import { hears } from '../../src/statechart/order.ts';
import { isWithin, transitionAt, transitionsOf } from '../../src/statechart/statechart.ts';
import type { Chart, ChartTransition } from '../chart/chart.ts';
import type { JournalStep } from './protocol.ts';

/** The transition that turned the event down. */
export function refusalIn(chart: Chart, { verdict, considered }: JournalStep): ChartTransition | undefined {
  if (verdict !== 'refuse') return undefined;
  const taken = considered.filter((each) => each.taken).map((each) => transitionAt(chart, each.transition));
  return taken.find(({ refuses }) => refuses) ?? taken[0];
}

/** After a refusal: the kinder transitions whose guards said no, then those that leave the refusing state. */
export function waysOut(chart: Chart, step: JournalStep): ChartTransition[] {
  const refusal = refusalIn(chart, step);
  if (!refusal) return [];
  const kinder = step.considered
    .filter(({ guard }) => guard?.result === 'false')
    .map(({ transition }) => transitionAt(chart, transition));
  const moves = activeStates(chart, step.to)
    .flatMap((state) => transitionsOf(chart, state))
    .filter(({ source, targets }) => targets.some((target) => target !== source));
  const leaving = moves.filter(({ targets }) =>
    targets.some((target) => !isWithin(chart, target, refusal.source)),
  );
  const ways = [...kinder, ...(leaving.length > 0 ? leaving : moves)];
  return [...new Set(ways)].filter(({ refuses }) => !refuses);
}

/** For an event that no active state heard: the transitions elsewhere that would have. */
export const heardElsewhere = (chart: Chart, { considered, event }: JournalStep): ChartTransition[] =>
  considered.length > 0 ? [] : chart.transitions.filter((transition) => hears(transition, event.type));
