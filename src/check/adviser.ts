// Answers "what now?" for one world. It runs the planner and the proofs in turn, as `check` does, and stops as soon as
// one of them has an answer. It keeps what it has worked out: the rules, the dead ends, and the latest plan.
import type { Errand, WayFound } from '../author/reach.ts';
import type { Advice, Way } from '../session/host.ts';
import type { Command } from '../world/action.ts';
import type { World } from '../world/world.ts';
import { OutOfBudget, TooLarge, type Budget } from './common/budget.ts';
import { countedEndings } from './common/findings.ts';
import { finish, inTurn, type Strategy } from './common/schedule.ts';
import { NOTHING_FOUND, type FoundWayOut, type Refusal } from './common/ways.ts';
import { wayFor } from './errand.ts';
import type { Analysis } from './proof/dead-ends.ts';
import { Inquiry } from './proof/inquiry.ts';
import { proofSteps, workBeforeProofs } from './proof/steps.ts';
import type { Constraint } from './rules/access.ts';
import { byLight } from './search/light.ts';
import type { Planner } from './search/planner.ts';
import { endingIs, Solver } from './search/solver.ts';
import { commandsOf, searchStateOf, stepsOf, type Route, type SearchState } from './search/stepper.ts';
import { SureWays } from './search/sure-ways.ts';
import { wayOut } from './way-out.ts';

/** The work that is spent on one ending, before a later one is tried with this one left undecided. */
const WORK_FOR_AN_ENDING = 6_000_000;

/** All that is known about reaching one ending. */
class Aim {
  readonly #inquiry: Inquiry;
  readonly #planner: Planner;
  /** The projections that have been made from the inquiry's start, and its whole proof. */
  #projected = new Set<string>();
  #whole: Analysis | undefined;
  #outgrown = -1;
  readonly #sureWays: SureWays | undefined;
  #latest: Route | undefined;
  /** From each state along the latest plan, the rest of it. Following hints therefore never goes in circles. */
  #plan = new Map<string, readonly Command[]>();

