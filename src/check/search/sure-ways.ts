// Choosing among ways to win where luck has a say. Best is a way on which no draw matters, then one that no luck can
// lose, and last a gamble with no needless risk in it.
import type { Way } from '../../session/host.ts';
import { memoized } from '../../util/lists.ts';
import type { Command } from '../../world/action.ts';
import { OutOfBudget } from '../common/budget.ts';
import { admits, type Constraint } from '../rules/access.ts';
import { timersIn } from '../rules/factors.ts';
import { endingIn, type Relation } from '../rules/relations.ts';
import { bestFirst, routeBy, type SearchProblem } from './best-first.ts';
import { ForkingStepper, type MayRisk } from './forking.ts';
import { policyAround } from './policy.ts';
import { withPrecautions } from './precautions.ts';
import { RelaxedGame } from './relaxed.ts';
import { shortenRoute } from './shorten.ts';
import type { Solver } from './solver.ts';
import { commandsOf, standingAt, stepsOf, type Route, type SearchState } from './stepper.ts';

/**
 * The work that one attempt may do. Where wanderers can bring about more than `looking` covers, every later hint
 * is content with `glancing`, which sees a few turns ahead.
 */
const MOST_WORK = { avoiding: 1_000_000, looking: 200_000, glancing: 15_000 };

/** States that a search may store while its guide may be hiding the way. */
const MOST_GUIDED = 60_000;

/** What is left of an attempt's work. Attempts may share one. */
interface Allowance {
  left: number;
}

const allowing = (work: number): Allowance => ({ left: work });

/** What to do, and the route that it was worked out on. */
export interface Choice extends Way {
  readonly route: Route;
}

/** A move of a route, with all that it might have led to. */
interface Fork {
  readonly from: SearchState;
  readonly move: Relation;
  readonly outcomes: readonly SearchState[];
}

type Guide = 'plain' | 'drawless' | 'deathless';

const nameOf = ({ room, command }: Relation): string => JSON.stringify([room, command]);

