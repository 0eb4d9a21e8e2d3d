// The checker changes its method at sizes that no world small enough for plain search has. These bring each to nothing.
import { Budget } from '../../src/check/common/budget.ts';
import { THRESHOLDS } from '../../src/check/common/thresholds.ts';

export const FORCED = {
  mostProps: 0,
  mostIdleFactors: -1,
  mostCases: 0,
  mostCasesWidened: 0,
  mostCompared: 0,
  mostTriggers: 0,
  longestShortCounter: 0,
  longestUnindexed: 0,
  quickProofNodes: 0,
  secondProofShare: 0,
  deepestSorted: -1,
  deepestKept: 0,
  longestSoughtAgain: 0,
};

export function budgetForcing(names) {
  const forced = Object.fromEntries(names.map((name) => [name, FORCED[name]]));
  return new Budget(undefined, undefined, { ...THRESHOLDS, ...forced });
}

export const ALL = Object.keys(FORCED);

/** All at once, which meets those that only come after others. Then one alone, since one may also mask another. */
export const forcingsFor = (turn) => [ALL, [ALL[turn % ALL.length]]];

/** With the share as it is, wanderers are frozen as soon as the quick proof has failed. */
export const FREEZING = ['quickProofNodes'];
