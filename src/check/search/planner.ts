// The one planner: finds real commands that lead from a state to a goal, for `check`, `hint` and the way out. No one
// search wins every game, so several take turns.
import { inTurn, type Strategy } from '../common/schedule.ts';
import { admits, type Constraint } from '../rules/access.ts';
import { bestFirst, type Limits, type Outcome, type Search, type SearchProblem } from './best-first.ts';
import { ForkingStepper } from './forking.ts';
import type { RelaxedGame } from './relaxed.ts';
import { resume, shortenRoute } from './shorten.ts';
import type { Solver } from './solver.ts';
import { standingAt, type Route, type SearchState } from './stepper.ts';
import { widthSearch } from './width.ts';

/** States that a search may store: to see whether a goal is near, and for one that is not. */
export const EFFORT = { peek: 500, glance: 6_000 };

/** A search that has ended so many times, with no route that served, is unlikely to be luckier with the next seed. */
const MOST_SEEDS = 12;

/** By one search, so that all of them together stay well within the memory. */
const MOST_STORED = 500_000;
const HEAD_START = 500_000;

export class Planner {
  /** `isHopeless` keeps the searches out of dead ends that are known. It may learn of more while they run. */
  constructor(
    private readonly solver: Solver,
    readonly goal: Constraint,
    private readonly isHopeless: (state: SearchState) => boolean = () => false,
  ) {}

  readonly isGoal = (state: SearchState): boolean => admits([this.goal], state);

  readonly isWorthwhile = (state: SearchState): boolean => !this.isHopeless(state);

  /**
   * Searches until `accept` takes a route, and returns what that made of it. Nothing once every search has ended. A route
   * may count on luck, and on wanderers standing still, unless it was played on a real game. `real` is that game at
   * the start, where its luck is given and no other seed will do.
   */
  *search<Result>(
    start: SearchState,
    accept: (route: Route) => Result | undefined,
    real?: Route,
  ): Strategy<Result | undefined> {
    let result: Result | undefined;
    const offer = (route: Route): void => void (result ??= accept(this.shorten(route)));
    const from = standingAt(start);
    const strategies = [
      this.#byRelations(bestFirst, from, offer),
      { strategy: this.#byRelations(widthSearch, from, offer), share: 4 },
      ...(this.solver.hasChance ? [this.#byAnyLuck(from, offer), this.#byRealLuck(start, offer, real)] : []),
    ];
    yield* inTurn(this.solver.budget, strategies, () => result !== undefined);
    return result;
  }

  /** One short search. The route is not shortened. */
  near(start: SearchState, most = EFFORT.glance): Route | undefined {
    const from = standingAt(start);
    return this.solver.plan(this.#problem(from), [this.goal], from, most);
  }

  /** Far quicker than a search, where the player has only strayed from an earlier route. */
  resume(earlier: Route, start: SearchState): Route | undefined {
    const from = standingAt(start);
    return resume(this.#problem(from), earlier, from);
  }

  shorten(route: Route): Route {
    return shortenRoute(this.#problem(route), route);
  }

  /** Glances once more, minding the length. That is worth its time for a walkthrough, though not for a hint. */
  polish(start: SearchState, found: Route): Route {
    const from = standingAt(start);
    const problem = { ...this.#problem(found), movesToAStep: 16 };
    const isWorthARival = !found.game && found.length <= this.solver.budget.thresholds.longestSoughtAgain;
    const rival = isWorthARival && this.solver.plan(problem, [this.goal], from, EFFORT.glance);
    const shortened = rival ? shortenRoute(problem, rival) : found;
    return shortenRoute(problem, shortened.length < found.length ? shortened : found, 'thoroughly');
  }

  #problem(like: Route): SearchProblem {
    return this.solver.problem(like, this.isGoal, this.isWorthwhile);
  }

  /** Long timers are overlooked at first, since they would make every state look new. */
  *#run(search: Search, relaxed: RelaxedGame, from: Route, limits: Limits): Strategy<Outcome> {
    let outcome: Outcome = 'exhausted';
    for (const keyOf of this.solver.keysToTry)
      if (outcome === 'exhausted')
        outcome = yield* search({ ...this.#problem(from), keyOf }, relaxed, [this.goal], from, limits);
    return outcome;
  }

  *#byRelations(search: Search, from: Route, offer: (route: Route) => void): Strategy {
    const { guide, budget } = this.solver;
    // Most goals are found by the first search at once, and the others then cost nothing.
    if (search !== bestFirst) yield HEAD_START;
    const outcome = yield* this.#run(search, guide, from, { most: Math.min(MOST_STORED, budget.maxStates) });
    if (typeof outcome === 'object') offer(outcome);
  }

  /** For a goal that needs a rare draw. It may pick any outcome of a turn, which only a short search can afford. */
  *#byAnyLuck(from: Route, offer: (route: Route) => void): Strategy {
    const { solver } = this;
    yield HEAD_START;
    if (!solver.isLuckDecisive) return;
    const stepper = new ForkingStepper(solver.rules, solver.decisive, undefined, (states) =>
      solver.budget.spend(0, 2 * states),
    );
    const problem = { ...this.#problem(from), stepper, keyOf: stepper.keyOf };
    const limits = { most: Math.min(EFFORT.glance, solver.budget.maxStates) };
    const outcome = yield* bestFirst(problem, solver.relaxed, [this.goal], from, limits);
    if (typeof outcome === 'object') offer(outcome);
  }

  /** For a long way on which much luck is needed, or a wanderer's help. It plays the real game, with another seed and more room each time. */
  *#byRealLuck(start: SearchState, offer: (route: Route) => void, real: Route | undefined): Strategy {
    const { seeded, relaxed, budget } = this.solver;
    const limit = Math.min(MOST_STORED, budget.maxStates);
    yield HEAD_START;
    for (let seed = 1, most = EFFORT.glance, tries = MOST_SEEDS; tries > 0; seed++) {
      const limits = { most: Math.min(most, limit), seed: String(seed) };
      const outcome = yield* this.#run(
        widthSearch,
        relaxed,
        real ?? seeded.startAt(start, limits.seed),
        limits,
      );
      if (typeof outcome === 'object') offer(outcome);
      if (outcome === 'gave up' && most < limit) most *= 2;
      else tries--;
    }
  }
}