  constructor(
    private readonly solver: Solver,
    goal: Constraint,
    start: SearchState,
  ) {
    this.#inquiry = new Inquiry(solver, start, [goal]);
    this.#planner = this.#inquiry.planners[0] as Planner;
    this.#sureWays = solver.isLuckDecisive
      ? new SureWays(solver, goal, (state) => this.#isProvedLost(state))
      : undefined;
  }

  /** What can be said at no cost. True is certain. */
  isLost(state: SearchState): boolean {
    const { solver } = this;
    if (!solver.isPlaying(state)) return !this.#planner.isGoal(state);
    if (solver.mayNeverSettle || !solver.knows(state)) return false;
    return this.#isProvedLost(state) || this.#inquiry.plainlyLost(state) !== undefined;
  }

  /** The rest of a way that was decided earlier, if the player has kept to it. */
  recall(now: SearchState): Way | undefined {
    const kept = this.#plan.get(this.solver.stepper.keys()(now));
    return this.#sureWays?.recall(now) ?? (kept && this.#weighed(now, kept));
  }

  /** Nothing if the ending is lost, or the work runs out. `oldest` is the earliest state that undo can reach. */
  wayFrom(now: SearchState, oldest: SearchState, mostWork: number): Way | undefined {
    const { budget } = this.solver;
    if (this.isLost(now)) return undefined;
    const accept = (route: Route): Way | undefined =>
      this.#weighed(now, this.#keep(now, byLight(this.solver, this.#planner, route)));
    const resumed = this.#latest && this.#planner.resume(this.#latest, now);
    let way = resumed && accept(this.#planner.shorten(resumed));
    const planner = this.#planner;
    function* plan(): Strategy {
      way = yield* planner.search(now, accept);
    }
    const isSettled = (): boolean => way !== undefined || this.#isProvedLost(now);
    finish(inTurn(budget, [plan(), this.#prove(now, oldest)], isSettled), budget, mostWork);
    return way;
  }

  /** Goes by what is known and one short search, so that bad news never waits for the count of undos. */
  isSurelyOpen(state: SearchState): boolean {
    const whole = this.#whole;
    if (whole && !whole.isInDoubt && whole.proof.has(whole.proof.inPlay, state)) return !this.isLost(state);
    const route = this.#planner.near(state);
    return route !== undefined && this.solver.worksWithPeopleMoving(state, route, this.#planner.isGoal);
  }

  #isProvedLost(state: SearchState): boolean {
    const { deadEnds } = this.#inquiry;
    return deadEnds?.isHopeless(state) === true && deadEnds.model.holdFor(state);
  }

  /** Proves from the oldest state, so that the same proofs serve the whole game. After a restore, no play may lead here from there. */
  *#prove(now: SearchState, oldest: SearchState): Strategy {
    const { solver } = this;
    if (solver.mayNeverSettle) return;
    yield workBeforeProofs(solver.rules);
    try {
      for (const start of [this.#inquiry.start, oldest, now]) {
        if (start !== this.#inquiry.start) this.#beginAgain(start);
        const { model } = yield* this.#inquiry.prepareProofs();
        if (!model.holdFor(now)) continue;
        yield* this.#takeSteps();
        if (!this.#whole || this.#whole.proof.has(this.#whole.proof.inPlay, now)) return;
      }
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
    }
  }

  #beginAgain(start: SearchState): void {
    Object.assign(this.#inquiry, { start, deadEnds: undefined });
    [this.#projected, this.#whole, this.#outgrown] = [new Set(), undefined, -1];
  }

  *#takeSteps(): Strategy {
    const { budget } = this.solver;
    const deadEnds = yield* this.#inquiry.prepareProofs();
    for (const step of proofSteps(budget, () => false)) {
      if (this.#whole || this.#outgrown >= budget.maxStates) return;
      if (step.kind === 'whole') {
        if (step.nodes <= this.#outgrown) continue;
        yield step.nodes;
        this.#whole = deadEnds.wholeWithin(step.nodes);
        this.#outgrown = step.nodes;
        continue;
      }
      for (const factors of deadEnds.setsOf(step.depth)) {
        const key = factors.map(({ id }) => id).join();
        if (!this.#projected.has(key) && !deadEnds.isPlainlyClear(factors)) deadEnds.project(factors);
        this.#projected.add(key);
        yield;
      }
    }
  }

  /** The commands, or a safer way if luck could spoil them. Nothing if they win only while wanderers stand still. */
  #weighed(now: SearchState, commands: readonly Command[]): Way | undefined {
    if (!this.#sureWays) return { commands, isGamble: false, nextTurn: 'certain' };
    const choice = this.#sureWays.choose(now, commands);
    if (!choice) return undefined;
    const { route, ...way } = choice;
    this.#keep(now, route);
    return way;
  }

  /** Makes a route from a state the latest plan, and returns its commands. */
  #keep(state: SearchState, route: Route): readonly Command[] {
    const keyOf = this.solver.stepper.keys();
    this.#latest = route;
    const commands = commandsOf(route);
    this.#plan = new Map(stepsOf(route).map((step, i) => [keyOf(step.route.state), commands.slice(i + 1)]));
    this.#plan.set(keyOf(state), commands);
    return commands;
  }
}

export class Adviser {
  #solver: Solver | undefined;
  /** One for each winning ending, in the order of the file. */
  #aims: Aim[] | undefined;
  /** Those on which the work ran out, in this game or another. They are not tried again while a later one has a plan. */
  readonly #undecided = new Set<Aim>();

  constructor(
    private readonly world: World,
    private readonly budget: Budget,
  ) {}

  /** Reads the rules now, so that the first question need not wait for that. */
  prepare(): void {
    withinBudget(undefined, () => void this.#solved());
  }

  /** Takes the values now, then those that each undo would bring back. */
  advise(history: readonly (readonly number[])[]): Advice {
    return withinBudget<Advice>({ kind: 'unknown' }, () => {
      const solver = this.#solved();
      const [now, ...earlier] = history.map((values) => searchStateOf(solver.rules, values));
      if (!now) return { kind: 'unknown' };
      const oldest = earlier.at(-1) ?? now;
      const aims = (this.#aims ??= countedEndings(this.world).map(
        (one) => new Aim(solver, endingIs(this.world, [one]), oldest),
      ));
      for (const [rank, aim] of aims.entries()) {
        const way = aim.recall(now) ?? this.#seek(aim, aims.slice(rank + 1), now, oldest);
        if (way)
          return {
            kind: 'plan',
            ...way,
            isBetterLost: aims.slice(0, rank).some((better) => better.isLost(now)),
          };
      }
      return aims.every((aim) => aim.isLost(now))
        ? { kind: 'hopeless', ...undosIn(aims, earlier) }
        : { kind: 'unknown' };
    });
  }

  /** Real commands after which a refused one works. */
  wayOut(refusal: Refusal): FoundWayOut {
    return withinBudget(NOTHING_FOUND, () => wayOut(this.#solved(), refusal));
  }

  /** Real commands to what an author wants to reach. */
  reach(errand: Errand): WayFound {
    return withinBudget<WayFound>('unknown', () => {
      const solver = this.#solved();
      const leftOut = [...solver.rules.ignored].find(({ at }) => at.number === errand.goal.variable);
      return wayFor(leftOut ? new Solver(this.world, this.budget, leftOut) : solver, errand);
    });
  }

  #solved(): Solver {
    return (this.#solver ??= new Solver(this.world, this.budget));
  }

  #seek(aim: Aim, later: readonly Aim[], now: SearchState, oldest: SearchState): Way | undefined {
    if (this.#undecided.has(aim) && later.some((other) => other.recall(now))) return undefined;
    const isLast = later.every((other) => other.isLost(now));
    const way = aim.wayFrom(now, oldest, isLast ? Infinity : WORK_FOR_AN_ENDING);
    if (way || aim.isLost(now)) this.#undecided.delete(aim);
    else this.#undecided.add(aim);
    return way;
  }
}

function withinBudget<Result>(otherwise: Result, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfBudget) return otherwise;
    throw error;
  }
}

function undosIn(
  aims: readonly Aim[],
  earlier: readonly SearchState[],
): { undos: number | undefined; isEnough: boolean } {
  const at = earlier.findIndex((state) => aims.some((aim) => !aim.isLost(state)));
  const state = earlier[at];
  if (!state) return { undos: undefined, isEnough: false };
  return {
    undos: at + 1,
    isEnough: withinBudget(false, () => aims.some((aim) => !aim.isLost(state) && aim.isSurelyOpen(state))),
  };
}
