// A player would rather see where they are going. Before a route gropes into the dark, it fetches a light and lights
// it, if that makes the way only a little longer.
import { isLit, playerRoom } from '../../world/reach.ts';
import { admits, only } from '../rules/access.ts';
import { membersOf } from '../rules/nearby.ts';
import { answerIn } from '../rules/value-board.ts';
import { EFFORT, type Planner } from './planner.ts';
import { shortenRoute } from './shorten.ts';
import type { Solver } from './solver.ts';
import { stepsOf, type Route, type SearchState } from './stepper.ts';
import { Tasks } from './tasks.ts';

/** The further commands that it is worth, not to spend one turn in the dark. */
const WORTH_OF_LIGHT = 5;
/** Steps before the dark from which a light may be fetched. */
const LOOKING_BACK = [0, 4, Infinity];
/** The hints that are given now come from the first of the dark places, and the plan is made again if the player strays. */
const MOST_DARK_PLACES = 6;

export function byLight(solver: Solver, planner: Planner, found: Route): Route {
  const { world } = solver;
  const isDark = (state: SearchState): boolean =>
    solver.isPlaying(state) &&
    answerIn(world, state, [], (board) => isLit(board, playerRoom(board))) === false;
  const darkStepsOf = (route: Route): Route[] =>
    stepsOf(route)
      .map((step) => step.route)
      .filter(({ state }) => isDark(state));
  const costOf = (route: Route): number => route.length + WORTH_OF_LIGHT * darkStepsOf(route).length;
  const tasks = new Tasks(solver.problem(found, planner.isGoal, planner.isWorthwhile));
  const lights = membersOf(world)('lights').map(({ at, flags }) => [
    only(at.number, world.player.number),
    only(flags.lit?.number ?? 0, 1),
  ]);

  /** The route with each light fetched a little before this step, and with walks that keep out of the dark. */
  function* rivalsAt(route: Route, dark: Route): Generator<Route | undefined> {
    const steps = stepsOf(route).map((step) => step.route.last?.before ?? step.route);
    for (const from of new Set(
      LOOKING_BACK.map((back) => steps[Math.max(0, dark.length - 1 - back)] ?? route),
    )) {
      const rest = tasks.of(route, from);
      const inLight = solver.problem(
        from,
        planner.isGoal,
        (state) => planner.isWorthwhile(state) && !isDark(state),
      );
      yield new Tasks(inLight).runAll(from, rest) ?? solver.plan(inLight, [planner.goal], from, EFFORT.peek);
      for (const inHand of lights) {
        const problem = solver.problem(from, (state) => admits(inHand, state), planner.isWorthwhile);
        const lit = solver.plan(problem, inHand, from, EFFORT.peek);
        yield lit && tasks.runAll(shortenRoute(problem, lit, 'quickly', from), rest);
      }
    }
  }

  let best = found;
  for (let places = 0, after = 0; places < MOST_DARK_PLACES && !found.game; places++) {
    const dark = darkStepsOf(best).find(({ length }) => length > after);
    if (!dark) break;
    for (const rival of rivalsAt(best, dark)) if (rival && costOf(rival) < costOf(best)) best = rival;
    after = dark.length;
  }
  return best;
}
