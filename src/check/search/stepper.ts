// Playing on bare values by the relations, which is far quicker than the engine and gives the same states.
import { addTo } from '../../util/lists.ts';
import { seedRandom } from '../../util/random.ts';
import { isSameCommand, type Command } from '../../world/action.ts';
import { countLoads } from '../../world/invariants.ts';
import { newProgress } from '../../world/progress.ts';
import { stateFrom, type WorldState } from '../../world/state.ts';
import type { World } from '../../world/world.ts';
import { admits, after, type Access, type Constraint } from '../rules/access.ts';
import { ANY_ROOM, type Relation, type Rules } from '../rules/relations.ts';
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

/** Changes the state in place. */
export function apply({ accesses }: Relation, state: SearchState): void {
  for (const access of accesses)
    if (access.to !== undefined) state[access.variable] = after(access, state[access.variable] as number);
}

const derivedIn = ({ accesses }: Relation): number => accesses.filter(({ derived }) => derived).length;

/** The likeliest way for luck to go comes first, and then what is quickest to ask. */
const inAskingOrder = (a: Relation, b: Relation): number => b.odds - a.odds || derivedIn(a) - derivedIn(b);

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
      new SuccessorIndex(items, domains, rules.budget.thresholds.longestUnindexed, [this.room, phase]);
    this.#relations = (domains[phase] ?? []).map((at) => {
      const byRoom = new Map<number, Relation[]>();
      for (const relation of relations
        .filter((one) => one.phase === at)
        .sort(at > 0 ? inAskingOrder : () => 0))
        for (const room of relation.room === ANY_ROOM ? (domains[this.room] ?? []) : [relation.room])
          addTo(byRoom, room, relation);
      const indexes: SuccessorIndex<Relation>[] = [];
      return (room) => (indexes[room] ??= indexOf(byRoom.get(room) ?? []));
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
    const values = Array<number>(variables.length);
    return (state) => {
      for (let i = 0; i < variables.length; i++) values[i] = state[variables[i] as number] as number;
      return String.fromCharCode(...values);
    };
  }

  /** What the player can do. */
  actions(state: SearchState): Relation[] {
    const candidates = this.relationsAt(state);
    this.rules.budget.spend(0, 1 + (candidates.length >> 2));
    return candidates.filter((relation) => admits(relation.accesses, state));
  }

  /** The actions that change more than the player's room. */
  tasksAt(state: SearchState): Relation[] {
    return this.actions(state).filter((relation) => this.changesMoreThanTheRoom(relation));
  }

  moveFor(state: SearchState, command: Command | undefined): Relation | undefined {
    return this.relationsAt(state).find(
      (move) => isSameCommand(move.command, command) && admits(move.accesses, state),
    );
  }

  /** An action that only lets the turn pass. */
  idleAt(state: SearchState): Relation | undefined {
    return this.relationsAt(state).find(
      (one) => !this.isWalking(one) && !this.changesMoreThanTheRoom(one) && admits(one.accesses, state),
    );
  }

  /** Whether all that it does is what `drop` or `put` usually does. */
  onlyPutsDown(relation: Relation): boolean {
    const { verb, second = '' } = relation.command ?? {};
    const place = verb === 'drop' ? relation.room : this.rules.world.placesById.get(second)?.number;
    return (verb === 'drop' || verb === 'putIn' || verb === 'putOn') && this.#onlyMoves(relation, place);
  }

  onlyTakes(relation: Relation): boolean {
    return relation.command?.verb === 'take' && this.#onlyMoves(relation, this.rules.world.player.number);
  }

  #onlyMoves({ command, accesses }: Relation, place: number | undefined): boolean {
    return accesses.every(({ variable, to }) => {
      const { kind, owner } = this.rules.world.variables[variable] ?? {};
      return (
        to === undefined ||
        !kind ||
        kind === 'load' ||
        (kind === 'place' && owner === command?.thing && to === place)
      );
    });
  }

  /** A magic word or a ladder is as good as a door, if it moves the player and nothing else. */
  isWalking(relation: Relation): boolean {
    const { command, accesses } = relation;
    if (!command || command.verb === 'go') return command !== undefined;
    const moves = accesses.some(({ variable, to }) => variable === this.room && to !== undefined);
    const { variables } = this.rules.world;
    const isCostly = ({ variable, to }: Access): boolean =>
      to !== undefined &&
      variable !== this.room &&
      ['place', 'ending'].includes(variables[variable]?.kind ?? '');
    return moves && !accesses.some(isCostly);
  }

  changesMoreThanTheRoom({ accesses }: Relation): boolean {
    return accesses.some(
      ({ variable, to }) => to !== undefined && variable !== this.room && variable !== this.#phase,
    );
  }

  /** The route with one more whole turn. Where chance has a say, it goes the likeliest way. */
  take(before: Route, relation: Relation): Route {
    const state = before.state.slice();
    for (let next: Relation | undefined = relation; next; next = this.#laterAt(state)) apply(next, state);
    this.rules.budget.spend(0, 2 + (this.#relations.length >> 2));
    return { state, length: before.length + 1, last: { relation, before } };
  }

  /** How the turn goes on, unless it is over. Some relation admits every state, so the last need not be asked. */
  #laterAt(state: SearchState): Relation | undefined {
    if (state[this.#phase] === 0) return undefined;
    const candidates = this.relationsAt(state);
    for (let i = 0; i < candidates.length - 1; i++)
      if (admits((candidates[i] as Relation).accesses, state)) return candidates[i];
    return candidates.at(-1);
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

/** A real game with these values, at its first turn. Loads are counted afresh, since the rules keep only those that they ask about. */
export function gameOf(world: World, state: SearchState, seed = ''): WorldState {
  const values = [...state.subarray(0, world.variables.length)];
  countLoads(world, values);
  return stateFrom(world, values, seedRandom(seed), newProgress(world, seed));
}
