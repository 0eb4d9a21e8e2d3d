// Holds each arrow of the dependency chart to every play of the real game.
import { OutOfBudget } from '../../src/check/common/budget.ts';
import { dependenciesOf } from '../../src/check/order/dependencies.ts';
import { valuesOf } from '../../src/world/state.ts';

/** Whether a milestone happened in a move, going by what the game told and by the states given. */
const happensIn = (world, { observations, values }, told, states) =>
  observations.some((observation) => told.includes(observation)) ||
  states.some((state) => values.some(([variable, value]) => valuesOf(world, state)[variable] === value));

/** The moves that play can make before any of the milestones has happened. */
function movesBefore(world, nodes, milestones) {
  const [start] = nodes.values();
  const [reached, moves] = [new Set([start]), []];
  for (const node of reached)
    for (const move of node.moves) {
      if (milestones.some((milestone) => happensIn(world, milestone, move.told, move.states))) continue;
      moves.push(move);
      reached.add(move.to);
    }
  return moves;
}

/** Where a loop of "always" cannot be ruled out, there is no chart. */
function boxesOf(world, budget) {
  try {
    return dependenciesOf(world, budget);
  } catch (error) {
    if (error instanceof OutOfBudget) return [];
    throw error;
  }
}

/** How many orderings the chart claims, and those of them that some play breaks. */
export function orderings(world, { nodes }, budget) {
  const claims = boxesOf(world, budget).flatMap(({ milestones, needs, options }) =>
    milestones.flatMap((later) =>
      [
        ...[...milestones, ...needs.flatMap((need) => need.milestones)].map((earlier) => [earlier]),
        options.map((option) => option.milestones[0]),
      ]
        .filter((earlier) => earlier.length > 0 && !earlier.includes(later))
        .map((earlier) => ({ earlier, later })),
    ),
  );
  const broken = claims.filter(({ earlier, later }) =>
    movesBefore(world, nodes, earlier).some(({ told, to }) => happensIn(world, later, told, [to.state])),
  );
  return {
    claimed: claims.length,
    wrong: broken.map(
      ({ earlier, later }) =>
        `"${later.words}" does not need "${earlier.map(({ words }) => words).join('" or "')}"`,
    ),
  };
}
