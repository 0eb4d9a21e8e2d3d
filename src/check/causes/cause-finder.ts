import type { StartCycle } from '../../turn/cycle.ts';
import type { DeadEnd, Path } from '../common/findings.ts';
import { EMPTY, type Node } from '../diagram/store.ts';
import type { Analysis, DeadEnds } from '../proof/dead-ends.ts';
import type { Proof } from '../proof/proof.ts';
import type { Factor } from '../rules/factors.ts';
import { only } from '../rules/relations.ts';
import { admits, type Constraint } from '../rules/set-board.ts';
import type { SearchProblem } from '../search/planner.ts';
import { typed, withLuck, type Played } from '../search/replay.ts';
import { shortenRoute } from '../search/shorten.ts';
import { EFFORT, type Solver } from '../search/solver.ts';
import {
  commandsOf,
  endsInWaiting,
  standingAt,
  stepsOf,
  type Goal,
  type Route,
  type SearchState,
} from '../search/stepper.ts';
import { causeOf, statesWith, type Cause } from './cause.ts';
import { routesInto } from './detours.ts';
import { Sweep } from './sweep.ts';
import { causeKey, causeWords } from './wording.ts';

// From the hopeless states of proofs to causes, each with a path that the real game has played.

const FROM_THE_START = 'it is so from the very start';

/** Routes tried for one cause, in the hope of one whose last move is provably the fatal one. */
const MOST_TRIES = 6;

export class CauseFinder {
  readonly found: DeadEnd[] = [];
  /** The names of the author's dooms that have been met. */
  readonly intended = new Set<string>();
  /** Whether a path was found, and then did not replay. */
  hasFailedReplay = false;
  /** The whole proof, once there is one. */
  whole: Analysis | undefined;
  readonly #causes: Cause[] = [];
  readonly #listed = new Set<string>();
  #sources: Route[];
  #win: Played | undefined;

  constructor(
    private readonly solver: Solver,
    private readonly deadEnds: DeadEnds,
    private readonly startCycle: StartCycle,
    private readonly onFound: () => void,
  ) {
    this.#sources = [standingAt(deadEnds.model.start)];
  }

