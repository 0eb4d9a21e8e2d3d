import { Errands, type Errand } from './errands.ts';
import type { Quest } from './planner.ts';
import { standingAt, stepsOf, type State, type Trip } from './stepper.ts';

/** Counted in rooms looked at, so that the result does not depend on the machine's speed. */
const MOST_WORK = 150_000;

/** A found path wanders. This drops the errands that it can do without, and brings others forward. */
export function shorten(quest: Quest, found: Trip, how: 'quickly' | 'thoroughly' = 'quickly'): Trip {
  const errands = new Errands(quest);
  let best = found;
  let plan = errands.of(best);

  /** Keeps the path up to one errand, and tries these in place of the rest. */
  function attempt(at: number, rest: readonly Errand[]): boolean {
    const lead = plan[at]?.lead;
    const trip = lead && errands.work < MOST_WORK ? errands.runAll(lead, rest) : undefined;
    if (!trip) return false;
    const [saved, next] = [best.length - trip.length, errands.of(trip)];
    if (saved < 0 || (saved === 0 && next.length >= plan.length)) return false;
    [best, plan] = [trip, next];
    return true;
  }

  /** Tries picking a thing up now and leaving it by a later errand, where it will be nearer to hand when wanted. */
  function stage(at: number, rest: readonly Errand[], later: number): boolean {
    const take = rest[later];
    if (how === 'quickly' || take?.command?.verb !== 'take') return false;
    const command = { ...take.command, verb: 'drop' };
    return rest
      .slice(0, later)
      .some(
        ({ room }, i) =>
          room !== rest[i - 1]?.room &&
          attempt(at, [take, ...rest.toSpliced(i, 0, { ...take, command, room })]),
      );
  }

  /** Tries doing a later errand now, if the walk to this one passes through its room anyway. */
  function bringForward(at: number): void {
    const rest = plan.slice(at);
    const walk = stepsOf(rest[1]?.lead ?? best).slice(rest[0]?.lead.length);
    const rooms = new Set(walk.map(({ relation }) => relation.room));
    for (const [later, errand] of rest.entries()) {
      if (later === 0 || !rooms.has(errand.room) || errand.command?.verb === 'go') continue;
      if (attempt(at, [errand, ...rest.toSpliced(later, 1)]) || stage(at, rest, later)) return;
    }
  }

  attempt(0, plan);
  for (let was = Infinity; best.length < was;) {
    was = best.length;
    for (let at = plan.length - 2; at >= 0; at--) attempt(at, plan.slice(at + 1));
    for (let at = 0; at < plan.length && errands.work < MOST_WORK; at++) bringForward(at);
  }
  return best;
}

/** The shortest way to finish an earlier path's errands from a state that has strayed from it, if they still serve. */
export function resume(quest: Quest, earlier: Trip, state: State): Trip | undefined {
  const errands = new Errands(quest);
  const plan = errands.of(earlier);
  let best: Trip | undefined;
  for (let at = 0; at < plan.length && errands.work < MOST_WORK; at++) {
    const trip = errands.runAll(standingAt(state), plan.slice(at));
    if (trip && (!best || trip.length < best.length)) best = trip;
  }
  return best;
}
