// Finding one way to a goal. A path proves itself by replay, so this may guess; it never feeds a "no".
import { addTo } from '../../lists.ts';

import type { Budget } from '../budget.ts';
import type { Relation } from '../rules/relations.ts';
import { admits } from '../rules/set-board.ts';
import type { Guess, Relaxed } from './relaxed.ts';
import type { Route, SearchState, Stepper } from './stepper.ts';

export interface SearchProblem {
  readonly stepper: Stepper;
  readonly budget: Budget;
  readonly isGoal: (state: SearchState) => boolean;
  /** False for states that need not be looked past. */
  readonly isWorthwhile: (state: SearchState) => boolean;
  /** Of states with one key, only the first is looked past. */
  readonly keyOf: (state: SearchState) => string;
  /** Default: all. */
  readonly isWorthTrying?: (relation: Relation) => boolean;
}

/** Lowest rank first, and among equals the first put in. */
class Queue {
  readonly #ranks: { routes: Route[]; next: number }[] = [];
  #lowest = 0;

  add(rank: number, route: Route): void {
    (this.#ranks[rank] ??= { routes: [], next: 0 }).routes.push(route);
    this.#lowest = Math.min(this.#lowest, rank);
  }

  next(): Route | undefined {
    for (; this.#lowest < this.#ranks.length; this.#lowest++) {
      const rank = this.#ranks[this.#lowest];
      if (rank && rank.next < rank.routes.length) return rank.routes[rank.next++];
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
  if (isGoal(start.state)) return start;
  for (const route of routes.values()) {
    for (const relation of stepper.relationsAt(route.state)) {
      if (isWorthTrying?.(relation) === false || !admits(relation.accesses, route.state)) continue;
      budget.spend(routes.size, 4);
      const next = stepper.take(route, relation);
      if (isGoal(next.state)) return next;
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
  { tasks }: Guess,
): Generator<Route> {
  const byRoom = new Map<number, Relation[]>();
  for (const task of tasks) addTo(byRoom, task.room, task);
  let found = 0;
  for (const route of stepper.walks(start, isWorthwhile)) {
    const room = route.state[stepper.room] as number;
    for (const task of byRoom.get(room) ?? []) {
      if (!admits(task.accesses, route.state)) continue;
      yield stepper.take(route, task);
      found++;
    }
    byRoom.delete(room);
    if (found >= MOST_TASKS_TRIED || byRoom.size === 0) return;
  }
}

const isParting = ({ last }: Route): boolean => ['go', 'drop'].includes(last?.relation.command?.verb ?? '');

const LEAPS_AFTER_PROGRESS = 30;

/** Whose turn it is among the queues: tasks, single actions, and states much like one already tried. */
const TURNS = [0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 2] as const;

/**
 * Greedy best-first search, guided by the relaxed plan. It leaps from task to task, and falls back on single
 * actions, so that with states to spare it tries everything. `goal` is a list of the relaxed game's claims.
 */
export function bestFirst(
  problem: SearchProblem,
  relaxed: Relaxed,
  goal: readonly number[],
  start: Route,
  most: number,
): Route | undefined {
  const { stepper, budget, isGoal, isWorthwhile, keyOf } = problem;
  const queues = [new Queue(), new Queue(), new Queue()] as const;
  const [leaps, singles, lookalikes] = queues;
  const expanded = new Set<string>();
  const outlines = new Set<string>();
  const putOff = new Map<string, Guess>();
  let [stored, closest, leapsUntil] = [0, Infinity, 0];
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
    if (isGoal(state)) return route;
    if (expanded.has(key) || !isWorthwhile(state)) continue;
    budget.spend(stored, 64);
    const guess = putOff.get(key) ?? relaxed.guess(state, goal);
    // Where the shovel lies makes no new situation if the plan has no use for the shovel.
    const outline = guess?.variables.map((variable) => `${variable}:${state[variable]}`).join() ?? '';
    if (guess && outlines.has(outline) && !putOff.has(key)) {
      putOff.set(key, guess);
      lookalikes.add(guess.steps, route);
      continue;
    }
    expanded.add(key);
    outlines.add(outline);
    if (!guess) continue;
    const offer = (queue: Queue, next: Route): void => {
      queue.add(isGoal(next.state) ? 0 : guess.steps, next);
      stored++;
    };
    // Gathering goes before setting off or setting down, or things get delivered one at a time.
    const routes = [...taskRoutes(problem, route, guess)];
    for (const next of [...routes.filter((one) => !isParting(one)), ...routes.filter(isParting)])
      offer(leaps, next);
    if (guess.steps < closest) [closest, leapsUntil] = [guess.steps, turn + LEAPS_AFTER_PROGRESS];
    for (const relation of stepper.actions(state)) offer(singles, stepper.take(route, relation));
  }
  return undefined;
}
