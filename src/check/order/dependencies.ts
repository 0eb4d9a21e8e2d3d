// From all that is proved about order to the few boxes and arrows that say it.
import type { World } from '../../world/world.ts';
import { namedAt } from '../causes/wording.ts';
import type { Budget } from '../common/budget.ts';
import { openingOf } from '../search/opening.ts';
import { Solver } from '../search/solver.ts';
import type { Milestone } from './milestones.ts';
import { precedenceIn, type Precedence } from './precedence.ts';

/** One box: milestones of which none can come before another. */
export interface Dependency {
  readonly milestones: readonly Milestone[];
  /** Each of them is done before this, or in the same move. None that follows from the others is listed. */
  readonly needs: readonly Dependency[];
  /** If there are any, this is no more than one of them being done. */
  readonly options: readonly Dependency[];
}

/** A `Dependency` as plain JSON, which names the others by their places in the list. */
export interface OrderBox {
  readonly milestones: readonly Pick<Milestone, 'kind' | 'words'>[];
  readonly needs: readonly number[];
  readonly options: readonly number[];
}

export const numbered = (all: readonly Dependency[]): OrderBox[] =>
  all.map(({ milestones, needs, options }) => ({
    milestones: milestones.map(({ kind, words }) => ({ kind, words })),
    needs: needs.map((one) => all.indexOf(one)),
    options: options.map((one) => all.indexOf(one)),
  }));

interface Group {
  readonly milestones: readonly Milestone[];
  readonly earlier: Set<Group>;
  readonly options: Group[];
}

function groupsOf(later: Precedence): Group[] {
  const groupOf = new Map<Milestone, Group>();
  for (const [one, others] of later) {
    if (groupOf.has(one)) continue;
    const milestones = [one, ...[...others].filter((other) => later.get(other)?.has(one))];
    const group: Group = { milestones, earlier: new Set(), options: [] };
    for (const member of milestones) groupOf.set(member, group);
  }
  for (const [one, group] of groupOf) {
    const options = one.options.flatMap((option) => groupOf.get(option) ?? []);
    if (!options.includes(group)) group.options.push(...options);
  }
  for (const [one, group] of groupOf) {
    // What waits for one way of settling a puzzle is not drawn as waiting for either.
    const isOwed = (other: Milestone): boolean =>
      group.options.some(({ milestones }) =>
        milestones.some((option) => option === other || later.get(option)?.has(other)),
      );
    for (const other of later.get(one) ?? [])
      if (groupOf.get(other) !== group && !isOwed(other)) groupOf.get(other)?.earlier.add(group);
  }
  return [...new Set(groupOf.values())];
}

/** Those just before it, among some groups. */
function nearest({ earlier }: Group, among: ReadonlySet<Group>): Group[] {
  const all = [...earlier].filter((one) => among.has(one));
  return all.filter((one) => !all.some((other) => other.earlier.has(one)));
}

const isRoom = ({ milestones }: Group): boolean => milestones.every(({ kind }) => kind === 'room');

/** The goals and what they need. A room that only takes walking is left out. */
function worthDrawing(groups: readonly Group[]): Set<Group> {
  const wanted = new Set(groups.filter(({ milestones }) => milestones.some(({ isGoal }) => isGoal)));
  for (const { earlier } of wanted) for (const one of earlier) wanted.add(one);
  return new Set(
    groups.filter((group) => wanted.has(group) && !(isRoom(group) && nearest(group, wanted).every(isRoom))),
  );
}

/** What must be done before what. Every need is proved, and one that is not listed may hold all the same. */
export function dependenciesOf(world: World, budget: Budget): Dependency[] {
  const solver = new Solver(world, budget);
  const opening = openingOf(solver.rules);
  const drawn = worthDrawing(groupsOf(precedenceIn(solver, opening)));
  const named = namedAt(world, opening.start);
  const boxes = new Map(
    [...drawn].map((group) => {
      const milestones = group.milestones.map((one) => ({ ...one, words: named(one.words) }));
      return [group, { milestones, needs: [] as Dependency[], options: [] as Dependency[] }];
    }),
  );
  const boxesOf = (groups: readonly Group[]): Dependency[] => groups.flatMap((one) => boxes.get(one) ?? []);
  for (const [group, box] of boxes) {
    box.options = boxesOf(group.options);
    if (box.options.length === 0) box.needs = boxesOf(nearest(group, drawn));
  }
  return [...boxes.values()];
}
