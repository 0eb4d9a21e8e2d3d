// The delete relaxation of classical planning: the same game, except that a variable keeps every value that it has
// ever had. Each value of each variable is an atom, and each relation an operator that needs some atoms and gives
// others. What cannot happen even then cannot happen at all. What a win takes even then is the relaxed plan, whose
// length estimates the real distance (the FF heuristic).
//
// Example: the key is both "in the Hall" and "in hand" once it has been taken. So the relaxed game sees that the door
// needs the key, but not that dropping the key down the well loses it. From a state with the key in the well, it does.
import { endingIn, type Relation, type Rules } from '../rules/relations.ts';
import { after, keyOfValues, type Access, type Constraint, type Domains } from '../rules/set-board.ts';
import { Operators, UNREACHED, type Operator } from './operators.ts';
import type { SearchState } from './stepper.ts';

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
  /** Made again whenever an atom has been added. */
  #arranged: Operators | undefined;
  /** By atom, the operator that first gave it. */
  #givers: Int32Array = new Int32Array(0);

  constructor(private readonly rules: Rules) {
    for (const [variable, values] of rules.domains.entries()) {
      this.#offsets.push(this.#variableOf.length);
      for (let value = 0; value <= (values.at(-1) ?? 0); value++) this.#newAtom(variable);
    }
    for (const relation of rules.relations) {
      const needs = relation.accesses
        .filter((access) => access.from !== rules.domains[access.variable])
        .map((access) => this.atom(access));
      const changes = relation.accesses.filter(({ to }) => to !== undefined);
      const ending = endingIn(rules.world, relation);
      // Falling off the bridge is no way to get onto it.
      const gives = (ending ? [ending] : changes).map((access) => this.#result(access));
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
  atom({ variable, from }: Constraint): number {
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
    const changed = reached.slice(start.length).filter((atom) => atom < (this.#offsets.at(-1) ?? 0));
    const order = [...new Set([...changed.map((atom) => this.#variableOf[atom] ?? 0), ...values.keys()])];
    return { values: values.map((some) => [...some].sort((a, b) => a - b)), relations, order };
  }

  /** The relations that could ever be taken, if those that are `barred` never were. */
  usable(start: SearchState, barred?: ReadonlySet<Relation>): Relation[] {
    this.#spread(start, undefined, barred);
    return this.#used().filter((relation) => !barred?.has(relation));
  }

  /** Nothing if the goal, a list of atoms, is out of reach for certain. The `forgotten` variables start with every value. */
  plan(
    start: SearchState,
    goal: readonly number[],
    forgotten: readonly number[] = [],
  ): RelaxedPlan | undefined {
    this.#spread(start, goal, undefined, forgotten);
    if (goal.some((atom) => this.#givers[atom] === UNREACHED)) return undefined;
    const room = this.rules.world.player.at.number;
    const needed = new Set(goal);
    const used = new Set<PricedOperator>();
    const tasks = new Set<Relation>();
    const variables = new Set<number>();
    for (const atom of needed) {
      const operator = this.#operators[this.#givers[atom] as number];
      const variable = this.#variableOf[atom] as number;
      if (variable >= 0) variables.add(variable);
      if (!operator) continue;
      if (operator.relation?.phase === 0 && variable !== room && variable !== this.rules.phase)
        tasks.add(operator.relation);
      used.add(operator);
      for (const need of operator.needs) needed.add(need);
    }
    let steps = 0;
    for (const { cost } of used) steps += cost;
    return { steps, tasks: [...tasks], variables: [...variables].sort((a, b) => a - b) };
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
    for (const variable of forgotten)
      for (const value of this.rules.domains[variable] ?? [])
        if (value !== start[variable]) reached.push(this.#valueAtom(variable, value));
    const isBarred = (index: number): boolean =>
      barred?.has(this.#operators[index]?.relation as Relation) === true;
    this.#arranged ??= new Operators(this.#operators, this.#variableOf.length);
    this.#arranged.spread(reached, goal, barred && isBarred);
    this.#givers = this.#arranged.givers;
    return reached;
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
