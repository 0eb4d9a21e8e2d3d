// One world's rules, read once, in each form that the searches use. `check`, `hint` and the way out all begin here.
import type { Thing, World } from '../../world/world.ts';
import type { Budget } from '../common/budget.ts';
import { countedEndings } from '../common/findings.ts';
import type { Strategy } from '../common/schedule.ts';
import { type Constraint } from '../rules/access.ts';
import { variablesOf } from '../rules/dooms.ts';
import { explicitRules } from '../rules/explicit.ts';
import { factorsOf, Influence, timersIn } from '../rules/factors.ts';
import { lookalikesIn, surplusOf } from '../rules/lookalikes.ts';
import { rulesOf } from '../rules/read.ts';
import { frozen, isUnsettled, type Relation, type Rules } from '../rules/relations.ts';
import { bestFirst, routeBy, type SearchProblem } from './best-first.ts';
import { decisiveIn } from './forking.ts';
import { dodgingLuck } from './luck.ts';
import { RelaxedGame } from './relaxed.ts';
import { SeededStepper } from './seeded.ts';
import { Stepper, type Goal, type Route, type SearchState } from './stepper.ts';

const MOST_STATES_KEPT = 20_000;
const SEEDS_TRIED = ['1', '2', '3', '4'];

/** Leaves out lookalikes. Props are left out only if those kept turn out to bear on nothing. */
function rulesFor(world: World, budget: Budget, wanted?: Thing): { rules: Rules; lookalikes: Thing[][] } {
  const { scenery, props } = lookalikesIn(world, wanted);
  const without = (groups: Thing[][]): Rules => rulesOf(world, surplusOf(groups), budget);
  if (props.flat().length > budget.thresholds.mostProps && surplusOf(props).size > 0) {
    const rules = without([...scenery, ...props]);
    const factors = factorsOf(rules);
    const influence = new Influence(rules, rules.relations, rules.domains, factors);
    const mattering = influence.variablesFor(factors, true, variablesOf(rules.dooms));
    if (!props.flat().some(({ at }) => mattering.has(at.number)))
      return { rules, lookalikes: [...scenery, ...props] };
  }
  return { rules: without(scenery), lookalikes: scenery };
}

/** That the game has ended in one of these ways. */
export const endingIs = (world: World, endings: World['endings']): Constraint => ({
  variable: world.ending.number,
  from: endings.map(({ number }) => number),
});

export class Solver {
  /** With wandering people free to do anything that they might. Every "no" rests on these. */
  readonly rules: Rules;
  readonly relaxed: RelaxedGame;
  /** Of each group, the rules have only the first two. */
  readonly lookalikes: readonly (readonly Thing[])[];
  /** Relations take it that each turn begins with the puzzles at rest. Where they might not be, only a proof can say no. */
  readonly mayNeverSettle: boolean;
  /** Plans are made with wandering people standing still, and then tried with real luck. */
  readonly stepper: Stepper;
  /** The relaxed game that guides those plans. */
  readonly guide: RelaxedGame;
  readonly seeded: SeededStepper;
  readonly hasChance: boolean;
  /** Ways to tell states apart: first without the long timers, if there are any. */
  readonly keysToTry: readonly [SearchProblem['keyOf'], ...SearchProblem['keyOf'][]];
  readonly #keyOf: SearchProblem['keyOf'];
  /** By the key of a state, the winning endings that the relaxed game can reach from it. */
  readonly #open = new Map<string, readonly number[]>();
  #decisive: ReadonlySet<number> | undefined;
  #explicit: Rules | undefined;
  #expanding: Generator<void, Rules> | undefined;

