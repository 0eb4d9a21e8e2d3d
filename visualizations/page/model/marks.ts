import { refusalIn, waysOut } from '../../../inspector/adapters/apps/way-out.ts';
import type { Answer, Considered, Coverage, JournalStep } from '../../../inspector/journal/protocol.ts';
import { isInferred, type Chart } from '../../../src/statechart/chart.ts';
import { activeStates } from '../../../src/statechart/configurations.ts';
import { lineage } from '../../../src/statechart/statechart.ts';

/** Each mark is a word as well as a colour. */
export const BADGES = {
  refused: '✕ refused',
  fatal: '✕ game lost',
  harm: '✕ fatal move',
  late: '✕ by now',
  closed: 'closed off',
  taken: '✓ taken',
  trail: '✓',
  way: '➜ way out',
  false: 'guard false',
  skipped: 'not asked',
  perhaps: '? perhaps',
  passed: 'not taken',
  unused: 'never taken',
  unseen: '? not seen',
  used: '',
};

export type Mark = keyof typeof BADGES;

export interface Marks {
  readonly states: ReadonlyMap<number, 'active' | 'refused' | 'unused' | 'closed'>;
  readonly transitions: ReadonlyMap<number, Mark>;
  /** What the guards that were asked said, by transition. */
  readonly answers?: ReadonlyMap<number, Answer['result']>;
}

export function markOf(
  chart: Chart,
  step: JournalStep,
  { transition, taken, guard, blockedBy }: Considered,
): Mark {
  if (taken === 'perhaps') return 'perhaps';
  if (taken && step.gameOver?.outcome === 'lost') return 'fatal';
  if (taken) return refusalIn(chart, step)?.index === transition ? 'refused' : 'taken';
  if (blockedBy || guard?.result === 'unknown' || guard?.result === 'threw') return 'passed';
  return guard?.result === 'false' ? 'false' : 'skipped';
}

/** What stands out on a chart: its active states, one step in full, and the path of the steps around it. */
export function stepMarks(
  chart: Chart,
  value: JournalStep['to'],
  step?: JournalStep,
  trail: readonly JournalStep[] = [],
): Marks {
  const states = new Map<number, 'active' | 'refused'>(
    activeStates(chart, value).map((state) => [state, 'active']),
  );
  const transitions = new Map<number, Mark>();
  for (const { transition, taken } of trail.flatMap(({ considered }) => considered))
    if (taken === true) transitions.set(transition, 'trail');
  if (!step) return { states, transitions };
  // An `always` may be taken, and say no when it is asked again.
  const considered = step.considered.toSorted((a, b) => Number(a.taken === true) - Number(b.taken === true));
  for (const each of considered) transitions.set(each.transition, markOf(chart, step, each));
  for (const { index } of waysOut(chart, step)) transitions.set(index, 'way');
  const refusal = refusalIn(chart, step);
  // The root refuses on behalf of whichever state is active.
  const isRefuser = (state: number): boolean =>
    refusal?.source === 0 ? lineage(chart, state).length === 2 : state === refusal?.source;
  const isLost = step.gameOver?.outcome === 'lost';
  for (const state of states.keys()) if (isLost || isRefuser(state)) states.set(state, 'refused');
  const answers = considered.flatMap(({ transition, guard }) =>
    guard && guard.result !== 'not asked' ? [[transition, guard.result] as const] : [],
  );
  return { states, transitions, answers: new Map(answers) };
}

export function coverageMarks(
  chart: Chart,
  { states, transitions }: Coverage,
  active: Marks['states'],
): Marks {
  const untaken = isInferred(chart) ? 'unseen' : 'unused';
  return {
    states: new Map([
      ...states.flatMap((times, state) => (times > 0 ? [] : [[state, 'unused'] as const])),
      ...active,
    ]),
    transitions: new Map(transitions.map((times, transition) => [transition, times > 0 ? 'used' : untaken])),
  };
}
