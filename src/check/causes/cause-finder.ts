// From hopeless states to causes, each with a path that the real game has played.
import type { StartCycle } from '../../turn/cycle.ts';
import type { DeadEnd, Path } from '../common/findings.ts';
import { EMPTY, type Node } from '../diagram/store.ts';
import type { Analysis } from '../proof/dead-ends.ts';
import type { Inquiry } from '../proof/inquiry.ts';
import type { Proof } from '../proof/proof.ts';
import { admits, keyOfAccess, only, type Constraint } from '../rules/access.ts';
import { doomOf } from '../rules/dooms.ts';
import { tickedIn, type Factor } from '../rules/factors.ts';
import { EFFORT } from '../search/planner.ts';
import { typed, withLuck, type Played } from '../search/replay.ts';
import { shortenRoute } from '../search/shorten.ts';
import {
  endsInWaiting,
  standingAt,
  stepsOf,
  type Goal,
  type Route,
  type SearchState,
} from '../search/stepper.ts';
import { causeOf, changeIn, plainFactorsOf, statesWith, type Cause } from './cause.ts';
import { statesClosedBy } from './closed-states.ts';
import { routesInto } from './detours.ts';
import { waitedUntilLost } from './waiting.ts';
import { causeKey, causeWords } from './wording.ts';

export const FROM_THE_START = 'it is so from the very start';

/** Routes tried for one cause, in the hope of one whose last move is provably the fatal one. */
const MOST_TRIES = 6;

/** Some hopeless states to find a path to, and how they are known to be hopeless. */
interface Quarry {
  readonly isGoal: Goal;
  readonly goalLost: (state: SearchState) => Constraint | undefined;
  readonly factorsFor: (state: SearchState, before: SearchState) => readonly Factor[];
}

interface Witness {
  readonly route: Route;
  readonly path: Path;
  readonly isLastMoveFatal: boolean;
}

export class CauseFinder {
  readonly found: DeadEnd[] = [];
  /** The names of the author's dooms that have been met. */
  readonly intended = new Set<string>();
  /** Whether a path was found, and then did not replay. */
  hasFailedReplay = false;
  /** The whole proof, once there is one. */
  whole: Analysis | undefined;
  /** The start, and the steps of the walkthroughs. Most ways to a dead end branch off from one of them. */
  readonly sources: Route[];
  readonly #causes: Cause[] = [];
  /** The changes for which `follow` has found a path. */
  readonly #followed = new Set<string>();
  readonly #wins: Played[] = [];

  constructor(
    private readonly inquiry: Inquiry,
    private readonly startCycle: StartCycle,
    private readonly onFound: (route: Route) => void,
  ) {
    this.sources = [standingAt(inquiry.start)];
  }

  /** Returns the start and the steps of this win. They are without the real game, so that searches from them go by the relations. */
  setOutFrom(win: Played): Route[] {
    const steps = [standingAt(this.inquiry.start)];
    for (const { relation, route } of stepsOf(win.route).slice(0, -1))
      steps.push({
        state: route.state,
        length: route.length,
        last: { relation, before: steps.at(-1) as Route },
      });
    this.#wins.push(win);
    this.sources.push(...steps.slice(1));
    return steps;
  }

  /** The hopeless states that one move leads to from a state that is not, other than those that the author means. */
  unintended(analysis: Analysis): Node {
    const { unintended, intended } = analysis.fatalMoves();
    for (const name of intended) this.intended.add(name);
    return unintended;
  }

