// Why a puzzle did what it did. Runs only while someone is watching.
import type { Condition } from '../schema/vocabulary.ts';
import { commandOf, type Action } from '../verbs/verb.ts';
import type { Puzzle, Reaction } from '../world/puzzle.ts';
import type { ConsideredTransition, GuardTrace, PuzzleStep } from '../world/trace.ts';
import { addressOf, type ChartTransition } from './chart.ts';
import { holds, type Situation } from './guards.ts';
import { effectWords, guardWords } from './in-words.ts';

function traceGuard(guard: Condition, situation: Situation, asked: boolean): GuardTrace {
  const parts: GuardTrace[] = [];
  if (guard.type === 'not') parts.push(traceGuard(guard.params, situation, asked));
  if (guard.type === 'all' || guard.type === 'any') {
    const goesOn = guard.type === 'all' ? 'true' : 'false';
    for (const part of guard.params) {
      parts.push(traceGuard(part, situation, asked && parts.every(({ result }) => result === goesOn)));
    }
  }
  const result = !asked ? 'not asked' : holds(guard, situation) ? 'true' : 'false';
  return { words: guardWords(guard), result, parts };
}

const isWithin = (inner: ChartTransition, outer: ChartTransition): boolean =>
  outer.source.every((key, depth) => inner.source[depth] === key);

/**
 * The transitions that could have taken the event, in XState's order: deeper states first, and a named event
 * before a wildcard. One is not asked once a transition of its own state, or of one inside it, has been chosen.
 */
export function considered(
  puzzle: Puzzle,
  from: number,
  event: string,
  step: Reaction,
  situation: Situation,
): ConsideredTransition[] {
  const isWild = (transition: ChartTransition): number => Number(transition.event.endsWith('*'));
  const ordered = puzzle
    .candidates(from, event)
    .toSorted((a, b) => b.source.length - a.source.length || isWild(a) - isWild(b));
  const followers = puzzle.transitions.filter(
    (other) => other.event === 'onDone' && step.taken.includes(addressOf(other)),
  );
  const chosen: ChartTransition[] = [];
  return [...ordered, ...followers].map((transition) => {
    const { source, event: key, index, config } = transition;
    const asked = key === 'onDone' || !chosen.some((earlier) => isWithin(earlier, transition));
    const guard = config.guard && traceGuard(config.guard, situation, asked);
    if (asked && guard?.result !== 'false') chosen.push(transition);
    return {
      source,
      event: key,
      index,
      taken: step.taken.includes(addressOf(transition)),
      ...(guard && { guard }),
    };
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
  return {
    puzzle: puzzle.id,
    event: { type, ...(action && { actor: action.actor.id, ...commandOf(action) }) },
    from: puzzle.valueOf(from),
    to: puzzle.valueOf(step.to),
    considered: transitions,
    effects: step.effects.map(effectWords),
    verdict,
  };
}
