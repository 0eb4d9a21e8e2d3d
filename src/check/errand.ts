// For `/reach`: real commands that lead from a game in progress to a goal, with that game's own luck.
import type { Errand, WayFound } from '../author/reach.ts';
import { TooLarge } from './common/budget.ts';
import { finish, inTurn, type Strategy } from './common/schedule.ts';
import { EMPTY } from './diagram/store.ts';
import { modelOf } from './proof/model.ts';
import { Proof } from './proof/proof.ts';
import { workBeforeProofs } from './proof/steps.ts';
import { admits, after, anyOf, only, type Constraint } from './rules/access.ts';
import { endingIn, type Relation } from './rules/relations.ts';
import { dodgingLuck } from './search/luck.ts';
import { Planner } from './search/planner.ts';
import type { Solver } from './search/solver.ts';
import { commandsOf, gameOf, searchStateOf, type Route, type SearchState } from './search/stepper.ts';

const MOST_WORK = 20_000_000;
const [FEW_NODES, MANY_NODES] = [200_000, 1_000_000];

const bringsAbout = ({ accesses }: Relation, { variable, from }: Constraint): boolean =>
  accesses.some(
    (one) =>
      one.variable === variable &&
      one.to !== undefined &&
      one.from.some((value) => from.includes(after(one, value))),
  );

/**
 * The goal with the game still going on, and then the goal as the game ends, as far as the relaxed game allows either.
 * That game counts nothing of a last move but its ending, so the endings guide the second.
 */
function aimsFor(solver: Solver, start: SearchState, wanted: Constraint): Constraint[] {
  const { world, rules, relaxed } = solver;
  const goal = {
    ...wanted,
    from: wanted.from.filter((one) => rules.domains[wanted.variable]?.includes(one)),
  };
  const isOpen = relaxed.firstOutOfReach(start, [relaxed.atom(goal)]) < 0;
  if (goal.variable === world.ending.number) return isOpen ? [goal] : [];

  const lastMoves = relaxed.usable(start).filter((one) => bringsAbout(one, goal));
  const endings = [...new Set(lastMoves.flatMap((one) => endingIn(world, one)?.to ?? []))];
  const guides = endings.map((ending) => [only(world.ending.number, ending)]);
  const isMet = (state: ArrayLike<number>): boolean => admits([goal], state);
  return [
    ...(isOpen ? [anyOf([[goal, only(world.ending.number, 0)]])] : []),
    ...(isOpen || guides.length > 0 ? [anyOf([[goal], ...guides], isMet)] : []),
  ];
}

/** Whether no play meets the goal, by a proof over the base and the timers, or else over all that bears on it. */
function* isOutOfReach(solver: Solver, start: SearchState, goal: Constraint): Strategy<boolean> {
  const { budget, rules } = solver;
  yield workBeforeProofs(rules);
  try {
    const model = modelOf(yield* solver.explicitRules(), start);
    const { factors } = model.influence;
    const few = factors.filter(
      ({ kind, variables }) => kind === 'timer' || variables.includes(goal.variable),
    );
    for (const [some, mostNodes] of [
      [few, FEW_NODES],
      [factors, MANY_NODES],
    ] as const) {
      yield mostNodes;
      const kept = model.influence.variablesFor(some, some === factors, [goal.variable]);
      const proof = new Proof(model, budget, { kept, mostNodes: Math.min(mostNodes, budget.maxStates) });
      if (proof.where(goal) === EMPTY) return true;
    }
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
  }
  return false;
}

export function wayFor(solver: Solver, { values, random, seed, turn, goal }: Errand): WayFound {
  const { world, rules, stepper, seeded, budget } = solver;
  const start = searchStateOf(rules, values);
  const mayDeny = solver.knows(start) && !solver.mayNeverSettle;
  const aims = aimsFor(solver, start, goal);
  if (aims.length === 0) return mayDeny ? 'impossible' : 'unknown';
  const blank = gameOf(world, start, seed);
  const real = seeded.resume({ ...blank, random, progress: { ...blank.progress, turn } });

  let found: WayFound = 'unknown';
  function* search(planner: Planner): Strategy {
    const played = (route: Route): Route | undefined =>
      route.game ? route : dodgingLuck(stepper, seeded, real, route, planner.isGoal);
    const route = yield* planner.search(start, played, real);
    if (route) found = commandsOf(route);
  }
  function* prove(): Strategy {
    if (mayDeny && (yield* isOutOfReach(solver, start, goal))) found = 'impossible';
  }
  const proving = prove();
  for (const aim of aims) {
    const strategies = [search(new Planner(solver, aim)), proving];
    finish(
      inTurn(budget, strategies, () => found !== 'unknown'),
      budget,
      MOST_WORK / aims.length,
    );
  }
  return found;
}
