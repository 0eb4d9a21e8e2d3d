// A look for dead ends that needs no proof. From each task of the walkthrough it lets time run out, walks to every room
// and tries what can be done there, and asks the relaxed game whether the goal is still in reach. That game sees all
// factors at once, so this finds in a moment what a projection would need many factors to show.
import { memoized } from '../../util/lists.ts';
import { inTurn, type Strategy } from '../common/schedule.ts';
import type { Inquiry } from '../proof/inquiry.ts';
import { admits, keyOfAccess, keyOfWrites, only, type Access } from '../rules/access.ts';
import { endingIn, type Relation } from '../rules/relations.ts';
import { EFFORT } from '../search/planner.ts';
import type { Route, SearchState } from '../search/stepper.ts';
import type { CauseFinder } from './cause-finder.ts';
import { changeIn, tellingIn } from './cause.ts';
import { spaced } from './detours.ts';
import { oneWay } from './one-way.ts';
import { waitedUntilLost } from './waiting.ts';

/** Steps of the walkthrough at which a change that is not at hand is supposed. */
const STEPS_SUPPOSED = 12;

/** A change is most often fatal where it can first be made. A `quick` sweep asks only there. */
export type Extent = 'quick' | 'thorough';

class Sweep {
  /** Changes that have been found fatal, and those after which time has been left to run. */
  readonly #fatal = new Set<string>();
  readonly #waitedAfter = new Set<string>();
  readonly #asked = new Set<string>();

  constructor(
    private readonly inquiry: Inquiry,
    private readonly causes: CauseFinder,
    private readonly extent: Extent,
  ) {}

  *from(source: Route): Strategy {
    const { solver, goals } = this.inquiry;
    const { stepper, relaxed } = solver;
    const plan = relaxed.plan(
      source.state,
      goals.map((goal) => relaxed.atom(goal)),
    );
    if (!plan) return;
    const timedOut = waitedUntilLost(this.inquiry, source);
    if (timedOut) this.#report(timedOut);

    // Where the plan's variables are as they were and the player can walk back, the same relaxed plan still serves.
    const needed = tellingIn(solver.rules).filter((variable) => plan.variables.includes(variable));
    const canReturn = this.#returnsTo(source);
    const isSafe = (route: Route): boolean =>
      needed.every((variable) => route.state[variable] === source.state[variable]) && canReturn(route);
    const lost = new Set<Route | undefined>();
    const isFatal = (route: Route): boolean => !isSafe(route) && this.#isFatal(route);

    for (const walk of stepper.walks(source, solver.isPlaying)) {
      yield;
      if (lost.has(walk.last?.before) || (walk !== source && isFatal(walk))) {
        lost.add(walk);
        continue;
      }
      for (const relation of stepper.tasksAt(walk.state)) {
        if (stepper.onlyTakes(relation) || stepper.onlyPutsDown(relation)) continue;
        const next = stepper.take(walk, relation);
        if (solver.isPlaying(next.state) && !isFatal(next) && !timedOut) this.#waitAfter(next);
      }
    }
  }

  /** The changes that cannot be undone and that no one action made: if one would lose the game, a way to bring it about. */
  *fartherOff(sources: readonly Route[]): Strategy {
    const { solver, start, plainlyLost } = this.inquiry;
    const { relations } = solver.relaxed.possible(start);
    const lasting = oneWay(relations);
    const steps = spaced(sources, STEPS_SUPPOSED).filter(({ state }) => !plainlyLost(state));
    const tried = new Set(['']);
    for (const relation of relations) {
      const change = relation.accesses.filter((access) => lasting.has(access));
      const key = keyOfWrites(change);
      if (tried.has(key) || relation.isDoubtful || endingIn(solver.world, relation)) continue;
      tried.add(key);
      yield;
      const route = this.#wayToChange(relation, change, steps);
      if (route) this.#report(route);
    }
  }

  #wayToChange(relation: Relation, change: readonly Access[], steps: readonly Route[]): Route | undefined {
    const { solver, plainlyLost } = this.inquiry;
    const { guide } = solver;
    const [nearest] = steps
      .flatMap((from) => {
        const supposed = from.state.slice();
        for (const { variable, to } of relation.accesses)
          if (typeof to === 'number' && variable !== solver.rules.phase) supposed[variable] = to;
        const goal = change.map(({ variable }) => only(variable, supposed[variable] ?? 0));
        if (admits(goal, from.state) || this.causes.accountsFor(supposed) || !plainlyLost(supposed))
          return [];
        const plan = guide.plan(
          from.state,
          goal.map((one) => guide.atom(one)),
        );
        return plan ? { from, goal, distance: plan.steps } : [];
      })
      .sort((a, b) => a.distance - b.distance);
    if (!nearest) return undefined;
    const { from, goal } = nearest;
    const isGoal = (state: SearchState): boolean => admits(goal, state) && plainlyLost(state) !== undefined;
    return solver.plan(solver.problem(from, isGoal), goal, from, EFFORT.peek);
  }

  /** Whether each step of a route since the source could at once be walked back. */
  #returnsTo(source: Route): (route: Route) => boolean {
    const { stepper } = this.inquiry.solver;
    const canReturn: (route: Route) => boolean = memoized((route: Route) => {
      const before = route.last?.before;
      if (route === source || !before) return true;
      const [here, there] = [route.state[stepper.room] ?? 0, before.state[stepper.room]];
      const hasWayBack =
        here === there ||
        stepper.walksFrom(here).some(({ to, accesses }) => to === there && admits(accesses, route.state));
      return hasWayBack && canReturn(before);
    });
    return canReturn;
  }

  #keyOf(route: Route): string {
    return changeIn(this.inquiry.solver.rules, route).map(keyOfAccess).join();
  }

  /** Reports it, if the relaxed game shows the route's last move to be fatal. */
  #isFatal(route: Route): boolean {
    const key = this.#keyOf(route);
    const isKnown = this.extent === 'quick' && this.#asked.has(key);
    this.#asked.add(key);
    if (isKnown) return this.#fatal.has(key);
    if (!this.inquiry.plainlyLost(route.state)) return false;
    this.#report(route);
    return true;
  }

  /** The move may have lit a fuse. */
  #waitAfter(route: Route): void {
    const key = this.#keyOf(route);
    const timedOut = this.#waitedAfter.has(key) ? undefined : waitedUntilLost(this.inquiry, route);
    this.#waitedAfter.add(key);
    if (timedOut) this.#report(timedOut);
  }

  #report(route: Route): void {
    const key = this.#keyOf(route);
    if (!this.#fatal.has(key) && this.causes.follow(route)) this.#fatal.add(key);
  }
}

export function* sweep(
  inquiry: Inquiry,
  causes: CauseFinder,
  sources: readonly Route[],
  extent: Extent,
): Strategy {
  const { stepper, budget } = inquiry.solver;
  const own = new Sweep(inquiry, causes, extent);
  const afterTasks = sources.filter(({ last }) => !last || stepper.changesMoreThanTheRoom(last.relation));
  function* alongTheWay(): Strategy {
    for (const source of afterTasks) {
      budget.stage = 'looking for dead ends';
      yield* own.from(source);
    }
  }
  yield* inTurn(budget, [alongTheWay(), ...(extent === 'quick' ? [own.fartherOff(sources)] : [])]);
}
