// A path seen as errands with walks between. The walks can be found afresh, so errands can be dropped or reordered.
import type { Command } from '../../actions/verb.ts';
import type { Quest } from './planner.ts';
import { admits, isWalking, stepsOf, type Trip } from './stepper.ts';

export interface Errand {
  readonly command: Command | undefined;
  readonly room: number;
  /** The path as far as the errand before. */
  readonly lead: Trip;
}

const isSame = (a: Command | undefined, b: Command | undefined): boolean =>
  a?.thing === b?.thing &&
  a?.verb === b?.verb &&
  a?.second === b?.second &&
  a?.direction === b?.direction &&
  a?.topic === b?.topic;

export class Errands {
  /** Rooms looked at so far. */
  work = 0;

  constructor(private readonly quest: Quest) {}

  /** A walk is an errand too if it changes more than the room, or ends the path. */
  of(path: Trip): Errand[] {
    const steps = stepsOf(path);
    const errands: Errand[] = [];
    let lead = steps[0]?.trip.last?.before ?? path;
    for (const { relation, trip } of steps) {
      if (isWalking(relation) && trip !== path && !this.quest.stepper.changesMoreThanTheRoom(relation))
        continue;
      errands.push({ command: relation.command, room: relation.room, lead });
      lead = trip;
    }
    return errands;
  }

  /** Walks to the errand's room, or to wherever its thing now lies, and gives its command. Nothing if it cannot. */
  run(from: Trip, { command, room }: Errand): Trip | undefined {
    const { stepper, budget, isGoal, isWorthwhile } = this.quest;
    const isFetching = command?.verb === 'take';
    for (const trip of stepper.walks(from, isWorthwhile)) {
      budget.spend(0, 4);
      this.work++;
      if (!isFetching && trip.state[stepper.room] !== room) continue;
      const relation = stepper
        .relationsAt(trip.state)
        .find((other) => isSame(other.command, command) && admits(other, trip.state));
      if (!relation && isFetching) continue;
      const next = relation && stepper.take(trip, relation);
      return next && (isGoal(next.state) || isWorthwhile(next.state)) ? next : undefined;
    }
    return undefined;
  }

  /** Does those that can still be done, and stops at the goal. Nothing if it is not reached. */
  runAll(from: Trip, errands: readonly Errand[]): Trip | undefined {
    let trip = from;
    for (const errand of errands) {
      trip = this.run(trip, errand) ?? trip;
      if (this.quest.isGoal(trip.state)) return trip;
    }
    return undefined;
  }
}