  /** Those of the states that no cause found so far accounts for. */
  unexplained(proof: Proof, states: Node): Node {
    return this.#causes.reduce(
      (rest, cause) => proof.sets.difference(rest, statesWith(cause, proof, this.inquiry)),
      states,
    );
  }

  accountsFor(state: SearchState): boolean {
    return this.#causes.some(({ constraints }) => constraints.length > 0 && admits(constraints, state));
  }

  /** For a route to a state that the relaxed game shows to be lost. Any shorter one must end with the same change. False if none replays. */
  follow(route: Route): boolean {
    const { inquiry } = this;
    const like = changeIn(inquiry.solver.rules, route);
    const key = like.map(keyOfAccess).join();
    if (this.#followed.has(key)) return true;
    const doom = this.#doomOf(route.state, route.last?.before.state);
    if (doom !== undefined) return Boolean(this.intended.add(doom));
    const quarry: Quarry = {
      isGoal: (state, before) =>
        admits(like, state) &&
        inquiry.plainlyLost(state) !== undefined &&
        this.#doomOf(state, before) === undefined,
      goalLost: inquiry.plainlyLost,
      factorsFor: (state, before) => plainFactorsOf(inquiry, state, before),
    };
    return this.#pursue([route], quarry) !== undefined && Boolean(this.#followed.add(key));
  }

  /** Lists each cause of the states that it can find a path to. */
  *explain(
    analysis: Analysis,
    states: Node,
    factorsFor: Quarry['factorsFor'] = () => analysis.factors,
  ): Generator<void> {
    const { solver, goals, isProvedLost } = this.inquiry;
    const { proof } = analysis;
    const goalLost = (state: SearchState): Constraint | undefined =>
      goals.find((goal) => proof.has(proof.cutOffFrom(goal), state));
    const isWorthwhile = (state: SearchState): boolean => !isProvedLost(state);
    for (let set = this.unexplained(proof, states); set !== EMPTY; yield) {
      const open = set;
      const isGoal: Goal = (state, before) =>
        proof.has(open, state) && this.#doomOf(state, before) === undefined;
      const routes = routesInto(solver, { proof, set, isGoal, isWorthwhile }, this.sources);
      const cause = this.#pursue(routes, { isGoal, goalLost, factorsFor });
      if (!cause) return;
      const own = proof.setOf(
        proof.levels.variables.map((variable) => only(variable, cause.after[variable] ?? 0)),
      );
      set = proof.sets.difference(this.unexplained(proof, set), own);
    }
  }

  #doomOf(state: SearchState, before: SearchState | undefined): string | undefined {
    return before && doomOf(this.inquiry.solver.rules.dooms, state, before);
  }

  /** Takes the first of the routes that replays and whose last move is fatal, or failing that the first that replays. */
  #pursue(routes: Iterable<Route>, quarry: Quarry): Cause | undefined {
    let best: Witness | undefined;
    let tries = 0;
    for (const route of routes) {
      const witness = this.#witness(route, quarry);
      if (witness && (witness.isLastMoveFatal || (!best && !this.#mayBeDoomed(witness.route))))
        best = witness;
      if (best?.isLastMoveFatal || ++tries >= (best ? MOST_TRIES : 3 * MOST_TRIES)) break;
    }
    return best && this.#list(best, quarry);
  }

  /** The route, shortened if it can be, as a real game plays it. */
  #witness(found: Route, { isGoal, goalLost }: Quarry): Witness | undefined {
    const { solver, isProvedLost, plainlyLost } = this.inquiry;
    const isWait = endsInWaiting(found);
    const problem = solver.problem(found, isGoal, (state) => !isProvedLost(state));
    const short = found.length > 0 && !isWait ? shortenRoute(problem, found) : found;
    for (const route of new Set([short, found])) {
      const played = withLuck(solver, route, isGoal, this.#wins[0]?.seed);
      const before = played?.route.last?.before.state;
      // A move that is made when the game is lost already is no cause, though a projection that has forgotten why may think so.
      if (!played || (before && (isProvedLost(before) || goalLost(before) || plainlyLost(before)))) continue;
      const path = typed(solver, this.startCycle, played);
      this.hasFailedReplay ||= !path;
      if (!path) continue;
      const isLastMoveFatal = !before || this.#isSavable(before, isWait ? EFFORT.peek : EFFORT.glance);
      return { route: played.route, path, isLastMoveFatal };
    }
    return undefined;
  }

  #list({ route, path, isLastMoveFatal }: Witness, { goalLost, factorsFor }: Quarry): Cause {
    const { inquiry } = this;
    const { world, stepper } = inquiry.solver;
    const factors = factorsFor(route.state, route.last?.before.state ?? route.state);
    const cause = causeOf(inquiry, factors, route, (state) => goalLost(state) !== undefined);
    this.#causes.push(cause);
    const told = this.#laterLoss(route) ?? cause;
    const key = route.last ? causeKey(world, told) : FROM_THE_START;
    if (this.found.some((one) => one.key === key)) return cause;
    const goal = goalLost(route.state);
    this.found.push({
      key,
      cause: route.last ? causeWords(world, told) : FROM_THE_START,
      things: factors.map(({ id }) => id),
      path,
      isLastMoveFatal,
      room: goal?.variable === stepper.room ? world.rooms[(goal.from[0] ?? 0) - 1]?.id : undefined,
      rule: told === cause ? cause.blame?.address : undefined,
      closedStates: statesClosedBy(inquiry.solver, route),
    });
    this.onFound(route);
    return cause;
  }

  /** Where a move is fatal only in leaving too little time, the cause is what happens when the time is up. */
  #laterLoss(route: Route): Cause | undefined {
    const { inquiry } = this;
    const { state, last } = route;
    if (!last || inquiry.plainlyLost(state)) return undefined;
    const withMoreTime = tickedIn(inquiry.solver.rules)
      .filter(({ number }) => state[number] !== last.before.state[number])
      .flatMap(({ number, start, size }) =>
        [...new Set([start, 0, size - 1])].map((value) => state.with(number, value)),
      );
    const later = withMoreTime.length > 0 ? waitedUntilLost(inquiry, route) : undefined;
    if (!later?.last || !withMoreTime.some((other) => this.#hasWayFrom(other, EFFORT.peek))) return undefined;
    const factors = plainFactorsOf(inquiry, later.state, later.last.before.state);
    return causeOf(inquiry, factors, later, (other) => inquiry.plainlyLost(other) !== undefined);
  }

  /** Whether the move that lost the game may be an earlier one, that a doom excuses. */
  #mayBeDoomed(route: Route): boolean {
    const latest = stepsOf(route).findLast(
      ({ route: { state, last } }) => this.#doomOf(state, last?.before.state) !== undefined,
    );
    return latest !== undefined && !this.#isSavable(latest.route.state, EFFORT.glance);
  }

  #isSavable(state: SearchState, effort: number): boolean {
    const { whole } = this;
    return whole && !whole.isInDoubt
      ? !whole.proof.has(whole.hopeless, state)
      : this.#hasWayFrom(state, effort);
  }

  #hasWayFrom(state: SearchState, effort: number): boolean {
    const { solver, planners } = this.inquiry;
    return planners.every((planner) => {
      const resumed = this.#wins.reduce<Route | undefined>(
        (way, win) => way ?? planner.resume(win.route, state),
        undefined,
      );
      const route = resumed ?? planner.near(state, effort);
      return route !== undefined && solver.worksWithPeopleMoving(state, route, planner.isGoal);
    });
  }
}
