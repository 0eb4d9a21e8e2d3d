// The order in which proofs are tried, from cheap to dear. `check` and `hint` both follow it.
import type { Budget } from '../common/budget.ts';
import type { Rules } from '../rules/relations.ts';

/** The planner's head start. Most goals are found within it, and paths to dead ends branch off from a win's steps. */
export const workBeforeProofs = ({ relations }: Rules): number => 300 * relations.length;

export type ProofStep =
  | { readonly kind: 'projections'; readonly depth: number }
  | { readonly kind: 'whole'; readonly nodes: number };

/**
 * Most dead ends show in a projection over one or two factors, in a moment. The whole proof shows them all, but may not
 * fit, and is lost work if it does not. So it is tried between the depths, with more room each time. `isPromising`
 * says whether it is likely to fit, and so is worth trying before any factor.
 */
export function* proofSteps(
  { maxStates, thresholds }: Budget,
  isPromising: () => boolean,
): Generator<ProofStep> {
  const share = maxStates * thresholds.secondProofShare;
  yield { kind: 'whole', nodes: thresholds.quickProofNodes };
  for (let depth = 0; ; depth++) {
    yield { kind: 'projections', depth };
    if (depth === 2 || (depth === 0 && isPromising())) yield { kind: 'whole', nodes: share };
    if (depth === 3) yield { kind: 'whole', nodes: maxStates };
  }
}
