// The delete relaxation of classical planning: the same game, except that a variable keeps every value that it has
// ever had. Each value of each variable is an atom, and each relation an operator that needs some atoms and gives
// others. What cannot happen even then cannot happen at all. What a win takes even then is the relaxed plan, whose
// length estimates the real distance (the FF heuristic).
//
// Example: the key is both "in the Hall" and "in hand" once it has been taken. So the relaxed game sees that the door
// needs the key, but not that dropping the key down the well loses it. From a state with the key in the well, it does.
import {
  after,
  keyOfValues,
  type Access,
  type Case,
  type Constraint,
  type Derived,
  type Domains,
  type Values,
} from '../rules/access.ts';
import { ANY_ROOM, endingIn, type Relation, type Rules } from '../rules/relations.ts';
import { Operators, UNREACHED, type Operator } from './operators.ts';
import type { SearchState } from './stepper.ts';
import { transientIn } from './transient.ts';

/** What the relaxed game allows from a start: all that can really happen, and some that cannot. */
export interface Possible {
  readonly values: Domains;
  readonly relations: readonly Relation[];
  /** Every variable, the soonest to change first. */
  readonly order: readonly number[];
}

export interface RelaxedPlan {
  readonly steps: number;
  /** The player's actions in the relaxed plan, other than those that only walk somewhere. */
  readonly tasks: readonly Relation[];
  /** The variables that the relaxed plan depends on. */
  readonly variables: readonly number[];
  /** Those of them that it leaves to people or the tick to change. */
  readonly awaited: readonly number[];
  /** The rooms in which the player must be for that, or `ANY_ROOM`. */
  readonly waitingRooms: readonly number[];
}

/** Its atoms are values of variables, or are made up below. */
interface PricedOperator extends Operator {
  readonly cost: 0 | 1;
  readonly relation?: Relation;
}

export class RelaxedGame {
  readonly #offsets: number[] = [];
  /** By atom. -1 for a made-up one that is about no variable's value. */
  readonly #variableOf: number[] = [];
  readonly #madeUp = new Map<string, number>();
  readonly #operators: PricedOperator[] = [];
  /** It holds in every state. */
  readonly #always: number;
  /** A transient value also has an atom for each room, which says that the player is there while it lasts. */
  readonly #transient: ReadonlyMap<number, Values>;
  /** Made again whenever an atom has been added. */
  #arranged: Operators | undefined;
  /** By atom, the operator that first gave it. */
  #givers: Int32Array = new Int32Array(0);

