import type { Advice, Way } from '../session/host.ts';
import { assume } from '../util/errors.ts';
import type { Command } from '../world/action.ts';
import type { World } from '../world/world.ts';
import { OutOfBudget, type Budget } from './common/budget.ts';
import { DeadEnds, type Analysis } from './proof/dead-ends.ts';
import type { Factor } from './rules/factors.ts';
import { shortenRoute } from './search/shorten.ts';
import { EFFORT, Solver } from './search/solver.ts';
import {
  commandsOf,
  searchStateOf,
  standingAt,
  stepsOf,
  type Route,
  type SearchState,
} from './search/stepper.ts';
import { SureWays } from './search/sure-ways.ts';

/** How deep a hint looks for dead ends before it tries the whole proof. */
const DEEPEST = 2;

/** Answers "what now?" for one world, and keeps what it has worked out: the rules, the dead ends, the latest plan. */
export class Adviser {
  #solver: Solver | undefined;
  #deadEnds: DeadEnds | undefined;
  /** The projections yet to be made. */
  #ahead: Iterator<Factor[]>[] = [];
  #whole: Analysis | 'too large' | undefined;
  #sureWays: SureWays | undefined;
  #latest: Route | undefined;
  /** From each state along the latest plan, the rest of it. Following hints therefore never goes in circles. */
  #plan = new Map<string, readonly Command[]>();

  constructor(
    private readonly world: World,
    private readonly budget: Budget,
  ) {}

  /** Takes the values now, then those that each undo would bring back. */
  advise(history: readonly (readonly number[])[]): Advice {
    try {
      const solver = (this.#solver ??= new Solver(this.world, this.budget));
      const [now, ...earlier] = history.map((values) => searchStateOf(solver.rules, values));
      if (!now) return { kind: 'unknown' };
      const way = this.#sureWays?.recall(now) ?? this.#wayFrom(solver, now, earlier.at(-1) ?? now);
      if (way) return { kind: 'plan', ...way };
      return this.#isLost(solver, now)
        ? { kind: 'hopeless', ...this.#undos(solver, earlier) }
        : { kind: 'unknown' };
    } catch (error) {
      if (error instanceof OutOfBudget) return { kind: 'unknown' };
      throw error;
    }
  }

  #wayFrom(solver: Solver, now: SearchState, oldest: SearchState): Way | undefined {
    const isLost = (): boolean => this.#isLost(solver, now);
    const weighed = (commands: readonly Command[] | undefined): Way | undefined =>
      commands && this.#weighed(solver, now, commands);
    const plan = (effort: number): Way | undefined =>
      isLost() ? undefined : weighed(this.#planFrom(solver, now, effort));
    const planWithLuck = (): Way | undefined => {
      const route = isLost() ? undefined : this.#sureWaysIn(solver)?.anyWay(now);
      return weighed(route && commandsOf(route));
    };
    const look = (depth: number): undefined => void (isLost() || this.#lookInto(solver, now, oldest, depth));
    // From cheap to dear, in turn for a way to win and for the proof that there is none.
    return (
      plan(EFFORT.glance) ??
      look(1) ??
      plan(EFFORT.first) ??
      look(DEEPEST) ??
      planWithLuck() ??
      look(Infinity) ??
      plan(EFFORT.assured)
    );
  }

  /** The commands, or a safer way if luck could spoil them. Nothing if they win only while wanderers stand still. */
  #weighed(solver: Solver, now: SearchState, commands: readonly Command[]): Way | undefined {
    const sureWays = this.#sureWaysIn(solver);
    if (!sureWays) return { commands, isGamble: false, nextTurn: 'certain' };
    const choice = sureWays.choose(now, commands);
    if (!choice) return undefined;
    const { route, ...way } = choice;
    this.#keep(solver, now, route);
    return way;
  }

  /** Nothing in a world where luck decides nothing. */
  #sureWaysIn(solver: Solver): SureWays | undefined {
    if (!solver.isLuckDecisive) return undefined;
    return (this.#sureWays ??= new SureWays(solver, (state) => this.#isProvedLost(state)));
  }

  #isProvedLost(state: SearchState): boolean {
    return this.#deadEnds?.isHopeless(state) === true && this.#deadEnds.model.holdFor(state);
  }

  /** What can be said at no cost. True is certain. */
  #isLost(solver: Solver, state: SearchState): boolean {
    if (!solver.isPlaying(state)) return !solver.isWon(state);
    // A save from before the world was edited may hold a value that the rules were not read for.
    const isForeign = solver.rules.domains.some((values, variable) => !values.includes(state[variable] ?? 0));
    if (solver.mayNeverSettle || isForeign) return false;
    return this.#isProvedLost(state) || solver.plainlyLost(state) !== undefined;
  }

