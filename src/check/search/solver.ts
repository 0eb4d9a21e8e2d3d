import type { Command } from '../../world/action.ts';
import type { Thing, World } from '../../world/world.ts';
import type { Budget } from '../common/budget.ts';
import { doomsOf, variablesOf } from '../rules/dooms.ts';
import { factorsOf, Influence, timersIn } from '../rules/factors.ts';
import { lookalikesIn, surplusOf } from '../rules/lookalikes.ts';
import { rulesOf } from '../rules/read.ts';
import { frozen, isUnsettled, type Relation, type Rules } from '../rules/relations.ts';
import { admits, type Constraint } from '../rules/set-board.ts';
import { decisiveIn, ForkingStepper } from './forking.ts';
import { oneWay } from './one-way.ts';
import { bestFirst, type SearchProblem } from './planner.ts';
import { RelaxedGame } from './relaxed.ts';
import { SeededStepper } from './seeded.ts';
import { resume, shortenRoute } from './shorten.ts';
import { byStages } from './stages.ts';
import { standingAt, Stepper, stepsOf, type Route, type SearchState } from './stepper.ts';

/** States that a search may store. */
export const EFFORT = { peek: 500, glance: 6_000, first: 60_000, hopeful: 300_000, assured: 2_000_000 };

/** Leaves out lookalikes. Props are left out only if those kept turn out to bear on nothing. */
function rulesFor(world: World, budget: Budget, mostRuns: number): { rules: Rules; lookalikes: Thing[][] } {
  const { scenery, props } = lookalikesIn(world);
  const without = (groups: Thing[][]): Rules => rulesOf(world, surplusOf(groups), budget, mostRuns);
  if (props.flat().length > budget.thresholds.mostProps && surplusOf(props).size > 0) {
    const rules = without([...scenery, ...props]);
    const factors = factorsOf(rules);
    const mattering = new Influence(rules, rules.relations, rules.domains, factors).variablesFor(
      factors,
      true,
      variablesOf(doomsOf(world, rules.domains)),
    );
    if (!props.flat().some(({ at }) => mattering.has(at.number)))
      return { rules, lookalikes: [...scenery, ...props] };
  }
  return { rules: without(scenery), lookalikes: scenery };
}

/** One world's rules, read once, and the searches for a win. Both `check` and `hint` ask this. */
export class Solver {
  /** With wandering people free to do anything that they might. Every "no" rests on these. */
  readonly rules: Rules;
  readonly relaxed: RelaxedGame;
  /** Of each group, the rules have only the first two. */
  readonly lookalikes: readonly (readonly Thing[])[];
  readonly won: Constraint;
  /** Relations take it that each turn begins with the puzzles at rest. Where they might not be, only a proof can say no. */
  readonly mayNeverSettle: boolean;
  /** Plans are made with wandering people standing still, and then tried with real luck. */
  readonly stepper: Stepper;
  readonly planner: RelaxedGame;
  readonly seeded: SeededStepper;
  readonly hasChance: boolean;
  #decisive: ReadonlySet<number> | undefined;
  #forking: { readonly still: ForkingStepper; readonly moving: ForkingStepper } | undefined;

  constructor(
    readonly world: World,
    readonly budget: Budget,
    mostRuns = budget.thresholds.mostRuns,
  ) {
    budget.stage = 'reading the rules';
    ({ rules: this.rules, lookalikes: this.lookalikes } = rulesFor(world, budget, mostRuns));
    const still = frozen(this.rules);
    this.relaxed = new RelaxedGame(this.rules);
    const sure = still.relations.filter(({ isDoubtful }) => !isDoubtful);
    const isSame = still === this.rules && sure.length === still.relations.length;
    this.planner = isSame ? this.relaxed : new RelaxedGame({ ...still, relations: sure });
    this.stepper = new Stepper(still);
    this.seeded = new SeededStepper(still);
    this.hasChance = this.rules.relations.some(({ isChance }) => isChance);
    this.mayNeverSettle = this.rules.relations.some(({ observations }) => observations.some(isUnsettled));
    const from = world.endings.filter(({ outcome }) => outcome === 'won').map(({ number }) => number);
    this.won = { variable: world.ending.number, from };
  }

  readonly isWon = (state: SearchState): boolean => admits([this.won], state);
  readonly isPlaying = (state: SearchState): boolean => state[this.world.ending.number] === 0;

