// Which milestones cannot happen before which. Take every move in which one happens out of the relaxed game: whatever
// can then no longer happen, even there, cannot happen without it in the real game.
import { addTo, memoized } from '../../util/lists.ts';
import type { Puzzle } from '../../world/puzzle.ts';
import { OutOfBudget } from '../common/budget.ts';
import { countedEndings } from '../common/findings.ts';
import { isUnsettled, outcomeIn, type Relation } from '../rules/relations.ts';
import type { Opening } from '../search/opening.ts';
import { endingIs, type Solver } from '../search/solver.ts';
import { milestonesOf, type Milestone } from './milestones.ts';
import { Positions } from './traps.ts';

/** By milestone, the others that never happen unless it has, earlier or in the same move. */
export type Precedence = ReadonlyMap<Milestone, ReadonlySet<Milestone>>;

function movesFinder(relations: readonly Relation[]): (milestone: Milestone) => Relation[] {
  const byMark = new Map<string, Relation[]>();
  for (const relation of relations) {
    for (const observation of relation.observations) addTo(byMark, observation, relation);
    for (const { variable, to } of relation.accesses)
      if (typeof to === 'number') addTo(byMark, `${variable},${to}`, relation);
  }
  return ({ observations, values }) =>
    [...observations, ...values.map(String)].flatMap((mark) => byMark.get(mark) ?? []);
}

function closed(later: Map<Milestone, Set<Milestone>>): Precedence {
  for (const [milestone, others] of later) {
    for (const other of others) for (const further of later.get(other) ?? []) others.add(further);
    others.delete(milestone);
  }
  return later;
}

/** It has only the milestones that the relaxed game can come to without losing. */
export function precedenceIn(solver: Solver, { start, observations }: Opening): Precedence {
  const { world, relaxed, budget, lookalikes } = solver;
  const possible = relaxed.usable(start);
  if ([...observations, ...possible.flatMap((relation) => relation.observations)].some(isUnsettled))
    throw new OutOfBudget('some "always" transitions may go round in a loop');

  // One of these stands for the rest in the rules, so it would seem needed where any would do.
  const alike = new Set(lookalikes.filter((group) => group.length > 1).flat());
  const things = world.things.filter((thing) => !alike.has(thing));
  const plan = relaxed.plan(start, [relaxed.atom(endingIs(world, countedEndings(world)))])?.tasks ?? [];
  const movesOf = movesFinder(possible);
  const loses = (relation: Relation): boolean => outcomeIn(world, relation) === 'lost';
  const moves = new Map(
    milestonesOf(world, things, start, observations, plan)
      .map((milestone) => [milestone, movesOf(milestone)] as const)
      .filter(([, own]) => !own.every(loses)),
  );
  function movesWithout(milestone: Milestone): Set<Relation> {
    budget.spend(moves.size, possible.length);
    return new Set(relaxed.usable(start, new Set(moves.get(milestone))));
  }

  const later = new Map(
    [...moves.keys()].map((milestone) => {
      const left = movesWithout(milestone);
      const barred = [...moves].filter(([, own]) => !own.some((one) => left.has(one)));
      return [milestone, new Set(barred.map(([other]) => other))];
    }),
  );

  // What needs the mine needs the digging out, if without that no move after entering the mine can bring it about.
  const positionsIn = memoized((puzzle: Puzzle) => new Positions(solver.rules, puzzle, start));
  for (const [milestone, others] of later) {
    if (!milestone.puzzle) continue;
    const left = movesWithout(milestone);
    const movesLeft = memoized((one: Milestone) => moves.get(one)?.filter((move) => left.has(move)) ?? []);
    const sequels = positionsIn(milestone.puzzle).sequels(left);
    for (const [entry, beyond] of later) {
      if (others.has(entry) || (entry.kind !== 'room' && entry.puzzle !== milestone.puzzle)) continue;
      budget.spend(moves.size, beyond.size);
      const [first, canFollow] = [new Set(movesLeft(entry)), sequels(movesLeft(entry))];
      for (const other of beyond)
        if (!movesLeft(other).some((move) => first.has(move)) && !canFollow(movesLeft(other)))
          others.add(other);
    }
  }
  return closed(later);
}
