// Playing a turn every way that luck can take it: the draws of the action and the tick, and the wanderers' choices.
// A search on this stepper may pick any outcome, which planners call the all-outcomes determinization.
import { outcomesOf } from '../../session/luck.ts';
import { playerActs } from '../../turn/phases.ts';
import { type Command } from '../../world/action.ts';
import { valuesOf } from '../../world/state.ts';
import { admits, domainOf, variablesIn } from '../rules/access.ts';
import { factorsOf, Influence } from '../rules/factors.ts';
import { endingIn, type Relation, type Rules } from '../rules/relations.ts';
import { apply, gameOf, searchStateOf, Stepper, type Route, type SearchState } from './stepper.ts';

/** The variables that can bear on how the game ends. Luck that changes only others is no luck at all. */
export function decisiveIn(rules: Rules): Set<number> {
  const factors = factorsOf(rules);
  // A proof may take it that the player never chooses to lose. Here a loss may be one outcome of a good move.
  const deadly = rules.relations
    .filter((one) => one.isChance && endingIn(rules.world, one))
    .flatMap(({ accesses }) => accesses.flatMap((access) => [access.variable, ...variablesIn(access)]));
  // And to a proof every draw of a tick matters. Here one does only if it changes something that matters.
  const relations = rules.relations.map((one) =>
    one.isChance && one.phase > 0 && !rules.actors[one.phase] ? { ...one, isChance: false } : one,
  );
  const influence = new Influence(rules, relations, rules.domains, factors);
  return influence.variablesFor(factors, true, [...new Set(deadly)]);
}

/** Whether a search may make a move that has these outcomes. */
export type MayRisk = (outcomes: readonly SearchState[], move: Relation) => boolean;

/** The ending after a move that is not allowed. No world has it, so no search goes on from there. */
const BARRED = 0xffff;
/** For each command of a plan, the outcomes that are tried before it is given up as one that no luck lets through. */
const TRIES_TO_A_COMMAND = 16;

function applied(relation: Relation, before: SearchState): SearchState {
  const state = before.slice();
  apply(relation, state);
  return state;
}

export class ForkingStepper extends Stepper {
  /** Equal for states that differ in nothing decisive. */
  readonly keyOf: (state: SearchState) => string;
  /** For each move that `actions` has listed, the outcome that it stands for. */
  readonly #chosen = new WeakMap<Relation, SearchState>();

  /** `spend` hears how many states each phase of a turn has made, and may throw. */
  constructor(
    rules: Rules,
    decisive: ReadonlySet<number>,
    private readonly mayRisk: MayRisk = () => true,
    private readonly spend: (states: number) => void = () => undefined,
  ) {
    // A move that asks about anything else changes nothing decisive, and is not open in all the states of one key.
    const isUseful = ({ phase, accesses }: Relation): boolean =>
      phase > 0 ||
      accesses.every(
        (access) =>
          decisive.has(access.variable) || access.from.length === domainOf(access, rules.domains).length,
      );
    super({ ...rules, relations: rules.relations.filter((one) => !one.isDoubtful && isUseful(one)) });
    this.keyOf = this.keys((variable) => decisive.has(variable));
  }

  /** The distinct states in which the turn can end. Those in which the action goes as `move` says come first. */
  outcomes(before: SearchState, move: Relation): SearchState[] {
    const { phase, actors } = this.rules;
    let states = this.#distinct([applied(move, before), ...this.#otherResults(before, move)]);
    for (let at = 1; at < actors.length; at++)
      states = this.#distinct(
        states.flatMap((state) => (state[phase] === at ? this.#onward(state) : [state])),
      );
    return states;
  }

  /** Each move that is allowed, once for each of its outcomes. */
  override actions(state: SearchState): Relation[] {
    return super.actions(state).flatMap((move) =>
      this.#allowedOutcomes(state, move).map((outcome) => {
        const listed = { ...move };
        this.#chosen.set(listed, outcome);
        return listed;
      }),
    );
  }

  /** Unless `actions` has chosen the outcome, it is the first in which the game goes on, or else the first. */
  override take(before: Route, relation: Relation): Route {
    const ending = this.rules.world.ending.number;
    const chosen = this.#chosen.get(relation);
    const outcomes = chosen ? [chosen] : this.#allowedOutcomes(before.state, relation);
    const state =
      outcomes.find((one) => one[ending] === 0) ?? outcomes[0] ?? before.state.with(ending, BARRED);
    return { state, length: before.length + 1, last: { relation, before } };
  }

  /** A way for luck to take the commands to a goal, if a short depth-first search finds one. It stops there. */
  follow(
    from: Route,
    commands: readonly Command[],
    isGoal: (state: SearchState) => boolean,
  ): Route | undefined {
    const open = [from];
    const seen = new Set<string>();
    for (
      let route = open.pop();
      route && seen.size <= commands.length * TRIES_TO_A_COMMAND;
      route = open.pop()
    ) {
      const { state, length } = route;
      if (isGoal(state)) return route;
      const [command, key] = [commands[length - from.length], `${length} ${this.keyOf(state)}`];
      if (!command || seen.has(key)) continue;
      seen.add(key);
      const relation = this.moveFor(state, command);
      if (!relation) continue;
      const last = { relation, before: route };
      const onward = this.#allowedOutcomes(state, relation).map((next) => ({
        state: next,
        length: length + 1,
        last,
      }));
      open.push(...onward.reverse());
    }
    return undefined;
  }

  /** Whether the commands come to a goal whatever luck does. */
  alwaysArrives(
    from: SearchState,
    commands: readonly Command[],
    isGoal: (state: SearchState) => boolean,
  ): boolean {
    let states = [from];
    for (const command of commands) {
      const next: SearchState[] = [];
      for (const state of states) {
        const move = this.moveFor(state, command);
        if (!move) return false;
        next.push(...this.outcomes(state, move));
      }
      states = this.#distinct(next).filter((state) => !isGoal(state));
    }
    return states.length === 0;
  }

  #allowedOutcomes(before: SearchState, move: Relation): SearchState[] {
    const outcomes = admits(move.accesses, before) ? this.outcomes(before, move) : [];
    return this.mayRisk(outcomes, move) ? outcomes : [];
  }

  #onward(state: SearchState): SearchState[] {
    return this.relationsAt(state)
      .filter(({ accesses }) => admits(accesses, state))
      .map((relation) => applied(relation, state));
  }

  /** An action that fails and changes nothing has no relation, so the engine is asked. */
  #otherResults(before: SearchState, { command, isChance }: Relation): SearchState[] {
    if (!isChance || !command) return [];
    const { world, phase, actors } = this.rules;
    const game = gameOf(world, before);
    return outcomesOf(world, game, (board) => playerActs(board, command)).map((board) => {
      const state = searchStateOf(this.rules, valuesOf(world, board.state));
      return state.with(phase, Number(actors.length > 1 && state[world.ending.number] === 0));
    });
  }

  #distinct(states: SearchState[]): SearchState[] {
    this.spend(states.length);
    if (states.length < 2) return states;
    const keys = new Set<string>();
    return states.filter((state) => keys.size < keys.add(this.keyOf(state)).size);
  }
}
