import type { Advice } from '../session/host.ts';
import type { Command } from '../world/action.ts';
import type { World } from '../world/world.ts';
import { OutOfBudget, type Budget } from './budget.ts';
import type { Node } from './diagram/store.ts';
import type { Proof } from './proof.ts';
import { wanderersOf } from './rules/domains.ts';
import { keyOf, stateFrom, stepsOf, type Route, type SearchState } from './search/stepper.ts';
import { commandsOf, Solver } from './solver.ts';

/** A first try from a new state gives up early, so that a hopeless game goes on to the proof without delay. */
const FIRST_TRY = 60_000;

/** Answers "what now?" for one world, and keeps what it has worked out: the rules, the proof, the latest plan. */
export class Adviser {
  #solver: Solver | undefined;
  #proved: { readonly proof: Proof; readonly reached: Node; readonly winnable: Node } | undefined;
  #isBeyondProof = false;
  #latest: Route | undefined;
  /** From each state along the latest plan, the rest of it. Following hints therefore never goes in circles. */
  #plan = new Map<string, readonly Command[]>();

  constructor(
    private readonly world: World,
    private readonly budget: Budget,
  ) {}

  /** Takes the values now, then those that each undo would bring back. */
  advise(history: readonly (readonly number[])[]): Advice {
    const [now, ...earlier] = history.map(stateFrom);
    if (!now) return { kind: 'unknown' };
    try {
      const solver = (this.#solver ??= new Solver(this.world, this.budget, 'anywhere'));
      const known = this.#knownVerdict(solver, now);
      const commands = known === false ? undefined : this.#planFrom(solver, now, known);
      if (commands) return { kind: 'plan', commands };
      if (known ?? this.#provedVerdict(solver, now, earlier)) {
        const assured = known ? undefined : this.#planFrom(solver, now, true);
        return assured ? { kind: 'plan', commands: assured } : { kind: 'unknown' };
      }
      if (solver.mayNeverSettle && now[this.world.ending.number] === 0) return { kind: 'unknown' };
      const undos =
        earlier.findIndex((state, i) => this.#isWinnable(solver, state, earlier.slice(i + 1))) + 1;
      const isCertain = now[this.world.ending.number] !== 0 || wanderersOf(this.world).length === 0;
      return { kind: 'hopeless', undos: undos || undefined, isCertain };
    } catch (error) {
      if (error instanceof OutOfBudget) return { kind: 'unknown' };
      throw error;
    }
  }

  #isWinnable(solver: Solver, state: SearchState, earlier: readonly SearchState[]): boolean {
    return (
      this.#knownVerdict(solver, state) ??
      (this.#planFrom(solver, state, undefined) !== undefined || this.#provedVerdict(solver, state, earlier))
    );
  }

  /** What can be said at no cost. */
  #knownVerdict(solver: Solver, state: SearchState): boolean | undefined {
    if (state[this.world.ending.number] !== 0) return solver.isWon(state);
    const proved = this.#proved;
    if (proved?.proof.has(proved.reached, state)) return proved.proof.has(proved.winnable, state);
    return solver.isPlainlyHopeless(state) ? false : undefined;
  }

  /** Proves from the oldest state that leads here, so that one proof serves the whole game. */
  #provedVerdict(solver: Solver, state: SearchState, earlier: readonly SearchState[]): boolean {
    for (const start of [earlier.at(-1) ?? state, state]) {
      if (this.#isBeyondProof) break;
      this.#isBeyondProof = true;
      const proof = solver.prove(start);
      this.#proved = { proof, reached: proof.where(), winnable: proof.leadingTo(proof.where(solver.won)) };
      this.#isBeyondProof = false;
      const verdict = this.#knownVerdict(solver, state);
      if (verdict !== undefined) return verdict;
    }
    throw new OutOfBudget('this world has proved too large before');
  }

  #planFrom(
    solver: Solver,
    state: SearchState,
    isWinnable: true | undefined,
  ): readonly Command[] | undefined {
    const kept = this.#plan.get(this.#keyOf(state));
    if (kept) return kept;
    const proved = isWinnable && this.#proved;
    const route =
      (this.#latest && solver.resumeWin(this.#latest, state)) ??
      (proved
        ? solver.findWin(state, (next) => proved.proof.has(proved.winnable, next))
        : solver.findWin(state, undefined, FIRST_TRY));
    if (!route) return undefined;
    this.#latest = route;
    const commands = commandsOf(route);
    this.#plan = new Map(
      stepsOf(route).map((step, i) => [this.#keyOf(step.route.state), commands.slice(i + 1)]),
    );
    this.#plan.set(this.#keyOf(state), commands);
    return commands;
  }

  /** The relations keep no load up to date that no rule reads, and it follows from the rest anyway. */
  #keyOf(state: SearchState): string {
    return keyOf(
      state.map((value, variable) => (this.world.variables[variable]?.kind === 'load' ? 0 : value)),
    );
  }
}
