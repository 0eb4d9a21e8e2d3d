// The puzzle states that a move closes off. The relaxed game allows all that the real one does, so a state that it
// cannot enter after the move is closed for certain. Of those, the ones that it could enter before are the move's doing.
import { activeStates } from '../../statechart/configurations.ts';
import { observationsMade } from '../proof/unreachable.ts';
import type { Solver } from '../search/solver.ts';
import type { Route, SearchState } from '../search/stepper.ts';

export function statesClosedBy({ world, rules, relaxed }: Solver, { state, last }: Route): string[] {
  if (!last) return [];
  const aheadOf = (from: SearchState): Set<string> =>
    observationsMade(rules, relaxed.possible(from), undefined, []);
  const [before, after] = [aheadOf(last.before.state), aheadOf(state)];
  return world.puzzles.flatMap((puzzle) => {
    const { chart, variable } = puzzle;
    const activeIn = (values: SearchState): number[] =>
      activeStates(chart, puzzle.valueOf(values[variable.number] ?? 0));
    const visited = [...activeIn(last.before.state), ...activeIn(state)];
    return chart.states
      .filter(({ index }) => !visited.includes(index))
      .map(({ name }) => name)
      .filter((name) => before.has(`state ${name}`) && !after.has(`state ${name}`));
  });
}
