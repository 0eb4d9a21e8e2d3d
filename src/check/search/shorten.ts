// A found path wanders. Seen as errands with walks between, it can drop some errands and reorder others.
import type { Relation } from '../rules/relations.ts';
import type { Quest } from './planner.ts';
import { isWalking, stepsOf, type State, type Trip } from './stepper.ts';

/** Rooms looked at in all, so that the result does not depend on the machine's speed. */
const MOST_WORK = 150_000;

export function shorten({ stepper, budget, isGoal, isWorthwhile }: Quest, start: State, found: Trip): Trip {
  let work = 0;

  /** Walks to the errand's room and does it. Nothing if that cannot be done. */
  function run(from: Trip, { room, command }: Relation): Trip | undefined {
    for (const trip of stepper.walks(from, isWorthwhile)) {
      budget.spend(0, 4);
      work++;
      if (trip.state[stepper.room] !== room) continue;
      const relation = stepper.actions(trip.state).find((other) => other.command === command);
      const next = relation && stepper.take(trip, relation);
      return next && (isGoal(next.state) || isWorthwhile(next.state)) ? next : undefined;
    }
    return undefined;
  }

  /** Does the errands that can still be done, and stops at the goal. */
  function runAll(from: Trip, errands: readonly Relation[]): Trip | undefined {
    let trip = from;
    for (const errand of errands) {
      trip = run(trip, errand) ?? trip;
      if (isGoal(trip.state)) return trip;
    }
    return undefined;
  }

  /** Each errand, with the trip as far as the errand before. A walk that changes more than the room is one too. */
  function errandsOf(trip: Trip): { errand: Relation; lead: Trip }[] {
    let lead: Trip = { state: start };
    let sofar = lead;
    return stepsOf(trip).flatMap(({ relation, state }) => {
      sofar = { state, last: { relation, before: sofar } };
      const isErrand = !isWalking(relation) || isGoal(state) || stepper.changesMoreThanTheRoom(relation);
      const entry = isErrand ? [{ errand: relation, lead }] : [];
      if (isErrand) lead = sofar;
      return entry;
    });
  }

  let best = found;
  let plan = errandsOf(best);
  let length = stepsOf(best).length;
  function attempt(at: number, errands: readonly Relation[]): boolean {
    const lead = plan[at]?.lead;
    const trip = lead && work < MOST_WORK ? runAll(lead, errands) : undefined;
    if (!trip) return false;
    const [steps, next] = [stepsOf(trip).length, errandsOf(trip)];
    if (steps > length || (steps === length && next.length >= plan.length)) return false;
    [best, plan, length] = [trip, next, steps];
    return true;
  }
  const errandsFrom = (at: number): Relation[] => plan.slice(at).map(({ errand }) => errand);

  attempt(0, errandsFrom(0));
  for (let was = Infinity; length < was;) {
    was = length;
    for (let at = plan.length - 2; at >= 0; at--) attempt(at, errandsFrom(at + 1));
    // Bring an errand forward to a time when the player is in its room anyway.
    for (let at = 0; at < plan.length && work < MOST_WORK; at++) {
      const passed = stepsOf(run(plan[at]?.lead ?? best, plan[at]?.errand as Relation) ?? best).slice(
        stepsOf(plan[at]?.lead ?? best).length,
      );
      const rooms = new Set(passed.map(({ relation }) => relation.room));
      for (let later = 1, rest = errandsFrom(at); later < rest.length; later++) {
        const errand = rest[later] as Relation;
        if (
          rooms.has(errand.room) &&
          !isWalking(errand) &&
          attempt(at, [errand, ...rest.toSpliced(later, 1)])
        )
          break;
      }
    }
  }
  return best;
}
