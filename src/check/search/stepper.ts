// Playing on bare values by the relations, which is far quicker than the engine and gives the same states.
import { addTo } from '../../lists.ts';
import type { Relation, Rules } from '../rules/relations.ts';
import { after } from '../rules/set-board.ts';

/** Every variable's value, and last the phase. */
export type SearchState = Uint16Array;

export const stateFrom = (values: readonly number[]): SearchState => Uint16Array.from([...values, 0]);
export const keyOf = (state: SearchState): string =>
  Reflect.apply(String.fromCharCode, undefined, state) as string;

/** A series of the player's actions, latest first, and where it leads. */
export interface Route {
  readonly state: SearchState;
  readonly length: number;
  readonly last?: { readonly relation: Relation; readonly before: Route } | undefined;
}

export const standingAt = (state: SearchState): Route => ({ state, length: 0 });

export function stepsOf(route: Route): { relation: Relation; route: Route }[] {
  const steps = [];
  for (let at = route; at.last; at = at.last.before) steps.push({ relation: at.last.relation, route: at });
  return steps.reverse();
}

export function admits({ accesses }: Relation, state: SearchState): boolean {
  for (const { variable, from } of accesses) if (!from.includes(state[variable] as number)) return false;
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
  actions(state: SearchState): Relation[] {
    return this.relationsAt(state).filter((relation) => admits(relation, state));
  }

  changesMoreThanTheRoom({ accesses }: Relation): boolean {
    return accesses.some(
      ({ variable, to }) => to !== undefined && variable !== this.room && variable !== this.#phase,
    );
  }

  /** The route with one more whole turn. */
  take(before: Route, relation: Relation): Route {
    const state = before.state.slice();
    for (let next: Relation | undefined = relation; next;) {
      for (const access of next.accesses)
        state[access.variable] = after(access, state[access.variable] as number);
      next =
        state[this.#phase] === 0 ? undefined : this.relationsAt(state).find((later) => admits(later, state));
    }
    return { state, length: before.length + 1, last: { relation, before } };
  }

  /** The shortest walk to each room, nearest first, beginning with no walk at all. */
  *walks(start: Route, isAllowed: (state: SearchState) => boolean): Generator<Route> {
    const routes = new Map([[start.state[this.room] as number, start]]);
    for (const [room, route] of routes) {
      yield route;
      for (const relation of this.#walks.get(room) ?? []) {
        const next = admits(relation, route.state) ? this.take(route, relation) : undefined;
        const to = next?.state[this.room] as number;
        if (next && !routes.has(to) && isAllowed(next.state)) routes.set(to, next);
      }
    }
  }

  /** Those of the state's room and phase, whether or not it admits them. */
  relationsAt(state: SearchState): readonly Relation[] {
    return this.#relations[state[this.#phase] as number]?.get(state[this.room] as number) ?? [];
  }
}
