// The record that strategies share: all that is known about reaching some goals from one start.
import type { Strategy } from '../common/schedule.ts';
import type { Constraint } from '../rules/access.ts';
import { Planner } from '../search/planner.ts';
import type { Solver } from '../search/solver.ts';
import type { SearchState } from '../search/stepper.ts';
import { DeadEnds } from './dead-ends.ts';
import { modelOf, type Model } from './model.ts';

export class Inquiry {
  /** Absent until a proof has been asked for. */
  deadEnds: DeadEnds | undefined;
  /** One for each goal. */
  readonly planners: readonly Planner[];

  /** It takes every one of the `goals`, each on its own, for a state not to be a dead end. */
  constructor(
    readonly solver: Solver,
    public start: SearchState,
    readonly goals: readonly Constraint[],
  ) {
    this.planners = goals.map((goal) => new Planner(solver, goal, this.isProvedLost));
  }

  /** By a proof. It takes microseconds. */
  readonly isProvedLost = (state: SearchState): boolean => this.deadEnds?.isHopeless(state) === true;

  /** The first goal that the relaxed game shows to be lost, while the game goes on. */
  readonly plainlyLost = (state: SearchState): Constraint | undefined =>
    this.solver.isPlaying(state) ? this.solver.plainlyLost(state, this.goals) : undefined;

  /** Makes ready for proofs, on a model that another inquiry from the same start may have made already. */
  *prepareProofs(shared?: Model): Strategy<DeadEnds> {
    const { solver } = this;
    solver.budget.stage = 'preparing the proof';
    const model = shared ?? this.deadEnds?.model ?? modelOf(yield* solver.explicitRules(), this.start);
    return (this.deadEnds ??= new DeadEnds(model, this.goals));
  }
}
