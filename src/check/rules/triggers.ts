// When `always` transitions are due. Knowing that spares most runs from asking their guards, which multiplies the runs.
import { holds } from '../../puzzle/conditions.ts';
import type { Condition } from '../../schema/common.ts';
import { assume } from '../../util/errors.ts';
import { addTo } from '../../util/lists.ts';
import { SETTLE } from '../../world/puzzle-chart.ts';
import type { Puzzle } from '../../world/puzzle.ts';
import type { World } from '../../world/world.ts';
import type { Budget } from '../common/budget.ts';
import { merged } from './merge.ts';
import { plainly, situationOn, type Relation } from './relations.ts';
import { after, SetBoard, type Access, type Domains, type MayUnsettle } from './set-board.ts';

/** By variable, the values with which some transition is due. */
type Trigger = ReadonlyMap<number, ReadonlySet<number>>;

interface Watch {
  /** The variables that the guards might read. */
  readonly variables: readonly number[];
  /** Nothing where to go through them all after each run would cost more than it spares. */
  readonly triggers: readonly Trigger[] | undefined;
}

function watchOf(world: World, domains: Domains, puzzle: Puzzle, budget: Budget): Watch {
  const own = puzzle.variable.number;
  const states = new Map<Condition | undefined, number[]>();
  for (const state of domains[own] ?? [])
    for (const { config } of puzzle.candidates(state, SETTLE)) addTo(states, config.guard, state);
  const board = new SetBoard(world, domains);
  const due: Relation[] = [];
  for (const [guard, from] of states)
    board.explore([{ variable: own, from, to: undefined }], () => {
      budget.spend(due.length);
      if ((!guard || holds(guard, situationOn(board))) && !board.isVoid)
        due.push(plainly(0, [...board.accesses.values()]));
    });
  // Merged, so that to go from one way of being due to another is seen to be nothing new.
  const triggers = merged(due, domains, budget).map(
    ({ accesses }) => new Map(accesses.map(({ variable, from }) => [variable, new Set(from)])),
  );
  return {
    variables: [...new Set([own, ...board.asked])],
    triggers: triggers.length > budget.thresholds.mostTriggers ? undefined : triggers,
  };
}

/** Whether it may hold now, though it cannot have held before the run. */
function mayBeSprung(trigger: Trigger, accesses: ReadonlyMap<number, Access>): boolean {
  let isNew = false;
  for (const [variable, due] of trigger) {
    const access = accesses.get(variable);
    if (!access) continue;
    const fitting = access.from.filter((value) => due.has(after(access, value)));
    if (fitting.length === 0) return false;
    isNew ||= fitting.some((value) => !due.has(value));
  }
  return isNew;
}

/** Every run starts from a settled world, so only what it has itself written can have unsettled a puzzle. */
export function unsettlingIn(world: World, domains: Domains, budget: Budget): MayUnsettle {
  const watches = new Map(world.listeners(SETTLE).map((one) => [one, watchOf(world, domains, one, budget)]));
  return (puzzle, accesses) => {
    const { variables, triggers } = assume(watches.get(puzzle), 'watch');
    let isWritten = false;
    for (const variable of variables) {
      const to = accesses.get(variable)?.to;
      // The triggers know nothing of a value that only passes, or that is yet to be added.
      if (typeof to === 'number' && !domains[variable]?.includes(to)) return true;
      isWritten ||= to !== undefined;
    }
    return isWritten && (triggers?.some((trigger) => mayBeSprung(trigger, accesses)) ?? true);
  };
}
