import { asList } from '../../util/lists.ts';
import type { Node } from '../diagram/store.ts';
import type { Proof } from '../proof/proof.ts';
import { timersIn } from '../rules/factors.ts';
import type { Relation } from '../rules/relations.ts';
import { breadthFirst, type SearchProblem } from '../search/best-first.ts';
import { waitFor } from '../search/luck.ts';
import { EFFORT } from '../search/planner.ts';
import type { Solver } from '../search/solver.ts';
import { endsIn, stepsOf, type Route, type Stepper } from '../search/stepper.ts';

// Finding a way into a set of a proof's states. The walkthrough gets everywhere, so most ways branch off from it.

export interface Target {
  readonly proof: Proof;
  readonly set: Node;
  readonly isGoal: SearchProblem['isGoal'];
  readonly isWorthwhile: SearchProblem['isWorthwhile'];
}

/** States that a breadth-first search may store: from the start, from each step of the walkthrough, and at last. */
const STORED = { fromStart: 1500, detour: 120, lastResort: 30_000, lastPlan: 300_000 };
/** Steps of the walkthroughs from which a way is planned, and from which luck is waited for with each seed. */
const STEPS = { planned: 10, lucky: 4 };
const SEEDS = 12;
const LONGEST_WAIT_FOR_LUCK = 60;

/** So many of them, evenly spaced, with the first and the last. */
export const spaced = <T>(items: readonly T[], count: number): T[] =>
  items.filter(
    (_, i) =>
      items.length <= count ||
      Math.floor((i * (count - 1)) / (items.length - 1)) >
        Math.floor(((i - 1) * (count - 1)) / (items.length - 1)),
  );

/** The route on which letting at most so many turns pass comes to the goal, if it does. */
function waiting({ stepper, isGoal, isWorthwhile }: SearchProblem, from: Route, turns: number): Route[] {
  const route = waitFor(stepper, from, (next) => endsIn(next, isGoal) || !isWorthwhile(next.state), turns);
  return route && endsIn(route, isGoal) ? [route] : [];
}

/** Counts a state as new the first few times that it is met, since other draws are then still to come. */
function forgetfulKeys(stepper: Stepper): SearchProblem['keyOf'] {
  const keyOf = stepper.keys();
  const visits = new Map<string, number>();
  return (state) => {
    const key = keyOf(state);
    visits.set(key, Math.min((visits.get(key) ?? 0) + 1, 6));
    return `${key}${visits.get(key)}`;
  };
}

/** Routes into the target, the cheapest to find first. `sources` are the steps of the walkthrough, from the start. */
export function* routesInto(
  solver: Solver,
  { proof, set, isGoal, isWorthwhile }: Target,
  sources: readonly Route[],
): Generator<Route> {
  const { world, budget, rules } = solver;
  const kept = new Set(proof.levels.variables);
  const worth = new Map<Relation, boolean>();
  function isWorthTrying(relation: Relation): boolean {
    const changes = (): number[] =>
      relation.accesses
        .filter(({ variable, to }) => to !== undefined && variable !== rules.phase)
        .map(({ variable }) => variable);
    if (!worth.has(relation))
      worth.set(
        relation,
        changes().length === 0 ||
          changes().some((variable) => kept.has(variable) && world.variables[variable]?.kind !== 'load'),
      );
    return worth.get(relation) === true;
  }
  const timers = timersIn(rules).filter(({ number }) => kept.has(number));
  const keyOf = solver.stepper.keys(
    (variable) => kept.has(variable) && !timers.some(({ number }) => number === variable),
  );
  const problemAt = (from: Route): SearchProblem => solver.problem(from, isGoal, isWorthwhile);
  const nearby = (from: Route, most: number): Route[] =>
    asList(
      breadthFirst({ ...problemAt(from), keyOf, isWorthTrying }, from, Math.min(most, budget.maxStates)),
    ).slice();

  const planned = (from: Route, most: number): readonly Route[] =>
    asList(solver.plan(problemAt(from), proof.wayInto(set, from.state), from, most));
  const shortestFirst = (routes: Route[]): Route[] => routes.sort((a, b) => a.length - b.length);

  const [start] = sources;
  if (!start) return;
  const longest = Math.max(0, ...timers.map(({ size }) => size));
  yield* nearby(start, STORED.fromStart);
  yield* shortestFirst(sources.flatMap((from) => nearby(from, STORED.detour)));
  // The later that time runs out, the less there was left to do, and the likelier that this is the moment of harm.
  for (const from of longest > 0 ? sources.toReversed() : []) yield* waiting(problemAt(from), from, longest);
  for (const from of spaced(sources, STEPS.planned)) yield* planned(from, EFFORT.glance);

  const isLucky =
    solver.hasChance &&
    rules.relations.some(
      ({ isChance, accesses }) =>
        isChance &&
        accesses.some(
          ({ variable, to }) => to !== undefined && variable !== rules.phase && kept.has(variable),
        ),
    );
  const relations = stepsOf(sources.at(-1) ?? start).map(({ relation }) => relation);
  for (let seed = 1; isLucky && seed <= SEEDS; seed++) {
    const whole = solver.seeded.play(String(seed), relations, (state) => !isWorthwhile(state));
    const steps = spaced(
      [solver.seeded.start(String(seed)), ...stepsOf(whole).map(({ route }) => route)],
      STEPS.lucky,
    );
    for (const from of steps)
      yield* [...waiting(problemAt(from), from, LONGEST_WAIT_FOR_LUCK), ...nearby(from, STORED.detour)];
  }
  if (!proof.hasEveryVariable) return;
  yield* asList(breadthFirst(problemAt(start), start, Math.min(STORED.lastResort, budget.maxStates)));
  yield* planned(start, STORED.lastPlan);
  for (let seed = 1; isLucky && seed <= SEEDS; seed++) {
    const from = solver.seeded.start(String(seed));
    yield* asList(
      breadthFirst(
        { ...problemAt(from), keyOf: forgetfulKeys(solver.seeded) },
        from,
        Math.min(STORED.fromStart, budget.maxStates),
      ),
    );
  }
}
