// How the world's variables become the levels of a diagram.
import { assume } from '../../util/errors.ts';
import { addTo } from '../../util/lists.ts';
import type { LevelChange } from '../diagram/moves.ts';
import type { Cube } from '../diagram/sets.ts';
import { after, type Access, type Constraint, type Domains } from '../rules/access.ts';
import type { Rules } from '../rules/relations.ts';
import type { Possible } from '../search/relaxed.ts';

export type Values = ArrayLike<number>;

/**
 * From the bottom. Lowest is what every turn needs: what changes by itself, the people who move, the player,
 * whatever else the tick reads, and the load. Then comes what decides where the player can go: first puzzles and
 * hidden exits, then keys and their like. The rest follow in the order that play first comes to change them, each thing's own kept together.
 */
export function orderOf({ world, phase }: Rules, { values, order, relations }: Possible): number[] {
  const { player, ending, variables } = world;
  const owners = new Map<string, number[]>();
  for (const number of order)
    addTo(owners, `${variables[number]?.section} ${variables[number]?.owner}`, number);
  const grouped = [...owners.values()].flat();
  const ticking = relations.filter((relation) => relation.phase > 0).flatMap(({ accesses }) => accesses);
  const read = new Set(ticking.map(({ variable }) => variable));
  const written = new Set(ticking.filter(({ to }) => to !== undefined).map(({ variable }) => variable));
  const timers = order.filter((number) => written.has(number) && variables[number]?.kind !== 'place');
  const own = [player.at.number, player.load.number];
  const walkers = world.people.map(({ at }) => at.number).filter((number) => written.has(number));
  const asked = grouped.filter((number) => read.has(number) && !own.includes(number));
  const everyTurn = [
    phase,
    ending.number,
    ...timers,
    ...walkers,
    player.at.number,
    ...asked,
    player.load.number,
  ];
  const walking = new Set(
    relations
      .filter(
        (one) =>
          one.phase === 0 &&
          one.accesses.some(({ variable, to }) => variable === player.at.number && to !== undefined),
      )
      .flatMap(({ accesses }) => accesses.map(({ variable }) => variable)),
  );
  const gates = order.filter(
    (number) =>
      walking.has(number) && (variables[number]?.kind === 'state' || variables[number]?.section === 'exits'),
  );
  const keys = [...owners.values()].filter((numbers) => numbers.some((number) => walking.has(number))).flat();
  const all = new Set([...everyTurn, ...gates, ...keys, ...grouped]);
  return [...all].filter((number) => number === phase || (values[number]?.length ?? 0) > 1);
}

export class Levels {
  readonly widths: readonly number[];
  readonly #levels: ReadonlyMap<number, number>;
  /** By level and value. -1 for a value that cannot occur. */
  readonly #indexes: readonly Int32Array[];
  readonly #changes = { forwards: new Map<Access, LevelChange>(), backwards: new Map<Access, LevelChange>() };

  /** `variables` has the one at each level. `values` has, by variable, those that can occur. */
  constructor(
    readonly variables: readonly number[],
    private readonly values: Domains,
  ) {
    this.widths = this.variables.map((variable) => values[variable]?.length ?? 0);
    this.#levels = new Map(this.variables.map((variable, level) => [variable, level]));
    this.#indexes = variables
      .map((variable) => values[variable] ?? [])
      .map((own) => {
        const indexes = new Int32Array(Math.max(...own) + 1).fill(-1);
        for (const [index, value] of own.entries()) indexes[value] = index;
        return indexes;
      });
  }

  indexesOf(state: Values): (level: number) => number {
    return (level) => this.#index(level, state[this.variables[level] ?? 0] ?? 0);
  }

  valueAt(level: number, index: number): number {
    return this.values[this.variables[level] ?? 0]?.[index] ?? 0;
  }

  /** Whether the variable has a level, or needs none because it never changes. */
  knows(variable: number): boolean {
    return this.#levels.has(variable) || this.values[variable]?.length === 1;
  }

  /** The states that the constraints admit. Nothing if one of them admits no value that can occur. */
  cubeOf(constraints: readonly Constraint[]): Cube | undefined {
    const cube = new Map<number, number[]>();
    for (const { variable, from } of constraints) {
      const level = this.#levels.get(variable);
      if (!from.some((value) => this.values[variable]?.includes(value))) return undefined;
      if (level === undefined) continue;
      const indexes = from.map((value) => this.#index(level, value));
      cube.set(
        level,
        indexes.filter((index) => index >= 0 && (cube.get(level)?.includes(index) ?? true)),
      );
    }
    return cube;
  }

  /** From the top level down. Equal accesses that are one object give one object. */
  changesOf(accesses: readonly Access[], sense: 'forwards' | 'backwards'): LevelChange[] {
    return accesses.map((access) => this.#changeOf(access, sense)).sort((a, b) => b.level - a.level);
  }

  #changeOf(access: Access, sense: 'forwards' | 'backwards'): LevelChange {
    const known = this.#changes[sense];
    let change = known.get(access);
    if (!change) {
      const level = assume(this.#levels.get(access.variable), 'level');
      const pairs = access.from
        .map((value) => [this.#index(level, value), this.#index(level, after(access, value))] as const)
        // A value that only a game's last move leaves may lead on to one that never occurs.
        .filter(([from, to]) => from >= 0 && to >= 0)
        .map(([from, to]) => (sense === 'forwards' ? ([from, to] as const) : ([to, from] as const)));
      known.set(access, (change = { id: known.size, level, pairs }));
    }
    return change;
  }

  #index(level: number, value: number): number {
    return this.#indexes[level]?.[value] ?? -1;
  }
}
