// A first look for dead ends along the walkthrough. It asks the relaxed game, which sees all factors at once, and so
// finds in a moment some that take more things than any projection yet.
import type { DeadEnds } from '../proof/dead-ends.ts';
import type { Factor } from '../rules/factors.ts';
import { endingIn, only, type Relation } from '../rules/relations.ts';
import { admits, keyOfValues, type Access, type Constraint } from '../rules/set-board.ts';
import { oneWay } from '../search/one-way.ts';
import { EFFORT, type Solver } from '../search/solver.ts';
import type { Route, SearchState } from '../search/stepper.ts';
import { spaced, waiting } from './detours.ts';

/** Routes that seem to go wrong in one way, and a test for the states that they lead to. */
export interface Lead {
  readonly routes: readonly Route[];
  readonly isGoal: (state: SearchState) => boolean;
}

/** Steps of the walkthrough at which the timers are left to run out. */
const WAITS = 24;
/** And those at which a change is supposed. */
const STEPS_TRIED = 12;
/** Turns for a rule to notice that time is up, and put the lamp out. */
const LAST_TURNS = 3;

/** What a relation does that can never be undone. */
type ChangeOf = (relation: Relation) => Access[];

/** The first relation to make each such change, but for those `found` already. */
function byChange(
  relations: readonly Relation[],
  changeOf: ChangeOf,
  found: ReadonlySet<string>,
): Map<string, Relation> {
  const firsts = new Map<string, Relation>();
  for (const relation of relations) {
    const key = changeOf(relation)
      .map(({ variable, to }) => `${variable}=${keyOfValues(to)}`)
      .sort()
      .join();
    if (key !== '' && !found.has(key) && !firsts.has(key)) firsts.set(key, relation);
  }
  return firsts;
}

export class Sweep {
  constructor(
    private readonly solver: Solver,
    private readonly deadEnds: DeadEnds,
  ) {}

  readonly goalLost = (state: SearchState): Constraint | undefined =>
    this.solver.isPlaying(state) ? this.solver.plainlyLost(state, this.deadEnds.goals) : undefined;

  /** Forgets one factor after another for as long as the state stays hopeless, last those that the move changed. */
  readonly factorsFor = (state: SearchState, before: SearchState): Factor[] => {
    const { world, relaxed } = this.solver;
    const goal = [relaxed.atom(this.goalLost(state) ?? this.solver.won)];
    const isChanged = ({ variables }: Factor): number =>
      Number(variables.some((one) => state[one] !== before[one]));
    const forgotten = world.variables.filter(({ kind }) => kind === 'load').map(({ number }) => number);
    const kept = this.deadEnds.model.influence.factors
      .toSorted((a, b) => isChanged(a) - isChanged(b))
      .filter(({ variables }) => {
        this.solver.budget.spend(0, 64);
        const isNeeded = relaxed.plan(state, goal, [...forgotten, ...variables]) !== undefined;
        if (!isNeeded) forgotten.push(...variables);
        return isNeeded;
      });
    return kept.reverse();
  };

  *leads(sources: readonly Route[]): Generator<Lead> {
    const lasting = oneWay(this.deadEnds.model.possible.relations);
    const changeOf = ({ accesses }: Relation): Access[] => accesses.filter((access) => lasting.has(access));
    const found = new Set<string>();
    yield* this.#movesAtHand(sources, changeOf, found);
    yield* this.#timeRunningOut(sources);
    yield* this.#movesFartherOff(sources, changeOf, found);
  }

  /** Each change that can never be undone, at the first step where it loses the game. */
  *#movesAtHand(sources: readonly Route[], changeOf: ChangeOf, found: Set<string>): Generator<Lead> {
    const { stepper, budget } = this.solver;
    for (const source of sources) {
      for (const [key, relation] of byChange(stepper.actions(source.state), changeOf, found)) {
        budget.spend(0, 64);
        const route = stepper.take(source, relation);
        if (!this.goalLost(route.state) || this.goalLost(source.state)) continue;
        found.add(key);
        yield { routes: [route], isGoal: this.#isLostAs(changeOf(relation), route.state) };
      }
    }
  }

  /** The rest of those changes: if one would lose the game at some step, a way to bring it about from there. */
  *#movesFartherOff(sources: readonly Route[], changeOf: ChangeOf, found: Set<string>): Generator<Lead> {
    const { solver } = this;
    const { planner, budget, world } = solver;
    const moves = this.deadEnds.model.possible.relations.filter(
      (one) => !one.isDoubtful && !endingIn(world, one),
    );
    const steps = spaced(sources, STEPS_TRIED).filter(({ state }) => !this.goalLost(state));
    for (const relation of byChange(moves, changeOf, found).values()) {
      const change = changeOf(relation);
      const [nearest] = steps
        .flatMap((from) => {
          budget.spend(0, 64);
          const supposed = from.state.slice();
          for (const { variable, to } of relation.accesses)
            if (typeof to === 'number' && variable !== solver.rules.phase) supposed[variable] = to;
          const goal = change.map(({ variable }) => only(variable, supposed[variable] ?? 0));
          if (admits(goal, from.state) || !this.goalLost(supposed)) return [];
          const plan = planner.plan(
            from.state,
            goal.map((one) => planner.atom(one)),
          );
          return plan ? { from, goal, supposed, distance: plan.steps } : [];
        })
        .sort((a, b) => a.distance - b.distance);
      if (!nearest) continue;
      const { from, goal, supposed } = nearest;
      const isGoal = this.#isLostAs(change, supposed);
      const route = solver.plan(solver.problem(from, isGoal), goal, from, EFFORT.peek);
      if (route) yield { routes: [route], isGoal };
    }
  }

  #isLostAs(change: readonly Access[], example: SearchState): Lead['isGoal'] {
    return (state) =>
      change.every(({ variable }) => state[variable] === example[variable]) &&
      this.goalLost(state) !== undefined;
  }

  *#timeRunningOut(sources: readonly Route[]): Generator<Lead> {
    const { solver } = this;
    for (const {
      kind,
      variables: [timer = 0],
    } of this.deadEnds.factors) {
      if (kind !== 'timer') continue;
      const values = this.deadEnds.model.possible.values[timer] ?? [];
      const start = this.deadEnds.model.start[timer];
      const ends = [values[0], values.at(-1)].filter((value) => value !== start);
      const hasRunOut = (state: SearchState): boolean => ends.includes(state[timer]);
      const isGoal = (state: SearchState): boolean => hasRunOut(state) && this.goalLost(state) !== undefined;
      const routes = spaced(sources, WAITS)
        .flatMap((from) => waiting(solver.problem(from, hasRunOut), from, values.length))
        .flatMap((route) =>
          this.goalLost(route.state) ? route : waiting(solver.problem(route, isGoal), route, LAST_TURNS),
        );
      // The first is the simplest. In the last there was least left to do, so its last turn may be the fatal one.
      yield { routes: spaced(routes, 2), isGoal };
    }
  }
}
