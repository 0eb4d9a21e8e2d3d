// Finding one way to a goal. A path proves itself by replay, so this may guess; it never feeds a "no".
import { addTo } from '../../lists.ts';
import type { Budget } from '../budget.ts';
import type { Relation } from '../rules/relations.ts';
import type { Guess, Relaxed } from './relaxed.ts';
import { admits, keyOf, standingAt, type State, type Stepper, type Trip } from './stepper.ts';

export interface Quest {
  readonly stepper: Stepper;
  readonly budget: Budget;
  readonly isGoal: (state: State) => boolean;
  /** False for states that need not be looked past. */
  readonly isWorthwhile: (state: State) => boolean;
}

/** Lowest rank first, and among equals the first put in. */
class Queue {
  readonly #ranks: { trips: Trip[]; next: number }[] = [];
  #lowest = 0;

  add(rank: number, trip: Trip): void {
    (this.#ranks[rank] ??= { trips: [], next: 0 }).trips.push(trip);
    this.#lowest = Math.min(this.#lowest, rank);
  }

  next(): Trip | undefined {
    for (; this.#lowest < this.#ranks.length; this.#lowest++) {
      const rank = this.#ranks[this.#lowest];
      if (rank && rank.next < rank.trips.length) return rank.trips[rank.next++];
    }
    return undefined;
  }
}

/** The shortest way, if one is found before `most` states have been stored. */
export function breadthFirst(
  { stepper, budget, isGoal, isWorthwhile }: Quest,
  start: State,
  most: number,
): Trip | undefined {
  const trips = new Map<string, Trip>([[keyOf(start), standingAt(start)]]);
  if (isGoal(start)) return standingAt(start);
  for (const trip of trips.values()) {
    for (const relation of stepper.actions(trip.state)) {
      budget.spend(trips.size, 4);
      const next = stepper.take(trip, relation);
      if (isGoal(next.state)) return next;
      const key = keyOf(next.state);
      if (trips.size >= most) return undefined;
      if (!trips.has(key) && isWorthwhile(next.state)) trips.set(key, next);
    }
  }
  return undefined;
}

const MOST_ERRANDS_TRIED = 6;

/** The nearest errands of the relaxed plan that a walk makes possible. */
function* errandTrips({ stepper, isWorthwhile }: Quest, start: Trip, { errands }: Guess): Generator<Trip> {
  const byRoom = new Map<number, Relation[]>();
  for (const errand of errands) addTo(byRoom, errand.room, errand);
  let found = 0;
  for (const trip of stepper.walks(start, isWorthwhile)) {
    const room = trip.state[stepper.room] as number;
    for (const errand of byRoom.get(room) ?? []) {
      if (!admits(errand, trip.state)) continue;
      yield stepper.take(trip, errand);
      found++;
    }
    byRoom.delete(room);
    if (found >= MOST_ERRANDS_TRIED || byRoom.size === 0) return;
  }
}

const isParting = ({ last }: Trip): boolean => ['go', 'drop'].includes(last?.relation.command?.verb ?? '');

const LEAPS_AFTER_PROGRESS = 30;

/** Whose turn it is among the queues: errands, single actions, and states much like one already tried. */
const TURNS = [0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 2] as const;

/**
 * Greedy best-first search, guided by the relaxed plan. It leaps from errand to errand, and falls back on single
 * actions, so that with states to spare it tries everything. `goal` is a list of the relaxed game's claims.
 */
export function bestFirst(
  quest: Quest,
  relaxed: Relaxed,
  goal: readonly number[],
  start: State,
  most: number,
): Trip | undefined {
  const { stepper, budget, isGoal, isWorthwhile } = quest;
  const queues = [new Queue(), new Queue(), new Queue()] as const;
  const [leaps, singles, lookalikes] = queues;
  const expanded = new Set<string>();
  const outlines = new Set<string>();
  const putOff = new Map<string, Guess>();
  let [stored, closest, leapsUntil] = [0, Infinity, 0];
  leaps.add(0, standingAt(start));

  for (let turn = 0; stored < most; turn++) {
    const trip =
      queues[turn < leapsUntil ? 0 : (TURNS[turn % TURNS.length] ?? 0)].next() ??
      leaps.next() ??
      singles.next() ??
      lookalikes.next();
    if (!trip) return undefined;
    const { state } = trip;
    const key = keyOf(state);
    if (isGoal(state)) return trip;
    if (expanded.has(key) || !isWorthwhile(state)) continue;
    budget.spend(stored, 64);
    const guess = putOff.get(key) ?? relaxed.guess(state, goal);
    // Where the shovel lies makes no new situation if the plan has no use for the shovel.
    const outline = guess?.variables.map((variable) => `${variable}:${state[variable]}`).join() ?? '';
    if (guess && outlines.has(outline) && !putOff.has(key)) {
      putOff.set(key, guess);
      lookalikes.add(guess.steps, trip);
      continue;
    }
    expanded.add(key);
    outlines.add(outline);
    if (!guess) continue;
    const offer = (queue: Queue, next: Trip): void => {
      queue.add(isGoal(next.state) ? 0 : guess.steps, next);
      stored++;
    };
    // Gathering goes before setting off or setting down, or things get delivered one at a time.
    const trips = [...errandTrips(quest, trip, guess)];
    for (const next of [...trips.filter((one) => !isParting(one)), ...trips.filter(isParting)])
      offer(leaps, next);
    if (guess.steps < closest) [closest, leapsUntil] = [guess.steps, turn + LEAPS_AFTER_PROGRESS];
    for (const relation of stepper.actions(state)) offer(singles, stepper.take(trip, relation));
  }
  return undefined;
}