  setOutFrom(win: Played): void {
    this.#win = win;
    // Without the real game, so that searches from them go by the relations.
    this.#sources = [standingAt(this.deadEnds.model.start)];
    for (const { relation, route } of stepsOf(win.route).slice(0, -1))
      this.#sources.push({
        state: route.state,
        length: route.length,
        last: { relation, before: this.#sources.at(-1) as Route },
      });
  }

  /** The hopeless states that one move leads to from a state that is not, other than those that the author means. */
  unintended(analysis: Analysis): Node {
    const { unintended, intended } = this.deadEnds.fatalMovesIn(analysis);
    for (const name of intended) this.intended.add(name);
    return unintended;
  }

  /** Those of the states that no cause found so far accounts for. */
  unexplained(proof: Proof, states: Node): Node {
    return this.#causes.reduce(
      (rest, cause) => proof.sets.difference(rest, statesWith(cause, proof)),
      states,
    );
  }

  /** Lists the causes that show along the walkthrough without any proof. */
  sweep(): void {
    const { deadEnds } = this;
    this.solver.budget.stage = 'looking for dead ends';
    const sweep = new Sweep(this.solver, deadEnds);
    for (const { routes, isGoal } of sweep.leads(this.#sources)) {
      const dooms = routes.map(({ state, last }) => deadEnds.doomOf(state, last?.before.state));
      for (const doom of dooms) if (doom !== undefined) this.intended.add(doom);
      this.#follow(
        routes.filter((_, i) => dooms[i] === undefined),
        (state, before) => isGoal(state) && deadEnds.doomOf(state, before) === undefined,
        () => true,
        sweep.factorsFor,
        sweep.goalLost,
      );
    }
  }

  /** Lists each cause of the states that it can find a path to. Returns whether it accounted for them all. */
  explain(
    analysis: Analysis,
    states: Node,
    factorsFor: (state: SearchState) => readonly Factor[] = () => analysis.factors,
  ): boolean {
    const { solver, deadEnds } = this;
    const { proof } = analysis;
    const goalLost = (state: SearchState): Constraint | undefined =>
      deadEnds.goals.find((goal) => proof.has(proof.cutOffFrom(goal), state));
    const isWorthwhile = (state: SearchState): boolean => !deadEnds.isHopeless(state);
    const followed = proof.sets.intersection(states, deadEnds.exactlyKnownIn(proof));
    for (let set = this.unexplained(proof, followed); set !== EMPTY;) {
      const open = set;
      const isGoal: Goal = (state, before) =>
        proof.has(open, state) && deadEnds.doomOf(state, before) === undefined;
      const routes = routesInto(solver, { proof, set, isGoal, isWorthwhile }, this.#sources);
      const cause = this.#follow(routes, isGoal, isWorthwhile, factorsFor, goalLost);
      if (!cause) return false;
      const own = proof.setOf(
        proof.levels.variables.map((variable) => only(variable, cause.after[variable] ?? 0)),
      );
      set = proof.sets.difference(this.unexplained(proof, set), own);
    }
    return true;
  }

  /** Takes the first of the routes that replays and whose last move is fatal, or failing that the first that replays. */
  #follow(
    routes: Iterable<Route>,
    isGoal: SearchProblem['isGoal'],
    isWorthwhile: SearchProblem['isWorthwhile'],
    factorsFor: (state: SearchState, before: SearchState) => readonly Factor[],
    goalLost: (state: SearchState) => Constraint | undefined,
  ): Cause | undefined {
    const { solver, deadEnds } = this;
    const isHopeless = (state: SearchState): boolean => goalLost(state) !== undefined;
    let best: { route: Route; path: Path; isLastMoveFatal: boolean } | undefined;
    let tries = 0;
    for (const found of routes) {
      const isWait = endsInWaiting(found);
      const short =
        found.length > 0 && !isWait
          ? shortenRoute(solver.problem(found, isGoal, isWorthwhile), found)
          : found;
      const played =
        withLuck(solver, short, isGoal, this.#win?.seed) ??
        (short === found ? undefined : withLuck(solver, found, isGoal, this.#win?.seed));
      const before = played?.route.last?.before.state;
      // A move that is made when the game is lost already is no cause, though a projection that has forgotten why may think so.
      const isFirst =
        !before ||
        (isWorthwhile(before) && !isHopeless(before) && !solver.plainlyLost(before, deadEnds.goals));
      const path = played && isFirst && typed(solver, this.startCycle, played);
      this.hasFailedReplay ||= path === null;
      if (played && path) {
        const isLastMoveFatal = !before || this.#isSavable(before, isWait ? EFFORT.peek : EFFORT.glance);
        const isWanted = isLastMoveFatal || (!best && !this.#mayBeDoomed(played.route));
        if (isWanted) best = { route: played.route, path, isLastMoveFatal };
      }
      if (best?.isLastMoveFatal || ++tries >= (best ? MOST_TRIES : 3 * MOST_TRIES)) break;
    }
    if (!best) return undefined;

    const { route, path, isLastMoveFatal } = best;
    const states = [route.last?.before.state ?? route.state, route.state] as const;
    const factors = factorsFor(route.state, states[0]);
    const cause = causeOf(solver, deadEnds, factors, states, isHopeless);
    this.#causes.push(cause);
    const key = route.last ? causeKey(solver.world, cause) : FROM_THE_START;
    if (!this.#listed.has(key)) {
      this.#listed.add(key);
      const goal = goalLost(route.state);
      this.found.push({
        cause: route.last ? causeWords(solver.world, cause) : FROM_THE_START,
        things: factors.map(({ id }) => id),
        path,
        isLastMoveFatal,
        room:
          goal?.variable === solver.stepper.room
            ? solver.world.rooms[(goal.from[0] ?? 0) - 1]?.id
            : undefined,
      });
      this.onFound();
    }
    return cause;
  }

  /** Whether the move that lost the game may be an earlier one, that a doom excuses. */
  #mayBeDoomed(route: Route): boolean {
    const latest = stepsOf(route).findLast(
      ({ route: { state, last } }) => this.deadEnds.doomOf(state, last?.before.state) !== undefined,
    );
    return latest !== undefined && !this.#isSavable(latest.route.state, EFFORT.glance);
  }

  #isSavable(state: SearchState, effort: number): boolean {
    const { solver, whole } = this;
    if (whole && !whole.isInDoubt) return !whole.proof.has(whole.hopeless, state);
    const from = standingAt(state);
    return this.deadEnds.goals.every((goal) => {
      const resumed = this.#win && solver.resumeWin(this.#win.route, state);
      const problem = solver.problem(from, (next) => admits([goal], next));
      const route = resumed ?? solver.plan(problem, [goal], from, effort);
      return route !== undefined && solver.worksWithPeopleMoving(state, commandsOf(route), goal);
    });
  }
}
