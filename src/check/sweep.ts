// A first look for dead ends along the walkthrough. It asks the relaxed game, which sees all features at once, and so
// finds in a moment some that take more things than any projection yet.
import { addTo } from '../lists.ts';
import type { DeadEnds } from './dead-ends.ts';
import type { Feature } from './features.ts';
import { keyOfValues, type Constraint } from './rules/set-board.ts';
import type { Relation } from './rules/relations.ts';
import { spaced, waiting } from './search/detours.ts';
import { oneWay } from './search/one-way.ts';
import type { Route, SearchState } from './search/stepper.ts';
import type { Solver } from './solver.ts';

/** Routes that seem to go wrong in one way, and a test for the states that they lead to. */
export interface Lead {
  readonly routes: readonly Route[];
  readonly isGoal: (state: SearchState) => boolean;
}

/** Steps of the walkthrough at which the timers are left to run out. */
const WAITS = 24;
/** Turns for a rule to notice that time is up, and put the lamp out. */
const LAST_TURNS = 3;

export class Sweep {
  constructor(
    private readonly solver: Solver,
    private readonly deadEnds: DeadEnds,
  ) {}

  readonly goalLost = (state: SearchState): Constraint | undefined =>
    this.solver.isPlaying(state)
      ? this.deadEnds.goals.find((goal) => this.solver.isPlainlyHopeless(state, goal))
      : undefined;

  /** Forgets one feature after another for as long as the state stays hopeless, last those that the move changed. */
  readonly featuresFor = (state: SearchState, before: SearchState): Feature[] => {
    const { world, relaxed } = this.solver;
    const goal = [relaxed.claim(this.goalLost(state) ?? this.solver.won)];
    const isChanged = ({ variables }: Feature): number =>
      Number(variables.some((one) => state[one] !== before[one]));
    const forgotten = world.variables.filter(({ kind }) => kind === 'load').map(({ number }) => number);
    const kept = this.deadEnds.model.influence.features
      .toSorted((a, b) => isChanged(a) - isChanged(b))
      .filter(({ variables }) => {
        this.solver.budget.spend(0, 64);
        const isNeeded = relaxed.guess(state, goal, [...forgotten, ...variables]) !== undefined;
        if (!isNeeded) forgotten.push(...variables);
        return isNeeded;
      });
    return kept.reverse();
  };

  *leads(sources: readonly Route[]): Generator<Lead> {
    yield* this.#lastingMoves(sources);
    yield* this.#timeRunningOut(sources);
  }

  /** Each change that can never be undone, at the first step where it loses the game. */
  *#lastingMoves(sources: readonly Route[]): Generator<Lead> {
    const { stepper, budget } = this.solver;
    const lasting = oneWay(this.deadEnds.model.possible.relations);
    const found = new Set<string>();
    for (const source of sources) {
      const byChange = new Map<string, Relation[]>();
      for (const relation of stepper.actions(source.state)) {
        const change = relation.accesses.filter((access) => lasting.has(access));
        const key = change
          .map(({ variable, to }) => `${variable}=${keyOfValues(to)}`)
          .sort()
          .join();
        if (change.length > 0 && !found.has(key)) addTo(byChange, key, relation);
      }
      for (const [key, [relation]] of byChange) {
        if (!relation) continue;
        budget.spend(0, 64);
        const route = stepper.take(source, relation);
        if (!this.goalLost(route.state) || this.goalLost(source.state)) continue;
        found.add(key);
        const changed = relation.accesses.filter((access) => lasting.has(access));
        const isGoal = (state: SearchState): boolean =>
          changed.every(({ variable }) => state[variable] === route.state[variable]) &&
          this.goalLost(state) !== undefined;
        yield { routes: [route], isGoal };
      }
    }
  }

  *#timeRunningOut(sources: readonly Route[]): Generator<Lead> {
    const { solver } = this;
    for (const {
      kind,
      variables: [timer = 0],
    } of this.deadEnds.features) {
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