  /** `wanted` is a thing that must not be left out as a lookalike. */
  constructor(
    readonly world: World,
    readonly budget: Budget,
    wanted?: Thing,
  ) {
    budget.stage = 'reading the rules';
    ({ rules: this.rules, lookalikes: this.lookalikes } = rulesFor(world, budget, wanted));
    const still = frozen(this.rules);
    this.relaxed = new RelaxedGame(this.rules);
    const sure = still.relations.filter(({ isDoubtful }) => !isDoubtful);
    const isSame = still === this.rules && sure.length === still.relations.length;
    this.guide = isSame ? this.relaxed : new RelaxedGame({ ...still, relations: sure });
    this.stepper = new Stepper(still);
    this.seeded = new SeededStepper(still);
    this.hasChance = this.rules.relations.some(({ isChance }) => isChance);
    this.mayNeverSettle = this.rules.relations.some(({ observations }) => observations.some(isUnsettled));
    const timers = timersIn(this.rules).map(({ number }) => number);
    const keyOf = (this.#keyOf = this.stepper.keys());
    this.keysToTry = timers.length > 0 ? [this.stepper.keys((one) => !timers.includes(one)), keyOf] : [keyOf];
  }

  readonly isPlaying = (state: SearchState): boolean => state[this.world.ending.number] === 0;

  /** A save from before the world was edited, or an author's command, may bring a value that the rules were not read for. */
  knows(state: SearchState): boolean {
    return this.rules.domains.every((values, variable) => values.includes(state[variable] ?? 0));
  }

  /** The rules as proofs need them. Whoever asks next goes on from where the last left off. */
  *explicitRules(): Strategy<Rules> {
    while (!this.#explicit) {
      const expanding = this.#expanding ?? explicitRules(this.rules, this.budget);
      // An error ends a generator, so the work must then begin afresh.
      this.#expanding = undefined;
      const step = expanding.next();
      if (step.done) return (this.#explicit = step.value);
      this.#expanding = expanding;
      yield;
    }
    return this.#explicit;
  }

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

  /** A route has wanderers standing still, which they will not. It shows that a goal is in reach only if a real game lets it through. */
  worksWithPeopleMoving(start: SearchState, route: Route, isGoal: Goal): boolean {
    const { stepper, seeded } = this;
    if (stepper.rules === this.rules || !this.isLuckDecisive) return true;
    return SEEDS_TRIED.some((seed) =>
      dodgingLuck(stepper, seeded, seeded.startAt(start, seed), route, isGoal),
    );
  }

  /** The first goal that even the relaxed game cannot reach. It is certainly lost, but finding none says nothing. */
  plainlyLost(state: SearchState, goals: readonly Constraint[]): Constraint | undefined {
    if (this.mayNeverSettle) return undefined;
    if (!goals.every(({ variable }) => variable === this.world.ending.number))
      return goals[
        this.relaxed.firstOutOfReach(
          state,
          goals.map((goal) => this.relaxed.atom(goal)),
        )
      ];
    const open = this.#endingsOpenAt(state);
    return goals.find(({ from }) => !from.some((ending) => open.includes(ending)));
  }

  /** The same states are asked about for each ending, and again as a path to one of them is shortened. */
  #endingsOpenAt(state: SearchState): readonly number[] {
    const key = this.#keyOf(state);
    let open = this.#open.get(key);
    if (!open) {
      const wins = countedEndings(this.world);
      const isOpen = this.relaxed.inReach(
        state,
        wins.map((one) => this.relaxed.atom(endingIs(this.world, [one]))),
      );
      if (this.#open.size > MOST_STATES_KEPT) this.#open.clear();
      this.#open.set(key, (open = wins.filter((_, i) => isOpen[i]).map(({ number }) => number)));
    }
    return open;
  }

  /** Routes are played on the real engine if `like` was. */
  problem(
    like: Route,
    isGoal: SearchProblem['isGoal'],
    isWorthwhile: SearchProblem['isWorthwhile'] = () => true,
  ): SearchProblem {
    const stepper = like.game ? this.seeded : this.stepper;
    return {
      stepper,
      isGoal,
      isWorthwhile: (state) => this.isPlaying(state) && isWorthwhile(state),
      keyOf: stepper.keys(),
    };
  }

  /** One greedy search for the problem's goal, which `guiding` need only be near. */
  plan(
    problem: SearchProblem,
    guiding: readonly Constraint[],
    start: Route,
    most: number,
  ): Route | undefined {
    const limits = { most: Math.min(most, this.budget.maxStates) };
    for (const keyOf of this.keysToTry) {
      const route = routeBy(bestFirst({ ...problem, keyOf }, this.guide, guiding, start, limits));
      if (route) return route;
    }
    return undefined;
  }
}
