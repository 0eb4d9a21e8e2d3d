// Finds one way to a goal. Every path is replayed before it is used, and no "no" rests on a failed search, so these
// searches are free to be incomplete.
import { addTo } from '../../util/lists.ts';

import { isPortable } from '../../world/world.ts';
import type { Budget } from '../common/budget.ts';
import { timersIn } from '../rules/factors.ts';
import { only, type Relation } from '../rules/relations.ts';
import { admits } from '../rules/set-board.ts';
import { stockpiled, unburdened, walksUnburdened } from './burdens.ts';
import type { RelaxedGame, RelaxedPlan } from './relaxed.ts';
import { endsIn, type Goal, type Route, type SearchState, type Stepper } from './stepper.ts';

export interface SearchProblem {
  readonly stepper: Stepper;
  readonly budget: Budget;
  readonly isGoal: Goal;
  /** False for states that need not be looked past. */
  readonly isWorthwhile: (state: SearchState) => boolean;
  /** Of states with one key, only the first is looked past. */
  readonly keyOf: (state: SearchState) => string;
  /** A dearer test than `isWorthwhile`, made only of states that a best-first search is about to look past. */
  readonly isViable?: (state: SearchState) => boolean;
  /** So many moves made weigh as much as one still to make. With a weight, ways are shorter and less often found. */
  readonly movesToAStep?: number;
  /** Default: all. */
  readonly isWorthTrying?: (relation: Relation) => boolean;
}

/** Lowest rank first, and among equals the first put in. */
export class Queue<Item = Route> {
  readonly #ranks: { items: Item[]; next: number }[] = [];
  #lowest = 0;

