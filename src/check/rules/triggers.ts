// When `always` transitions are due. Knowing that spares most runs from asking their guards, which multiplies the runs.
import { holds } from '../../puzzle/conditions.ts';
import type { Condition } from '../../schema/common.ts';
import { assume } from '../../util/errors.ts';
import { addTo } from '../../util/lists.ts';
import { SETTLE } from '../../world/puzzle-chart.ts';
import type { Puzzle } from '../../world/puzzle.ts';
import type { Budget } from '../common/budget.ts';
import { after, type Access, type Domains } from './access.ts';
import { expand } from './expand.ts';
import { merged } from './merge.ts';
import { plainly, situationOn, type Relation } from './relations.ts';
import { SetBoard, type MayUnsettle, type Source } from './set-board.ts';

/** By variable, the values with which some transition is due. */
type Trigger = ReadonlyMap<number, ReadonlySet<number>>;

interface Watch {
  /** The variables that the guards might read. */
  readonly variables: readonly number[];
  /** Nothing where to go through them all after each run would cost more than it spares. */
  readonly triggers: readonly Trigger[] | undefined;
}

/** Expansions that are looked at before they are merged, for each trigger that may be kept. */
const EXPANSIONS_TO_A_TRIGGER = 20;

/** Merged, so that to go from one way of being due to another is seen to be nothing new. */
function triggersOf(due: readonly Access[][], domains: Domains, budget: Budget): Trigger[] | undefined {
  const { mostTriggers } = budget.thresholds;
  const ways: Relation[] = [];
  for (const given of due)
    for (const accesses of expand(given, domains))
      if (ways.push(plainly(0, accesses)) > mostTriggers * EXPANSIONS_TO_A_TRIGGER) return undefined;
  const triggers = merged(ways, domains, budget).map(
    ({ accesses }) => new Map(accesses.map(({ variable, from }) => [variable, new Set(from)])),
  );
  return triggers.length > mostTriggers ? undefined : triggers;
}

function watchOf(source: Source, puzzle: Puzzle, budget: Budget): Watch {
  const own = puzzle.variable.number;
  const states = new Map<Condition | undefined, number[]>();
  for (const state of source.domains[own] ?? [])
    for (const { config } of puzzle.candidates(state, SETTLE)) addTo(states, config.guard, state);
  const board = new SetBoard(source);
  const due: Access[][] = [];
  for (const [guard, from] of states)
    board.explore([{ variable: own, from: [...new Set(from)], to: undefined }], () => {
      budget.spend(due.length);
      if ((!guard || holds(guard, situationOn(board))) && !board.isVoid)
        due.push([...board.accesses.values()]);
    });
  return {
    variables: [...new Set([own, ...board.asked])],
    triggers: triggersOf(due, source.domains, budget),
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
export function unsettlingIn(source: Source, budget: Budget): MayUnsettle {
  const { world, domains } = source;
  const watches = new Map(world.listeners(SETTLE).map((one) => [one, watchOf(source, one, budget)]));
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