  /** The variables that can bear on how the game ends. */
  get decisive(): ReadonlySet<number> {
    return (this.#decisive ??= decisiveIn(this.rules));
  }

  /** Whether a relation changes any of those. */
  isDecisive({ accesses }: Relation): boolean {
    return accesses.some(
      ({ variable, to }) => to !== undefined && variable !== this.rules.phase && this.decisive.has(variable),
    );
  }

  /** Whether a draw, or a wanderer's choice, can. */
  get isLuckDecisive(): boolean {
    return this.rules.relations.some((one) => one.isChance && this.isDecisive(one));
  }

  /** Wanderers cannot stand still as a plan has them. It shows that a goal is in reach only if some luck lets it through. */
  worksWithPeopleMoving(state: SearchState, commands: readonly Command[], goal = this.won): boolean {
    if (this.stepper.rules === this.rules || !this.isLuckDecisive) return true;
    const { still, moving } = (this.#forking ??= {
      still: new ForkingStepper(this.stepper.rules, this.decisive),
      moving: new ForkingStepper(this.rules, this.decisive),
    });
    const from = standingAt(state);
    const isGoal = (next: SearchState): boolean => admits([goal], next);
    const planned = stepsOf(still.follow(from, commands, isGoal) ?? from);
    // A theft shows only when the thing is wanted, long after. So luck that moves no thing is tried first.
    const places = this.world.things.map(({ at }) => at.number).filter((at) => this.decisive.has(at));
    const isAsPlanned = ({ state: next, length }: Route): boolean =>
      places.every((at) => next[at] === planned[length - 1]?.route.state[at]);
    return (
      (moving.follow(from, commands, isGoal, isAsPlanned) ?? moving.follow(from, commands, isGoal)) !==
      undefined
    );
  }

  /** The first goal that even the relaxed game cannot reach. It is certainly lost, but finding none says nothing. */
  plainlyLost(state: SearchState, goals: readonly Constraint[] = [this.won]): Constraint | undefined {
    if (this.mayNeverSettle) return undefined;
    return goals.find((goal) => this.relaxed.plan(state, [this.relaxed.atom(goal)]) === undefined);
  }

  /** A route from `start` is played on the real engine if `start` was. */
  problem(
    start: Route,
    isGoal: SearchProblem['isGoal'],
    isWorthwhile: SearchProblem['isWorthwhile'] = () => true,
  ): SearchProblem {
    const stepper = start.game ? this.seeded : this.stepper;
    return {
      stepper,
      budget: this.budget,
      isGoal,
      isWorthwhile: (state) => this.isPlaying(state) && isWorthwhile(state),
      keyOf: stepper.keys(),
    };
  }

  /** `goal` only guides it. Long timers are overlooked at first, since they would make every state look new. */
  plan(problem: SearchProblem, goal: readonly Constraint[], start: Route, most: number): Route | undefined {
    const atoms = goal.map((constraint) => this.planner.atom(constraint));

    const search = (keyOf: SearchProblem['keyOf']): Route | undefined =>
      bestFirst({ ...problem, keyOf }, this.planner, atoms, start, Math.min(most, this.budget.maxStates));
    return (
      (timersIn(this.rules).length > 0 ? search(this.#timelessKeys()) : undefined) ?? search(problem.keyOf)
    );
  }

  /** More than a glance goes by stages, and finds longer ways, so glance first. `isWorthwhile` can keep the search out of dead ends that are known. */
  findWin(start: Route, most: number, isWorthwhile?: SearchProblem['isWorthwhile']): Route | undefined {
    const problem = this.problem(start, this.isWon, isWorthwhile);
    const found =
      (most > EFFORT.glance ? this.#byStages(problem, start, most) : undefined) ??
      this.plan(problem, [this.won], start, most);
    return found && shortenRoute(problem, found);
  }

  #byStages(problem: SearchProblem, start: Route, most: number): Route | undefined {
    const lasting = oneWay(this.planner.possible(start.state).relations);
    const staging = { relaxed: this.planner, lasting, goal: [this.planner.atom(this.won)] };
    return byStages(
      { ...problem, keyOf: this.#timelessKeys() },
      staging,
      start,
      Math.min(most, this.budget.maxStates),
    );
  }

  #timelessKeys(): SearchProblem['keyOf'] {
    const timers = timersIn(this.rules).map(({ number }) => number);
    return this.stepper.keys((variable) => !timers.includes(variable));
  }

  /** Glances once more, minding the length. That is worth its time for a walkthrough, though not for a hint. */
  polishWin(start: Route, found: Route): Route {
    const problem = { ...this.problem(start, this.isWon), movesToAStep: 16 };
    const rival =
      found.length <= this.budget.thresholds.longestSoughtAgain &&
      this.plan(problem, [this.won], start, EFFORT.glance);
    const shortened = rival ? shortenRoute(problem, rival) : found;
    return shortenRoute(problem, shortened.length < found.length ? shortened : found, 'thoroughly');
  }

  /** Far quicker than a search, where the player has only strayed from an earlier way to win. */
  resumeWin(earlier: Route, state: SearchState): Route | undefined {
    const from = standingAt(state);
    return resume(this.problem(from, this.isWon), earlier, from);
  }
}
