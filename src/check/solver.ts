import type { Command } from '../world/action.ts';
import type { World } from '../world/world.ts';
import type { Budget } from './budget.ts';
import type { Node } from './diagram/store.ts';
import { Proof } from './proof.ts';
import { domainsOf } from './rules/domains.ts';
import { isUnsettled, rulesOf, type Rules } from './rules/relations.ts';
import type { Constraint } from './rules/set-board.ts';
import { bestFirst, breadthFirst, type SearchProblem } from './search/planner.ts';
import { Relaxed } from './search/relaxed.ts';
import { resume, shorten } from './search/shorten.ts';
import { Stepper, stepsOf, type Route, type SearchState } from './search/stepper.ts';

/** States that a search may store: before there is a proof to lean on, and after. */
const STORED = { shortest: 20_000, hopeful: 300_000, assured: 2_000_000 };

export const commandsOf = (route: Route): Command[] =>
  stepsOf(route).flatMap(({ relation }) => relation.command ?? []);

/** One world's rules, read once, and the searches over them. Both `check` and `hint` ask this. */
export class Solver {
  readonly rules: Rules;
  readonly relaxed: Relaxed;
  readonly won: Constraint;
  /** Relations take it that each turn begins with the puzzles at rest. Where they might not be, only a proof can say no. */
  readonly mayNeverSettle: boolean;
  readonly #stepper: Stepper;

  constructor(
    readonly world: World,
    private readonly budget: Budget,
    wanderers: 'frozen' | 'anywhere',
  ) {
    budget.stage = 'reading the rules';
    this.rules = rulesOf(world, domainsOf(world, wanderers), budget);
    this.relaxed = new Relaxed(this.rules);
    this.mayNeverSettle = this.rules.relations.some(({ sights }) => sights.some(isUnsettled));
    this.#stepper = new Stepper(this.rules);
    const from = world.endings.filter(({ outcome }) => outcome === 'won').map(({ number }) => number);
    this.won = { variable: world.ending.number, from };
  }

  readonly isWon = (state: SearchState): boolean => this.won.from.includes(state[this.won.variable] ?? 0);

  /** True is certain. False says nothing. */
  isPlainlyHopeless(state: SearchState): boolean {
    return this.relaxed.guess(state, [this.relaxed.claim(this.won)]) === undefined;
  }

  prove(start: SearchState, possible = this.relaxed.possible(start)): Proof {
    this.budget.stage = 'finding every state';
    return new Proof(this.rules, possible, start, this.budget);
  }

  /** With `isWinnable` from a proof, the search never strays into a dead end, and goes on for longer. */
  findWin(
    start: SearchState,
    isWinnable?: (state: SearchState) => boolean,
    most = isWinnable ? STORED.assured : STORED.hopeful,
  ): Route | undefined {
    this.budget.stage = 'looking for a win';
    const problem = this.#problem(this.isWon, isWinnable);
    return this.#search(problem, [this.won], start, most);
  }

  /** Worth its time for a walkthrough, though not for a hint. */
  polishWin(found: Route): Route {
    return shorten(this.#problem(this.isWon), found, 'thoroughly');
  }

  /** Far quicker than a search, where the player has only strayed from an earlier way to win. */
  resumeWin(earlier: Route, state: SearchState): Route | undefined {
    const problem = this.#problem(this.isWon);
    const resumed = resume(problem, earlier, state);
    return resumed && shorten(problem, resumed);
  }

  /** A way into a set of the proof's states, which ends on first entering it. */
  findWayInto(proof: Proof, set: Node, start: SearchState): Route | undefined {
    this.budget.stage = 'drawing paths';
    const problem = this.#problem((state) => proof.has(set, state));
    const shortest = breadthFirst(problem, start, Math.min(STORED.shortest, this.budget.maxStates));
    if (shortest) return shortest;
    let route = this.#search(problem, proof.wayInto(set, start), start, STORED.assured);
    // The walk to a task may have entered the set already.
    while (route?.last && problem.isGoal(route.last.before.state)) route = route.last.before;
    return route;
  }

  #problem(
    isGoal: SearchProblem['isGoal'],
    isWorthwhile: SearchProblem['isWorthwhile'] = () => true,
  ): SearchProblem {
    const isPlaying = (state: SearchState): boolean => state[this.world.ending.number] === 0;
    return {
      stepper: this.#stepper,
      budget: this.budget,
      isGoal,
      isWorthwhile: (state) => isPlaying(state) && isWorthwhile(state),
    };
  }

  #search(
    problem: SearchProblem,
    goal: readonly Constraint[],
    start: SearchState,
    most: number,
  ): Route | undefined {
    const claims = goal.map((constraint) => this.relaxed.claim(constraint));
    const found = bestFirst(problem, this.relaxed, claims, start, Math.min(most, this.budget.maxStates));
    return found && shorten(problem, found);
  }
}
