// Playing on bare values by the relations, which is far quicker than the engine and gives the same states.
import { addTo } from '../../lists.ts';
import type { Relation, Rules } from '../rules/relations.ts';
import { after } from '../rules/set-board.ts';

/** Every variable's value, and last the phase. */
export type State = Uint16Array;

export const stateFrom = (values: readonly number[]): State => Uint16Array.from([...values, 0]);
export const keyOf = (state: State): string => Reflect.apply(String.fromCharCode, undefined, state) as string;

/** A series of the player's actions, latest first, and where it leads. */
export interface Trip {
  readonly state: State;
  readonly length: number;
  readonly last?: { readonly relation: Relation; readonly before: Trip } | undefined;
}

export const standingAt = (state: State): Trip => ({ state, length: 0 });

export function stepsOf(trip: Trip): { relation: Relation; trip: Trip }[] {
  const steps = [];
  for (let at = trip; at.last; at = at.last.before) steps.push({ relation: at.last.relation, trip: at });
  return steps.reverse();
}

export function admits({ touches }: Relation, state: State): boolean {
  for (const { variable, from } of touches) if (!from.includes(state[variable] as number)) return false;
  return true;
}

export const isWalking = ({ command }: Relation): boolean => command?.verb === 'go';

export class Stepper {
  /** The variable that holds the player's room. */
  readonly room: number;
  readonly #phase: number;
  /** By phase, then room. */
  readonly #relations: Map<number, Relation[]>[];
  readonly #walks = new Map<number, Relation[]>();

  constructor({ world, relations, domains, phase }: Rules) {
    this.room = world.player.at.number;
    this.#phase = phase;
    this.#relations = (domains[phase] ?? []).map(() => new Map<number, Relation[]>());
    for (const relation of relations) {
      const byRoom = this.#relations[relation.phase];
      if (byRoom) addTo(byRoom, relation.room, relation);
      if (isWalking(relation)) addTo(this.#walks, relation.room, relation);
    }
  }

  /** What the player can do. */
  actions(state: State): Relation[] {
    return this.relationsAt(state).filter((relation) => admits(relation, state));
  }

  changesMoreThanTheRoom({ touches }: Relation): boolean {
    return touches.some(
      ({ variable, to }) => to !== undefined && variable !== this.room && variable !== this.#phase,
    );
  }

  /** The trip with one more whole turn. */
  take(before: Trip, relation: Relation): Trip {
    const state = before.state.slice();
    for (let next: Relation | undefined = relation; next;) {
      for (const touch of next.touches) state[touch.variable] = after(touch, state[touch.variable] as number);
      next =
        state[this.#phase] === 0 ? undefined : this.relationsAt(state).find((later) => admits(later, state));
    }
    return { state, length: before.length + 1, last: { relation, before } };
  }

  /** The shortest walk to each room, nearest first, beginning with no walk at all. */
  *walks(start: Trip, isAllowed: (state: State) => boolean): Generator<Trip> {
    const trips = new Map([[start.state[this.room] as number, start]]);
    for (const [room, trip] of trips) {
      yield trip;
      for (const relation of this.#walks.get(room) ?? []) {
        const next = admits(relation, trip.state) ? this.take(trip, relation) : undefined;
        const to = next?.state[this.room] as number;
        if (next && !trips.has(to) && isAllowed(next.state)) trips.set(to, next);
      }
    }
  }

  /** Those of the state's room and phase, whether or not it admits them. */
  relationsAt(state: State): readonly Relation[] {
    return this.#relations[state[this.#phase] as number]?.get(state[this.room] as number) ?? [];
  }
}