  constructor(private readonly rules: Rules) {
    for (const [variable, values] of rules.domains.entries()) {
      this.#offsets.push(this.#variableOf.length);
      for (let value = 0; value <= (values.at(-1) ?? 0); value++) this.#newAtom(variable);
    }
    this.#always = this.#newAtom(-1);
    this.#transient = transientIn(rules);
    for (const relation of rules.relations) {
      rules.budget.spend(this.#operators.length, 4);
      const needs = relation.accesses
        .filter((access) => access.from !== rules.domains[access.variable])
        .flatMap((access) => [
          this.atom(access),
          ...this.#inRoom(access.variable, access.from, relation.room),
        ]);
      const changes = relation.accesses.filter(({ to }) => to !== undefined);
      const ending = endingIn(rules.world, relation);
      // Falling off the bridge is no way to get onto it.
      const gives = (ending ? [ending] : changes).map((access) => this.#result(access));
      if (!ending && this.#transient.size > 0) gives.push(...this.#transientResults(relation));
      this.#operators.push({
        needs,
        gives,
        family: relation.room,
        cost: relation.phase === 0 ? 1 : 0,
        relation,
      });
    }
  }

  /** The atom that a variable has one of some values. */
  atom({ variable, from, derived }: Constraint): number {
    if (derived) return derived.cases ? this.#derivedAtom(derived, derived.cases, from) : this.#always;
    if (from.length === 1) return this.#valueAtom(variable, from[0] ?? 0);
    return this.#makeUp(`${variable} in ${keyOfValues(from)}`, variable, (atom) => {
      for (const value of from)
        this.#operators.push({ needs: [this.#valueAtom(variable, value)], gives: [atom], cost: 0 });
    });
  }

  possible(start: SearchState): Possible {
    const reached = this.#spread(start, undefined);
    const relations = this.#used();
    const held = this.rules.domains.map((domain, variable) =>
      domain.filter((value) => this.#givers[this.#valueAtom(variable, value)] !== UNREACHED),
    );
    // A game's last move leaves values that lead nowhere, but that states have all the same.
    const values = held.map((some) => new Set(some));
    for (const access of relations
      .filter((relation) => endingIn(this.rules.world, relation))
      .flatMap(({ accesses }) => accesses)) {
      for (const value of access.from)
        if (held[access.variable]?.includes(value)) values[access.variable]?.add(after(access, value));
    }
    const changed = reached.slice(start.length + 1).filter((atom) => atom < (this.#offsets.at(-1) ?? 0));
    const order = [...new Set([...changed.map((atom) => this.#variableOf[atom] ?? 0), ...values.keys()])];
    return { values: values.map((some) => [...some].sort((a, b) => a - b)), relations, order };
  }

  /** The relations that could ever be taken, if those that are `barred` never were. */
  usable(start: SearchState, barred?: ReadonlySet<Relation>): Relation[] {
    this.#spread(start, undefined, barred);
    return this.#used().filter((relation) => !barred?.has(relation));
  }

  /** Nothing if the goal, a list of atoms, is out of reach for certain. */
  plan(start: SearchState, goal: readonly number[]): RelaxedPlan | undefined {
    if (this.firstOutOfReach(start, goal) >= 0) return undefined;
    const room = this.rules.world.player.at.number;
    const needed = new Set(goal);
    const used = new Set<PricedOperator>();
    const tasks = new Set<Relation>();
    const variables = new Set<number>();
    const awaited = new Set<number>();
    const waitingRooms = new Set<number>();
    for (const atom of needed) {
      const operator = this.#operators[this.#givers[atom] as number];
      const variable = this.#variableOf[atom] as number;
      if (variable >= 0) variables.add(variable);
      if (!operator) continue;
      const { relation } = operator;
      const isTelling = relation && variable !== this.rules.phase;
      if (isTelling && relation.phase === 0 && variable !== room) tasks.add(relation);
      if (isTelling && relation.phase > 0) {
        waitingRooms.add(relation.room);
        for (const { variable: one, to } of relation.accesses) if (to !== undefined) awaited.add(one);
      }
      used.add(operator);
      for (const need of operator.needs) needed.add(need);
    }
    let steps = 0;
    for (const { cost } of used) steps += cost;
    return {
      steps,
      tasks: [...tasks],
      variables: [...variables].sort((a, b) => a - b),
      awaited: [...awaited],
      waitingRooms: [...waitingRooms],
    };
  }

  /** For each atom, false if it is out of reach for certain. */
  inReach(start: SearchState, atoms: readonly number[]): boolean[] {
    this.#spread(start, atoms);
    return atoms.map((atom) => this.#givers[atom] !== UNREACHED);
  }

  /** The index of the first of some atoms that is out of reach for certain, or -1. The `forgotten` variables start with every value. */
  firstOutOfReach(start: SearchState, atoms: readonly number[], forgotten: readonly number[] = []): number {
    this.#spread(start, atoms, undefined, forgotten);
    return atoms.findIndex((atom) => this.#givers[atom] === UNREACHED);
  }

  #used(): Relation[] {
    return this.#operators.flatMap(({ relation, needs }) =>
      relation && needs.every((atom) => this.#givers[atom] !== UNREACHED) ? relation : [],
    );
  }

  /** Makes true, breadth first, all that can be, or enough for the goal. Returns the atoms in that order. */
  #spread(
    start: SearchState,
    goal: readonly number[] | undefined,
    barred?: ReadonlySet<Relation>,
    forgotten: readonly number[] = [],
  ): number[] {
    const reached = Array.from(start, (value, variable) => this.#valueAtom(variable, value));
    reached.push(this.#always);
    for (const variable of forgotten)
      for (const value of this.rules.domains[variable] ?? [])
        if (value !== start[variable]) reached.push(this.#valueAtom(variable, value));
    for (const [variable, values] of this.#transient)
      for (const value of values.filter((one) => one === start[variable] || forgotten.includes(variable)))
        for (const { number } of this.rules.world.rooms)
          reached.push(...this.#inRoom(variable, [value], number));
    const isBarred = (index: number): boolean =>
      barred?.has(this.#operators[index]?.relation as Relation) === true;
    this.#arranged ??= new Operators(this.#operators, this.#variableOf.length);
    this.#arranged.spread(reached, goal, barred && isBarred);
    this.#givers = this.#arranged.givers;
    this.rules.budget.spend(0, 4 + (this.#operators.length >> 6) + (reached.length >> 3));
    return reached;
  }

  /** The atom for a transient value in a room. None unless those are what is given. */
  #inRoom(variable: number, [value = 0, ...others]: Values, room: number): number[] {
    if (others.length > 0 || room === ANY_ROOM || !this.#transient.get(variable)?.includes(value)) return [];
    return [this.#makeUp(`${variable}=${value} in room ${room}`, -1, () => undefined)];
  }

  /** Of the room in which the relation leaves the player. One that moves them in mid-turn takes every such value along. */
  #transientResults({ phase, room, accesses }: Relation): number[] {
    const { player, rooms } = this.rules.world;
    const { to: arrival = room } = accesses.find(({ variable }) => variable === player.at.number) ?? {};
    const arrivals = arrival === ANY_ROOM ? rooms.map(({ number }) => number) : [arrival as number];
    const inArrivals = (variable: number, value: number): number[] =>
      arrivals.flatMap((one) => this.#inRoom(variable, [value], one));
    if (phase > 0 && arrival !== room)
      this.#makeUp(`moved from ${room} to ${String(arrival)}`, -1, () => {
        for (const [variable, values] of this.#transient)
          for (const value of values) {
            const needs = [this.#valueAtom(variable, value), ...this.#inRoom(variable, [value], room)];
            this.#operators.push({ needs, gives: inArrivals(variable, value), cost: 0 });
          }
      });
    return accesses.flatMap(({ variable, to }) => (typeof to === 'number' ? inArrivals(variable, to) : []));
  }

  /** Each case of a derived variable is an operator that costs nothing. */
  #derivedAtom({ number }: Derived, cases: readonly Case[], values: Values): number {
    return this.#makeUp(`${number} is ${values.join()}`, -1, (atom) => {
      for (const { value, constraints } of cases) {
        if (!values.includes(value)) continue;
        const needs = constraints.length > 0 ? constraints.map((one) => this.atom(one)) : [this.#always];
        this.#operators.push({ needs, gives: [atom], cost: 0 });
      }
    });
  }

  /** For a sum, the atom that it can be done, from which each value leads on to the next. */
  #result(access: Access): number {
    const { variable, from, to } = access;
    if (typeof to === 'number') return this.#valueAtom(variable, to);
    return this.#makeUp(`${variable} from ${keyOfValues(from)} to ${keyOfValues(to)}`, -1, (atom) => {
      for (const value of from) {
        this.#operators.push({
          needs: [atom, this.#valueAtom(variable, value)],
          gives: [this.#valueAtom(variable, after(access, value))],
          cost: 1,
        });
      }
    });
  }

  #valueAtom(variable: number, value: number): number {
    return (this.#offsets[variable] as number) + value;
  }

  #newAtom(variable: number): number {
    this.#arranged = undefined;
    return this.#variableOf.push(variable) - 1;
  }

  #makeUp(key: string, variable: number, define: (atom: number) => void): number {
    let atom = this.#madeUp.get(key);
    if (atom === undefined) {
      this.#madeUp.set(key, (atom = this.#newAtom(variable)));
      define(atom);
    }
    return atom;
  }
}