  /** Goes by what is known and one quick search, so that the bad news never waits for the count. */
  #undos(solver: Solver, earlier: readonly SearchState[]): { undos: number | undefined; isEnough: boolean } {
    const at = earlier.findIndex((state) => !this.#isLost(solver, state));
    const state = earlier[at];
    if (!state) return { undos: undefined, isEnough: false };
    const whole = typeof this.#whole === 'object' && !this.#whole.isInDoubt ? this.#whole.proof : undefined;
    try {
      if (whole?.has(whole.inPlay, state)) return { undos: at + 1, isEnough: true };
      const commands = this.#planFrom(solver, state, EFFORT.glance);
      return {
        undos: at + 1,
        isEnough: commands !== undefined && solver.worksWithPeopleMoving(state, commands),
      };
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
      return { undos: at + 1, isEnough: false };
    }
  }

  /** Proves from the oldest state that leads here, so that the same proofs serve the whole game. It stops once `now` is lost. */
  #lookInto(solver: Solver, now: SearchState, oldest: SearchState, depth: number): void {
    if (solver.mayNeverSettle) return;
    for (const start of [oldest, now]) {
      if (this.#deadEnds?.model.holdFor(now)) break;
      const fresh = (this.#deadEnds = new DeadEnds(
        solver.rules,
        solver.relaxed.possible(start),
        start,
        [solver.won],
        this.budget,
      ));
      this.#ahead = Array.from({ length: DEEPEST + 1 }, (_, size) => fresh.setsOf(size));
      this.#whole = undefined;
    }
    const deadEnds = assume(this.#deadEnds, 'proofs');
    for (const sets of this.#ahead.slice(0, depth + 1)) {
      while (!deadEnds.isHopeless(now) && !this.#whole) {
        const next = sets.next();
        if (next.done) break;
        if (!deadEnds.isPlainlyClear(next.value)) deadEnds.project(next.value);
      }
    }
    if (depth <= DEEPEST || deadEnds.isHopeless(now)) return;
    if (!this.#whole) {
      this.#whole = 'too large';
      this.#whole = deadEnds.proveWhole(Infinity);
    }
    // After a restore, the game may be where no play leads from the start of these proofs.
    const { proof } = typeof this.#whole === 'object' ? this.#whole : {};
    if (!proof || proof.has(proof.inPlay, now) || deadEnds.model.start === now) return;
    this.#deadEnds = undefined;
    this.#lookInto(solver, now, now, depth);
  }

  #planFrom(solver: Solver, state: SearchState, effort: number): readonly Command[] | undefined {
    const kept = this.#plan.get(solver.stepper.keys()(state));
    if (kept) return kept;
    const from = standingAt(state);
    const resumed = effort === EFFORT.glance && this.#latest && solver.resumeWin(this.#latest, state);
    const isWorthwhile = (next: SearchState): boolean => !this.#deadEnds?.isHopeless(next);
    const found = resumed
      ? shortenRoute(solver.problem(from, solver.isWon), resumed)
      : solver.findWin(from, effort, isWorthwhile);
    return found && this.#keep(solver, state, found);
  }

  /** Makes a route from a state the latest plan, and returns its commands. */
  #keep(solver: Solver, state: SearchState, route: Route): readonly Command[] {
    const keyOf = solver.stepper.keys();
    this.#latest = route;
    const commands = commandsOf(route);
    this.#plan = new Map(stepsOf(route).map((step, i) => [keyOf(step.route.state), commands.slice(i + 1)]));
    this.#plan.set(keyOf(state), commands);
    return commands;
  }
}
