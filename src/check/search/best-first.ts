// Finds one way to a goal. Every path is replayed before it is used, and no "no" rests on a failed search, so these
// searches are free to be incomplete.
import { addTo } from '../../util/lists.ts';

import { isPortable } from '../../world/world.ts';
import type { Strategy } from '../common/schedule.ts';
import { admits, only, type Constraint } from '../rules/access.ts';
import { timersIn } from '../rules/factors.ts';
import { type Relation } from '../rules/relations.ts';
import { stockpiled, unburdened, walksUnburdened } from './burdens.ts';
import { insist } from './luck.ts';
import type { RelaxedGame, RelaxedPlan } from './relaxed.ts';
import { endsIn, type Goal, type Route, type SearchState, type Stepper } from './stepper.ts';

export interface SearchProblem {
  readonly stepper: Stepper;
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

/** `exhausted`: there were no more states to try. `gave up`: it reached its limit first. */
export type Outcome = Route | 'exhausted' | 'gave up';

export interface Limits {
  /** States that it may store. */
  readonly most: number;
  /** For its own random choices, if it makes any. */
  readonly seed?: string;
}

/** A search for the problem's goal, which the relaxed game guides towards some constraints. */
export type Search = (
  problem: SearchProblem,
  relaxed: RelaxedGame,
  guiding: readonly Constraint[],
  start: Route,
  limits: Limits,
) => Strategy<Outcome>;

/** The route that a search finds, when it is run with no pause. */
export function routeBy(search: Strategy<Outcome>): Route | undefined {
  for (let step = search.next(); ; step = search.next())
    if (step.done) return typeof step.value === 'object' ? step.value : undefined;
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
  { stepper, isGoal, isWorthwhile, keyOf, isWorthTrying }: SearchProblem,
  start: Route,
  most: number,
): Route | undefined {
  const routes = new Map<string, Route>([[keyOf(start.state), start]]);
  if (endsIn(start, isGoal)) return start;
  for (const route of routes.values()) {
    for (const relation of stepper.relationsAt(route.state)) {
      if (isWorthTrying?.(relation) === false || !admits(relation.accesses, route.state)) continue;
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
      for (const one of ready) yield insist(stepper, one, task);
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
  const isOpen = (state: SearchState): boolean => relaxed.firstOutOfReach(state, goal) < 0;
  let [safe, lost] = [trapped.last?.before, trapped];
  while (safe && !isOpen(safe.state)) [safe, lost] = [safe.last?.before, safe];
  const room = problem.stepper.room;
  if (!safe || safe.state[room] === lost.state[room]) return undefined;
  const { state } = lost;
  const tool = things
    .filter(isPortable)
    .find(({ at }) => state[at.number] !== player.number && isOpen(state.with(at.number, player.number)));
  if (!tool) return undefined;
  const inHand = [only(tool.at.number, player.number)];
  const errand = { ...problem, isGoal: (next: SearchState) => admits(inHand, next) };
  return routeBy(new GreedySearch(errand, relaxed, inHand, safe, 0).run(STORED_FOR_A_TOOL));
}

const STORED_FOR_A_TOOL = 300;
const MOST_TRAPS = 12;
const LEAPS_AFTER_PROGRESS = 30;

/** Whose turn it is among the queues: tasks, single actions, and states much like one already tried. */
const TURNS = [0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 2] as const;

class GreedySearch {
  readonly #goal: readonly number[];
  readonly #leaps = new Queue();
  readonly #singles = new Queue();
  readonly #lookalikes = new Queue();
  readonly #expanded = new Set<string>();
  /** For each state expanded, the values of the variables that its relaxed plan depends on. */
  readonly #outlines = new Set<string>();
  readonly #putOff = new Map<string, RelaxedPlan>();
  #turn = 0;
  #stored = 0;
  /** The lowest estimate so far, and what that was when a trap was last prepared for. */
  #closest = Infinity;
  #trappedAt = Infinity;
  #leapsUntil = 0;

  constructor(
    private readonly problem: SearchProblem,
    private readonly relaxed: RelaxedGame,
    guiding: readonly Constraint[],
    private readonly start: Route,
    private traps: number,
  ) {
    this.#goal = guiding.map((one) => relaxed.atom(one));
    this.#leaps.add(0, start);
  }

  *run(most: number): Strategy<Outcome> {
    const { stepper, isGoal, isWorthwhile, isViable, keyOf } = this.problem;
    for (; this.#stored < most; this.#turn++) {
      const route = this.#next();
      if (!route || endsIn(route, isGoal)) return route ?? 'exhausted';
      const key = keyOf(route.state);
      if (this.#expanded.has(key) || !isWorthwhile(route.state) || isViable?.(route.state) === false)
        continue;
      stepper.rules.budget.spend(this.#stored, 16);
      this.#visit(route, key);
      yield;
    }
    return 'gave up';
  }

  #next(): Route | undefined {
    const queues = [this.#leaps, this.#singles, this.#lookalikes] as const;
    const due = queues[this.#turn < this.#leapsUntil ? 0 : (TURNS[this.#turn % TURNS.length] ?? 0)];
    return due.next() ?? this.#leaps.next() ?? this.#singles.next() ?? this.#lookalikes.next();
  }

  #visit(route: Route, key: string): void {
    const { state } = route;
    const plan = this.#putOff.get(key) ?? this.relaxed.plan(state, this.#goal);
    // Where the shovel lies makes no new situation if the plan has no use for the shovel.
    const outline = plan?.variables.map((variable) => `${variable}:${state[variable]}`).join() ?? '';
    if (plan && this.#outlines.has(outline) && !this.#putOff.has(key)) {
      this.#putOff.set(key, plan);
      return this.#lookalikes.add(plan.steps, route);
    }
    this.#expanded.add(key);
    this.#outlines.add(outline);
    if (plan) this.#expand(route, plan);
    else this.#prepareFor(route);
  }

  /** Only when it has come closer than ever since the last trap, and so may be held up by this one. */
  #prepareFor(trapped: Route): void {
    const isNews = this.#closest < this.#trappedAt && this.traps-- > 0 && trapped.length > this.start.length;
    const way = isNews && equipped(this.problem, this.relaxed, this.#goal, trapped);
    if (!way) return;
    this.#leaps.add(0, way);
    this.#trappedAt = this.#closest;
  }

  #expand(route: Route, plan: RelaxedPlan): void {
    const { stepper, isGoal, movesToAStep = Infinity } = this.problem;
    const offer = (queue: Queue, next: Route): void => {
      const behind = Math.floor((next.length - this.start.length) / movesToAStep);
      queue.add(endsIn(next, isGoal) ? 0 : plan.steps + behind, next);
      this.#stored++;
    };
    // Gathering goes before setting off or setting down, or things get delivered one at a time. And a lamp may run out.
    const later = ['go', 'drop', ...(timersIn(stepper.rules).length > 0 ? ['light'] : [])];
    const isParting = ({ last }: Route): number => Number(later.includes(last?.relation.command?.verb ?? ''));
    const leaps = [...taskRoutes(this.problem, route, plan)].sort((a, b) => isParting(a) - isParting(b));
    for (const next of leaps) offer(this.#leaps, next);
    if (plan.steps < this.#closest)
      [this.#closest, this.#leapsUntil] = [plan.steps, this.#turn + LEAPS_AFTER_PROGRESS];
    for (const relation of stepper.actions(route.state)) offer(this.#singles, stepper.take(route, relation));
  }
}

/**
 * Greedy best-first search, guided by the relaxed plan. It leaps from task to task, and falls back on single
 * actions, so that with states to spare it tries everything.
 */
export const bestFirst: Search = (problem, relaxed, guiding, start, { most }) =>
  new GreedySearch(problem, relaxed, guiding, start, MOST_TRAPS).run(most);