  add(rank: number, item: Item): void {
    (this.#ranks[rank] ??= { items: [], next: 0 }).items.push(item);
    this.#lowest = Math.min(this.#lowest, rank);
  }

  next(): Item | undefined {
    for (; this.#lowest < this.#ranks.length; this.#lowest++) {
      const rank = this.#ranks[this.#lowest];
      if (rank && rank.next < rank.items.length) return rank.items[rank.next++];
    }
    return undefined;
  }
}

/** The shortest way, if one is found before `most` states have been stored. */
export function breadthFirst(
  { stepper, budget, isGoal, isWorthwhile, keyOf, isWorthTrying }: SearchProblem,
  start: Route,
  most: number,
): Route | undefined {
  const routes = new Map<string, Route>([[keyOf(start.state), start]]);
  if (endsIn(start, isGoal)) return start;
  for (const route of routes.values()) {
    for (const relation of stepper.relationsAt(route.state)) {
      if (isWorthTrying?.(relation) === false || !admits(relation.accesses, route.state)) continue;
      budget.spend(routes.size, 4);
      const next = stepper.take(route, relation);
      if (endsIn(next, isGoal)) return next;
      const key = keyOf(next.state);
      if (routes.size >= most) return undefined;
      if (!routes.has(key) && isWorthwhile(next.state)) routes.set(key, next);
    }
  }
  return undefined;
}

const MOST_TASKS_TRIED = 6;

/** The nearest tasks of the relaxed plan that a walk makes possible. */
function* taskRoutes(
  { stepper, isWorthwhile }: SearchProblem,
  start: Route,
  { tasks, variables }: RelaxedPlan,
): Generator<Route> {
  const byRoom = new Map<number, Relation[]>();
  for (const task of tasks) addTo(byRoom, task.room, task);
  let found = 0;
  for (const route of walksUnburdened(stepper, start, variables, isWorthwhile)) {
    const room = route.state[stepper.room] as number;
    for (const task of byRoom.get(room) ?? []) {
      const ready = unburdened(stepper, route, task, variables);
      for (const one of ready) yield stepper.take(one, task);
      if (ready.length === 0) yield* stockpiled(stepper, route, task);
      found += Math.min(1, ready.length);
    }
    byRoom.delete(room);
    if (found >= MOST_TASKS_TRIED || byRoom.size === 0) return;
  }
}

/**
 * For a route that has walked into a trap: from the last step before it, a way to fetch what would have got the player
 * out. The relaxed plan never asks for that, since there the way back stays open.
 */
function equipped(
  problem: SearchProblem,
  relaxed: RelaxedGame,
  goal: readonly number[],
  trapped: Route,
): Route | undefined {
  const { things, player } = problem.stepper.rules.world;
  let [safe, lost] = [trapped.last?.before, trapped];
  while (safe && !relaxed.plan(safe.state, goal)) [safe, lost] = [safe.last?.before, safe];
  const room = problem.stepper.room;
  if (!safe || safe.state[room] === lost.state[room]) return undefined;
  const { state } = lost;
  const tool = things
    .filter(isPortable)
    .find(
      ({ at }) =>
        state[at.number] !== player.number && relaxed.plan(state.with(at.number, player.number), goal),
    );
  if (!tool) return undefined;
  const inHand = only(tool.at.number, player.number);
  const errand = { ...problem, isGoal: (next: SearchState) => admits([inHand], next) };
  return bestFirst(errand, relaxed, [relaxed.atom(inHand)], safe, STORED_FOR_A_TOOL, 0);
}

const STORED_FOR_A_TOOL = 300;
const MOST_TRAPS = 12;
const LEAPS_AFTER_PROGRESS = 30;

/** Whose turn it is among the queues: tasks, single actions, and states much like one already tried. */
const TURNS = [0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 2] as const;

/**
 * Greedy best-first search, guided by the relaxed plan. It leaps from task to task, and falls back on single
 * actions, so that with states to spare it tries everything. `goal` is a list of the relaxed game's atoms.
 */
export function bestFirst(
  problem: SearchProblem,
  relaxed: RelaxedGame,
  goal: readonly number[],
  start: Route,
  most: number,
  traps = MOST_TRAPS,
): Route | undefined {
  const { stepper, budget, isGoal, isWorthwhile, keyOf } = problem;
  const queues = [new Queue(), new Queue(), new Queue()] as const;
  const [leaps, singles, lookalikes] = queues;
  const expanded = new Set<string>();
  const outlines = new Set<string>();
  const putOff = new Map<string, RelaxedPlan>();
  let [stored, closest, trappedAt, leapsUntil] = [0, Infinity, Infinity, 0];
  // Gathering goes before setting off or setting down, or things get delivered one at a time. And a lamp may run out.
  const later = ['go', 'drop', ...(timersIn(stepper.rules).length > 0 ? ['light'] : [])];
  const isParting = ({ last }: Route): boolean => later.includes(last?.relation.command?.verb ?? '');
  leaps.add(0, start);

  for (let turn = 0; stored < most; turn++) {
    const route =
      queues[turn < leapsUntil ? 0 : (TURNS[turn % TURNS.length] ?? 0)].next() ??
      leaps.next() ??
      singles.next() ??
      lookalikes.next();
    if (!route) return undefined;
    const { state } = route;
    const key = keyOf(state);
    if (endsIn(route, isGoal)) return route;
    if (expanded.has(key) || !isWorthwhile(state)) continue;
    budget.spend(stored, 64);
    if (problem.isViable?.(state) === false) continue;
    const plan = putOff.get(key) ?? relaxed.plan(state, goal);
    // Where the shovel lies makes no new situation if the plan has no use for the shovel.
    const outline = plan?.variables.map((variable) => `${variable}:${state[variable]}`).join() ?? '';
    if (plan && outlines.has(outline) && !putOff.has(key)) {
      putOff.set(key, plan);
      lookalikes.add(plan.steps, route);
      continue;
    }
    expanded.add(key);
    outlines.add(outline);
    if (!plan) {
      // Each time that it has come closer than ever, and so may be held up by this.
      const isNews = closest < trappedAt && traps-- > 0;
      const way = isNews && route.length > start.length && equipped(problem, relaxed, goal, route);
      if (way) leaps.add(0, way);
      if (way) trappedAt = closest;
      continue;
    }
    const offer = (queue: Queue, next: Route): void => {
      const behind = Math.floor((next.length - start.length) / (problem.movesToAStep ?? Infinity));
      queue.add(endsIn(next, isGoal) ? 0 : plan.steps + behind, next);
      stored++;
    };
    const routes = [...taskRoutes(problem, route, plan)];
    for (const next of [...routes.filter((one) => !isParting(one)), ...routes.filter(isParting)])
      offer(leaps, next);
    if (plan.steps < closest) [closest, leapsUntil] = [plan.steps, turn + LEAPS_AFTER_PROGRESS];
    for (const relation of stepper.actions(state)) offer(singles, stepper.take(route, relation));
  }
  return undefined;
}
