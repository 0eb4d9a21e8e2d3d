import type { FoundWayOut } from '../../../src/check/common/ways.ts';
import type { Chart, ChartTransition } from '../../../src/statechart/chart.ts';
import { valueWords } from '../../../src/statechart/configurations.ts';
import { transitionsOf } from '../../../src/statechart/statechart.ts';
import { doneEventOf, stateByPath, transitionByAddress } from '../../../src/statechart/targets.ts';
import { endingOf, type WorldState } from '../../../src/world/state.ts';
import type { PuzzleStep, TransitionAddress } from '../../../src/world/trace.ts';
import type { World } from '../../../src/world/world.ts';
import { WEIGHT, type JournalStep, type WayOut } from '../../journal/protocol.ts';

export function onChart(
  chart: Chart,
  { source, event, index }: TransitionAddress,
): ChartTransition | undefined {
  const state = stateByPath(chart, source) ?? 0;
  if (event === 'onDone') return transitionByAddress(chart, source, doneEventOf(chart, state), index);
  // The chart adds the unit: "after 10 turns".
  if (event.startsWith('after '))
    return transitionsOf(chart, state).find(
      ({ label, rank }) => label.startsWith(`${event} `) && rank === index,
    );
  return transitionByAddress(chart, source, event === 'always' ? '' : event, index);
}

/** A puzzle's ruling on what the player tried outweighs all that follows in the same turn, such as ticks. */
function weightOf({ event, from, to, considered, verdict }: PuzzleStep): number {
  const isPlayers = (event.actor ?? 'player') === 'player';
  if (verdict === 'refuse' && isPlayers && event.type.startsWith('try.')) return WEIGHT.refused;
  if (verdict === 'instead' && isPlayers) return WEIGHT.ruled;
  if (valueWords(from) !== valueWords(to)) return WEIGHT.moved;
  return considered.some(({ taken }) => taken) ? WEIGHT.acted : WEIGHT.background;
}

/** The engine's account of a puzzle's step, in the chart's terms. */
export function readPuzzleStep(
  chart: Chart,
  step: PuzzleStep,
): Omit<JournalStep, 'service' | 'from' | 'context' | 'plan'> {
  const { event, to, effects, verdict } = step;
  const considered = step.considered.flatMap((each) => {
    const transition = onChart(chart, each)?.index;
    return transition === undefined ? [] : { transition, taken: each.taken, guard: each.guard };
  });
  return {
    event,
    to,
    considered,
    effects,
    verdict: verdict === 'pass' ? undefined : verdict,
    weight: weightOf(step),
  };
}

/** What to add to a puzzle's step if it ended the game, given the world on either side of it. */
export function readGameOver(
  world: World,
  before: WorldState,
  after: WorldState,
): Pick<JournalStep, 'gameOver' | 'weight'> | undefined {
  const ending = endingOf(world, after);
  if (!ending || endingOf(world, before)) return undefined;
  return { gameOver: { outcome: ending.outcome, title: ending.title }, weight: WEIGHT.ended };
}

/** Given nothing, the planner was never asked. */
export function readWayOut(chart: Chart, found: FoundWayOut | undefined): WayOut {
  if (!found) return { status: 'passed over', ways: [] };
  const ways = found.ways.map(({ taken, ...way }) => ({
    ...way,
    transitions: taken.flatMap((address) => onChart(chart, address)?.index ?? []),
  }));
  return { status: found.isHopeless ? 'hopeless' : 'searched', ways };
}
