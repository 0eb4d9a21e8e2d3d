// Looking for a win that a real game, with some seed, will play.
import { breadthFirst, type SearchProblem } from './planner.ts';
import { withLuck, type Played } from './replay.ts';
import { forgetfulKeys } from './seeded.ts';
import { EFFORT, type Solver } from './solver.ts';
import { standingAt, type Route, type SearchState } from './stepper.ts';

/** `again` follows news of dead ends to keep out of, `longer` has more room, and `harder` is the last try. */
export type Persistence = 'first' | 'again' | 'longer' | 'harder';

const SEEDS_PLANNED_FOR = 8;

/** Plans against the real game. The relaxed plan knows nothing of what people may bring, so a plain search follows. */
function winWithSeed(
  solver: Solver,
  seed: string,
  isWorthwhile: SearchProblem['isWorthwhile'],
): Route | undefined {
  const start = solver.seeded.start(seed);
  const problem = {
    ...solver.problem(start, solver.isWon, isWorthwhile),
    keyOf: forgetfulKeys(solver.seeded),
  };
  return (
    solver.findWin(start, EFFORT.glance, isWorthwhile) ??
    solver.findWin(start, EFFORT.glance * 3, isWorthwhile) ??
    breadthFirst(problem, start, Math.min(EFFORT.glance / 3, solver.budget.maxStates))
  );
}

/** `isAssured` where the whole proof is what keeps the search out of dead ends. */
export function searchForWin(
  solver: Solver,
  start: SearchState,
  how: Persistence,
  isWorthwhile: SearchProblem['isWorthwhile'] = () => true,
  isAssured = false,
): Played | undefined {
  const isBrief = how === 'first' || how === 'again';
  const effort = isAssured ? EFFORT.assured : isBrief ? EFFORT.first : EFFORT.hopeful;
  const within = (most: number): Route | undefined => solver.findWin(standingAt(start), most, isWorthwhile);
  const found =
    (how === 'longer' ? undefined : within(solver.budget.thresholds.statesBeforeStages)) ?? within(effort);
  let played = found && withLuck(solver, solver.polishWin(standingAt(start), found), solver.isWon);
  // Where people will not stand still for the plan, or it needs their help, plan around what they really do.
  const mayNeedLuck = solver.hasChance && (found !== undefined || how === 'again' || how === 'harder');
  for (let seed = 1; !played && mayNeedLuck && seed <= SEEDS_PLANNED_FOR; seed++) {
    const route = winWithSeed(solver, String(seed), isWorthwhile);
    played = route && { route, seed: String(seed) };
  }
  return played;
}
