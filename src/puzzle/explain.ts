// Why a puzzle did what it did. Runs only while someone is watching.
import type { Condition } from '../schema/common.ts';
import { activeStates } from '../statechart/configurations.ts';
import { askInOrder, inAskingOrder } from '../statechart/order.ts';
import { commandOf, type Action, type Situation } from '../world/action.ts';
import type { PuzzleTransition } from '../world/puzzle-chart.ts';
import type { Puzzle, Reaction } from '../world/puzzle.ts';
import type { ConsideredTransition, GuardTrace, PuzzleStep } from '../world/trace.ts';
import { holds, partsOf } from './conditions.ts';
import { phraseOf } from './guard.ts';
import { effectWords } from './vocabulary.ts';

/** A `not` is pushed down to the leaves, as in the guard's words, so that no part is told once each way. */
function traceGuard(guard: Condition, situation: Situation, asked: boolean, wanted = true): GuardTrace {
  const inner = partsOf(guard) ?? [];
  if (guard.type === 'not' && inner[0]) return traceGuard(inner[0], situation, asked, !wanted);
  const parts: GuardTrace[] = [];
  const isConjunction = (guard.type === 'all') === wanted;
  const goesOn = isConjunction ? 'true' : 'false';
  for (const part of inner)
    parts.push(traceGuard(part, situation, asked && parts.every(({ result }) => result === goesOn), wanted));
  const result = !asked ? 'not asked' : holds(guard, situation) === wanted ? 'true' : 'false';
  return { words: phraseOf(guard, wanted).words, result, parts };
}

/** The transitions that could have taken the event, deeper states first, and then each `onDone` that followed. */
export function considered(
  puzzle: Puzzle,
  from: number,
  event: string,
  step: Reaction,
  situation: Situation,
): ConsideredTransition[] {
  const guards = new Map<PuzzleTransition, GuardTrace | undefined>();
  function ask(transition: PuzzleTransition, isAsked: boolean): boolean {
    const { guard } = transition.config;
    guards.set(transition, guard && traceGuard(guard, situation, isAsked));
    return guards.get(transition)?.result !== 'false';
  }
  askInOrder(puzzle.chart, activeStates(puzzle.chart, puzzle.valueOf(from)), event, ask);
  const listing = inAskingOrder([...guards.keys()]).sort(
    (a, b) => b.address.source.length - a.address.source.length,
  );
  const followers = puzzle.chart.transitions.filter(
    (other) => other.trigger === 'done' && step.taken.includes(other),
  );
  for (const follower of followers) ask(follower, true);
  return [...listing, ...followers].map((transition) => {
    const guard = guards.get(transition);
    return { ...transition.address, taken: step.taken.includes(transition), ...(guard && { guard }) };
  });
}

export function stepOf(
  puzzle: Puzzle,
  from: number,
  type: string,
  step: Reaction,
  action: Action | undefined,
  transitions: ConsideredTransition[],
  verdict: PuzzleStep['verdict'],
): PuzzleStep {
  const delayed = puzzle.chart.transitions.find(
    ({ trigger, event }) => trigger === 'after' && event === type,
  );
  return {
    puzzle: puzzle.id,
    event: {
      type: delayed?.address.event ?? type,
      ...(action && { actor: action.actor.id, ...commandOf(action) }),
    },
    from: puzzle.valueOf(from),
    to: puzzle.valueOf(step.to),
    considered: transitions,
    effects: step.effects.map(effectWords),
    verdict,
  };
}