export class SureWays {
  /** It allows every move. */
  readonly #daring: ForkingStepper;
  /** With wanderers standing still, it allows only moves that have one outcome. */
  readonly #certain: ForkingStepper;
  /** It allows only moves of which no outcome is known to be lost or unsafe. */
  readonly #careful: ForkingStepper;
  /** The keys of the states from which every way to win is a gamble. */
  readonly #unsafe = new Set<string>();
  /** By key, what has been decided. */
  readonly #decided = new Map<string, Pick<Way, 'commands' | 'isGamble'>>();
  /** The relaxed games that guide searches: one that allows everything, one wary of draws, and one of deadly draws. */
  readonly #guide = memoized<Guide, RelaxedGame>((guide) => {
    const { rules } = guide === 'drawless' ? this.#certain : this.#daring;
    const ending = (relation: Relation): number => Number(endingIn(rules.world, relation)?.to ?? 0);
    const wins = (relation: Relation): boolean => this.goal.from.includes(ending(relation));
    const isDecisive = (relation: Relation): boolean =>
      relation.phase === 0 || (!wins(relation) && this.solver.isDecisive(relation));
    const isDeadly = (relation: Relation): boolean => ending(relation) > 0 && !wins(relation);
    return new RelaxedGame(
      guide === 'plain' ? rules : withPrecautions(rules, guide === 'drawless' ? isDecisive : isDeadly),
    );
  }, new Map());
  #allowance = allowing(Infinity);
  /** The budget's work when the allowance was last charged. */
  #charged = 0;
  #workForWanderers = MOST_WORK.looking;
  /** Whether this attempt has met a move that luck could make fatal. */
  #hasMetRisk = false;

  /** `isHopeless` is true only of states that are certainly lost. */
  constructor(
    private readonly solver: Solver,
    private readonly goal: Constraint,
    private readonly isHopeless: (state: SearchState) => boolean,
  ) {
    this.#daring = this.#stepperThat(() => true);
    this.#certain = this.#stepperThat((outcomes) => outcomes.length === 1, solver.stepper.rules);
    this.#careful = this.#stepperThat((outcomes) => {
      const bad = outcomes.filter(
        (state) => this.#isLost(state) || this.#unsafe.has(this.#daring.keyOf(state)),
      );
      this.#hasMetRisk ||= bad.length > 0 && bad.length < outcomes.length;
      return bad.length === 0;
    });
  }

  private readonly isWon = (state: SearchState): boolean => admits([this.goal], state);

  /** What was decided before, if anything was. */
  recall(state: SearchState): Way | undefined {
    const known = this.#decided.get(this.#daring.keyOf(state));
    return known && this.#described(state, known);
  }

  /** A way that may need the luck of a tick, or a wanderer's help. */
  #anyWay(state: SearchState): Route | undefined {
    return this.#within(allowing(MOST_WORK.avoiding), () => this.#search(this.#daring, 'plain', state));
  }

  /** The best way that can be found from a state, given some commands that may win. Nothing if none was found. */
  choose(state: SearchState, given: readonly Command[]): Choice | undefined {
    const from = standingAt(state);
    const hasDraws = this.#turnsOnDraws(state, given);
    const certain = hasDraws ? this.#drawlessRoute(state, given) : undefined;
    const commands = certain ? commandsOf(certain) : given;
    const safe = this.#safeRoute(state, commands, hasDraws);
    const isGamble = !safe && (this.#hasMetRisk || this.#unsafe.has(this.#daring.keyOf(state)));
    const found = safe ?? this.#daring.follow(from, commands, this.isWon) ?? this.#anyWay(state);
    if (!found) return undefined;
    const route = isGamble ? this.#withFewerRisks(state, found) : found;
    this.#keepUntilLuck(route, isGamble);
    return { ...this.#described(state, { commands: commandsOf(route), isGamble }), route };
  }

  #turnsOnDraws(state: SearchState, commands: readonly Command[]): boolean {
    const { solver } = this;
    const mayDraw = this.#certain.rules.relations.some((one) => one.isChance && solver.isDecisive(one));
    const isSure = (): boolean => this.#certain.alwaysArrives(state, commands, this.isWon);
    return mayDraw && !this.#within(allowing(MOST_WORK.avoiding), isSure);
  }

  /** One on which no draw changes anything, or failing that, one on which no action makes a draw. */
  #drawlessRoute(state: SearchState, given: readonly Command[]): Route | undefined {
    const by = (stepper: ForkingStepper): Route | undefined =>
      this.#within(
        allowing(MOST_WORK.avoiding),
        () =>
          stepper.follow(standingAt(state), given, this.isWon) ?? this.#search(stepper, 'drawless', state),
      );
    return by(this.#certain) ?? by(this.#stepperThat((_, move) => !move.isChance, this.solver.stepper.rules));
  }

  /** One on which no risk was found. If it has none at all, its whole policy is kept. */
  #safeRoute(state: SearchState, given: readonly Command[], hasDraws: boolean): Route | undefined {
    const { isWon } = this;
    const stepper = this.#careful;
    const search = (from: SearchState): Route | undefined => this.#searchCarefully(from);
    const forRoutes = allowing(MOST_WORK.avoiding);
    const forPolicies = allowing(hasDraws ? MOST_WORK.avoiding : this.#workForWanderers);
    this.#hasMetRisk = false;
    for (let commands = given; ; this.#hasMetRisk = true) {
      const route = this.#within(
        forRoutes,
        () => stepper.follow(standingAt(state), commands, isWon) ?? search(state),
      );
      if (!route) return undefined;
      const policy = this.#within(forPolicies, () => policyAround(route, { stepper, isWon, search }));
      for (const [key, rest] of policy ?? []) this.#decided.set(key, { commands: rest, isGamble: false });
      if (forPolicies.left < 0) this.#workForWanderers = MOST_WORK.glancing;
      if (policy || forPolicies.left < 0) return route;
      commands = commandsOf(route);
    }
  }

  /** A search that fails has tried everything, so it has shown that every state that it passed is unsafe. */
  #searchCarefully(from: SearchState): Route | undefined {
    const passed = new Set([this.#careful.keyOf(from)]);
    const isViable = (state: SearchState): boolean => Boolean(passed.add(this.#careful.keyOf(state)));
    const route =
      this.#search(this.#careful, 'deathless', from) ??
      this.#search(this.#careful, 'plain', from, { isViable });
    if (!route) for (const key of passed) this.#unsafe.add(key);
    return route;
  }

  /** Tries to do without each risky move in turn, and takes on no other in its place. */
  #withFewerRisks(state: SearchState, gamble: Route): Route {
    const risksOf = (route: Route): Set<string> =>
      new Set(
        this.#forksOf(route).flatMap(({ move, outcomes }) => (this.#isRisky(outcomes) ? nameOf(move) : [])),
      );
    let best = gamble;
    for (const risk of risksOf(gamble)) {
      const others = risksOf(best);
      if (!others.delete(risk) || others.size === 0) continue;
      const stepper = this.#stepperThat(
        (outcomes, move) => !this.#isRisky(outcomes) || others.has(nameOf(move)),
      );
      best =
        this.#within(allowing(MOST_WORK.avoiding / 10), () => this.#search(stepper, 'plain', state)) ?? best;
    }
    return best;
  }

  /** Until luck has had a say, there is nothing new to decide. */
  #keepUntilLuck(route: Route, isGamble: boolean): void {
    const commands = commandsOf(route);
    const forks = this.#forksOf(route);
    const firstLuck = forks.findIndex(({ outcomes }) => outcomes.length > 1);
    const certain = firstLuck < 0 ? forks : forks.slice(0, firstLuck + 1);
    // Where a route comes back to a state, the later visit counts, or the hints would go round for ever.
    const places = new Map(certain.map(({ from }, place) => [this.#daring.keyOf(from), place]));
    for (const [key, place] of places)
      if (!this.#decided.has(key)) this.#decided.set(key, { commands: commands.slice(place), isGamble });
  }

  #described(state: SearchState, { commands, isGamble }: Pick<Way, 'commands' | 'isGamble'>): Way {
    const move = this.#daring.moveFor(state, commands[0]);
    const outcomes = move ? this.#daring.outcomes(state, move) : [];
    if (this.#isRisky(outcomes)) return { commands, isGamble: true, nextTurn: 'risky' };
    const upsetsPlan = (outcome: SearchState): boolean =>
      !this.#daring.follow(standingAt(outcome), commands.slice(1), this.isWon);
    const isChancy =
      move && outcomes.length > 1 && this.#isWorthAWord(state, move) && outcomes.some(upsetsPlan);
    return { commands, isGamble, nextTurn: isChancy ? 'chancy' : 'certain' };
  }

  /** A draw always is. Wanderers move in every turn, so their harmless choices are only if the player waits for them. */
  #isWorthAWord(state: SearchState, move: Relation): boolean {
    return !this.solver.isDecisive(move) || this.#certain.outcomes(state, move).length > 1;
  }

  #forksOf(route: Route): Fork[] {
    return stepsOf(route).map(({ relation: move, route: next }) => {
      const from = (next.last?.before ?? next).state;
      return { from, move, outcomes: this.#daring.outcomes(from, move) };
    });
  }

  #isRisky(outcomes: readonly SearchState[]): boolean {
    const { solver } = this;
    const isLost = (state: SearchState): boolean =>
      this.#isLost(state) ||
      (solver.isPlaying(state) && solver.plainlyLost(state, [this.goal]) !== undefined);
    return outcomes.length > 1 && outcomes.some(isLost);
  }

  #isLost(state: SearchState): boolean {
    return this.solver.isPlaying(state) ? this.isHopeless(state) : !this.isWon(state);
  }

  /** With the plain guide it goes on until it has tried everything, or its work runs out. Timers are overlooked at first. */
  #search(
    stepper: ForkingStepper,
    guide: Guide,
    state: SearchState,
    more: Partial<SearchProblem> = {},
  ): Route | undefined {
    const { solver } = this;
    const from = standingAt(state);
    const relaxed = this.#guide(guide);
    const most = guide === 'plain' ? Infinity : MOST_GUIDED;
    const problem = {
      ...solver.problem(from, this.isWon, (next) => !this.isHopeless(next)),
      ...more,
      stepper,
    };
    const timers = timersIn(solver.rules).map(({ number }) => number);
    const timeless = stepper.keys((variable) => solver.decisive.has(variable) && !timers.includes(variable));
    const searchBy = (keyOf: SearchProblem['keyOf']): Route | undefined =>
      routeBy(bestFirst({ ...problem, keyOf }, relaxed, [this.goal], from, { most }));
    const found = (timers.length > 0 ? searchBy(timeless) : undefined) ?? searchBy(stepper.keyOf);
    return found && shortenRoute(problem, found);
  }

  #stepperThat(mayRisk: MayRisk, rules = this.solver.rules): ForkingStepper {
    return new ForkingStepper(rules, this.solver.decisive, mayRisk, (states) => {
      const { budget } = this.solver;
      budget.spend(0, states);
      this.#allowance.left -= budget.work - this.#charged;
      this.#charged = budget.work;
      if (this.#allowance.left < 0) throw new OutOfBudget('it has done enough work');
    });
  }

  /** Nothing if the allowance runs out, or the time, which uses it up. */
  #within<Result>(allowance: Allowance, attempt: () => Result): Result | undefined {
    this.#allowance = allowance;
    this.#charged = this.solver.budget.work;
    try {
      return attempt();
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
      allowance.left = -1;
      return undefined;
    } finally {
      this.#allowance = allowing(Infinity);
    }
  }
}
