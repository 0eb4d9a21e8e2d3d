// For `/reach`: real commands that lead from a game in progress to a goal, with that game's own luck.
import type { Errand, WayFound } from '../author/reach.ts';
import { finish } from './common/schedule.ts';
import { admits, after, anyOf, only, type Constraint } from './rules/access.ts';
import { endingIn, type Relation } from './rules/relations.ts';
import { dodgingLuck } from './search/luck.ts';
import { Planner } from './search/planner.ts';
import type { Solver } from './search/solver.ts';
import { commandsOf, gameOf, searchStateOf, type Route, type SearchState } from './search/stepper.ts';

const MOST_WORK = 20_000_000;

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

export function wayFor(solver: Solver, { values, random, seed, turn, goal }: Errand): WayFound {
  const { world, rules, stepper, seeded, budget } = solver;
  const start = searchStateOf(rules, values);
  const aims = aimsFor(solver, start, goal);
  if (aims.length === 0) return solver.knows(start) && !solver.mayNeverSettle ? 'impossible' : 'unknown';
  const blank = gameOf(world, start, seed);
  const real = seeded.resume({ ...blank, random, progress: { ...blank.progress, turn } });
  for (const aim of aims) {
    const planner = new Planner(solver, aim);
    const played = (route: Route): Route | undefined =>
      route.game ? route : dodgingLuck(stepper, seeded, real, route, planner.isGoal);
    const route = finish(planner.search(start, played, real), budget, MOST_WORK / aims.length);
    if (route) return commandsOf(route);
  }
  return 'unknown';
}
