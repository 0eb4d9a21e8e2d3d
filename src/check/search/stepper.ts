// Playing on bare values by the relations, which is far quicker than the engine and gives the same states.
import { addTo, memoized } from '../../util/lists.ts';
import type { Command } from '../../world/action.ts';
import type { WorldState } from '../../world/state.ts';
import { ANY_ROOM, type Relation, type Rules } from '../rules/relations.ts';
import { admits, after, type Constraint } from '../rules/set-board.ts';
import { SuccessorIndex } from './successor-index.ts';

/** Every variable's value, and last the phase. */
export type SearchState = Uint16Array;

/** A series of the player's actions, latest first, and where it leads. */
export interface Route {
  readonly state: SearchState;
  readonly length: number;
  /** The real game at this point, if the route was played on one. */
  readonly game?: WorldState | undefined;
  readonly last?: { readonly relation: Relation; readonly before: Route } | undefined;
}

/** Whether a search has arrived. It may also look at the state one turn before, where there is one. */
export type Goal = (state: SearchState, before?: SearchState) => boolean;

export const endsIn = ({ state, last }: Route, isGoal: Goal): boolean => isGoal(state, last?.before.state);

export const standingAt = (state: SearchState): Route => ({ state, length: 0 });

export function stepsOf(route: Route): { relation: Relation; route: Route }[] {
  const steps = [];
  for (let at = route; at.last; at = at.last.before) steps.push({ relation: at.last.relation, route: at });
  return steps.reverse();
}

export const commandsOf = (route: Route): Command[] =>
  stepsOf(route).flatMap(({ relation }) => relation.command ?? []);

/** Whether it ends by doing the same thing twice, as one does that waits for time to run out. */
export const endsInWaiting = ({ last }: Route): boolean =>
  last !== undefined && last.relation === last.before.last?.relation;

interface Walk {
  readonly relation: Relation;
  readonly accesses: readonly Constraint[];
  /** The room, unless the rest of the turn moves the player on. */
  readonly to: number;
}

export class Stepper {
  /** The variable that holds the player's room. */
  readonly room: number;
  readonly #phase: number;
  /** By phase, then room. */
  readonly #relations: ((room: number) => SuccessorIndex<Relation>)[];
  /** By room. */
  readonly #walks = new Map<number, SuccessorIndex<Walk>>();
  readonly #varying: readonly number[];

  constructor(readonly rules: Rules) {
    const { world, domains, phase } = rules;
    const relations = rules.relations.filter(({ isDoubtful }) => !isDoubtful);
    this.#varying = [...world.variables.keys()].filter(
      (number) => (domains[number]?.length ?? 0) > 1 && world.variables[number]?.kind !== 'load',
    );
    this.room = world.player.at.number;
    this.#phase = phase;
    const indexOf = <Item extends Relation | Walk>(items: readonly Item[]): SuccessorIndex<Item> =>
      new SuccessorIndex(items, domains, rules.thresholds.longestUnindexed, [this.room, phase]);
    this.#relations = (domains[phase] ?? []).map((at) => {
      const byRoom = new Map<number, Relation[]>();
      for (const relation of relations.filter((one) => one.phase === at))
        for (const room of relation.room === ANY_ROOM ? (domains[this.room] ?? []) : [relation.room])
          addTo(byRoom, room, relation);
      return memoized((room: number) => indexOf(byRoom.get(room) ?? []), new Map());
    });
    const walks = new Map<number, Walk[]>();
    for (const relation of relations.filter((one) => this.isWalking(one))) {
      const { room, accesses } = relation;
      const to = accesses.find(({ variable }) => variable === this.room)?.to;
      addTo(walks, room, { relation, accesses, to: typeof to === 'number' ? to : room });
    }
    for (const [room, own] of walks) this.#walks.set(room, indexOf(own));
  }

  /** Tells states apart by some of their variables: by default, by all. */
  keys(isKept: (variable: number) => boolean = () => true): (state: SearchState) => string {
    const variables = this.#varying.filter(isKept);
    return (state) => String.fromCharCode(...variables.map((variable) => state[variable] as number));
  }

  /** What the player can do. */
  actions(state: SearchState): Relation[] {
    return this.relationsAt(state).filter((relation) => admits(relation.accesses, state));
  }

  /** A magic word or a ladder is as good as a door, if all that it does is to move the player. */
  isWalking(relation: Relation): boolean {
    const { command, accesses } = relation;
    if (!command || command.verb === 'go') return command !== undefined;
    const moves = accesses.some(({ variable, to }) => variable === this.room && to !== undefined);
    return moves && !this.changesMoreThanTheRoom(relation);
  }

  changesMoreThanTheRoom({ accesses }: Relation): boolean {
    return accesses.some(
      ({ variable, to }) => to !== undefined && variable !== this.room && variable !== this.#phase,
    );
  }

  /** The route with one more whole turn. Where chance has a say, it goes the first way. */
  take(before: Route, relation: Relation): Route {
    const state = before.state.slice();
    for (let next: Relation | undefined = relation; next;) {
      for (const access of next.accesses)
        state[access.variable] = after(access, state[access.variable] as number);
      next =
        state[this.#phase] === 0
          ? undefined
          : this.relationsAt(state).find((later) => admits(later.accesses, state));
    }
    return { state, length: before.length + 1, last: { relation, before } };
  }

  /** Those that lead out of a room, whether or not any state admits them. */
  walksFrom(room: number): readonly Walk[] {
    return this.#walks.get(room)?.items ?? [];
  }

  /** The shortest walk to each room, nearest first, beginning with no walk at all. */
  *walks(start: Route, isAllowed: (state: SearchState) => boolean): Generator<Route> {
    const routes = new Map([[start.state[this.room] as number, start]]);
    for (const [room, route] of routes) {
      yield route;
      for (const { relation, to } of this.#walks.get(room)?.candidates(route.state) ?? []) {
        if (routes.has(to) || !admits(relation.accesses, route.state)) continue;
        const next = this.take(route, relation);
        const arrival = next.state[this.room] as number;
        if (!routes.has(arrival) && isAllowed(next.state)) routes.set(arrival, next);
      }
    }
  }

  /** All that the state admits, and some others. */
  relationsAt(state: SearchState): readonly Relation[] {
    return (
      this.#relations[state[this.#phase] as number]?.(state[this.room] as number).candidates(state) ?? []
    );
  }
}

/** A game's values as the rules have them, which is with what they ignore where it began. */
export function searchStateOf({ ignored }: Rules, values: readonly number[]): SearchState {
  const state = Uint16Array.from([...values, 0]);
  for (const { at } of ignored) state[at.number] = at.start;
  return state;
}
