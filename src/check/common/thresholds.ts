// Every size at which the checker changes its method. None may change a verdict, and a small world meets none of
// them, so the oracle lowers each one in turn (`test/oracle/forced.ts`). Limits on how long a search for a path goes
// on are not here: they stay beside their searches, and can only leave a question open.

export const THRESHOLDS = {
  /** With more plain props than this, only two of each group of lookalikes are read. Until then, states are counted. */
  mostProps: 12,
  /** With more factors than this that bear on nothing, the whole proof leaves them out. */
  mostIdleFactors: 12,
  /** With more cases than this, the way that a sent person takes is worked out state by state, until a proof needs them. */
  mostCases: 100,
  /** The cases of a derived variable are widened only up to so many, since that takes the square of their number. */
  mostCasesWidened: 600,
  /** Of one command's expanded relations, those that others cover are dropped only up to so many, for the same reason. */
  mostCompared: 200,
  /** With more ways than this to be due, an `always` is asked after any change to a variable that it reads. */
  mostTriggers: 100,
  /** A counter with a larger `max` is a timer, which a projection may forget and the planner at first overlooks. */
  longestShortCounter: 12,
  /** A longer list of relations is indexed by the variables that rule out most of it. */
  longestUnindexed: 8,
  /** Nodes for a first try at the whole proof. A larger world is first looked at through projections. */
  quickProofNodes: 30_000,
  /** The share of `--max-states` for the second try. After that come one more depth, and frozen wanderers. */
  secondProofShare: 1 / 3,
  /** Larger sets of factors are taken as they come, since sorting them takes more memory than it saves time. */
  deepestSorted: 3,
  /** What projections this deep reach is kept, to bound the larger ones. */
  deepestKept: 2,
  /** A longer walkthrough is not sought a second time, which would keep its author waiting. */
  longestSoughtAgain: 80,
};

export type Thresholds = Readonly<typeof THRESHOLDS>;
