// How the world's variables become the levels of a diagram.
import { addTo } from '../../lists.ts';
import type { Relation, Rules } from '../rules/relations.ts';
import { after, type Constraint } from '../rules/set-board.ts';
import type { Possible } from '../search/relaxed.ts';
import type { LevelChange } from './moves.ts';
import type { Cube } from './sets.ts';

export type Values = ArrayLike<number>;

/**
 * From the bottom. Lowest is what every turn needs: the player, the timers, and whatever else the tick reads.
 * Then come puzzles and hidden exits, which decide where the player can go.
 * The rest follow in the order that play first comes to change them, each thing's own kept together.
 */
function orderOf({ world, phase }: Rules, { values, order, relations }: Possible): number[] {
  const { player, ending, variables } = world;
  const owners = new Map<string, number[]>();
  for (const number of order)
    addTo(owners, `${variables[number]?.section} ${variables[number]?.owner}`, number);
  const grouped = [...owners.values()].flat();
  const ticking = relations.filter((relation) => relation.phase > 0).flatMap(({ accesses }) => accesses);
  const read = new Set(ticking.map(({ variable }) => variable));
  const written = new Set(ticking.filter(({ to }) => to !== undefined).map(({ variable }) => variable));
  const timers = order.filter((number) => written.has(number) && variables[number]?.kind !== 'place');
  const everyTurn = [phase, ending.number, player.at.number, player.load.number, ...timers];
  const gates = order.filter(
    (number) => variables[number]?.kind === 'state' || variables[number]?.section === 'exits',
  );
  const all = new Set([...everyTurn, ...grouped.filter((number) => read.has(number)), ...gates, ...grouped]);
  return [...all].filter((number) => number === phase || (values[number]?.length ?? 0) > 1);
}

export class Levels {
  /** The variable at each level. One that can have only one value has none. */
  readonly variables: readonly number[];
  readonly widths: readonly number[];
  readonly #levels: ReadonlyMap<number, number>;
  /** By variable and value. -1 for a value that cannot occur. */
  readonly #indexes: readonly Int32Array[];

  constructor(
    rules: Rules,
    private readonly possible: Possible,
  ) {
    this.variables = orderOf(rules, possible);
    this.widths = this.variables.map((variable) => possible.values[variable]?.length ?? 0);
    this.#levels = new Map(this.variables.map((variable, level) => [variable, level]));
    this.#indexes = possible.values.map((values) => {
      const indexes = new Int32Array(Math.max(...values) + 1).fill(-1);
      for (const [index, value] of values.entries()) indexes[value] = index;
      return indexes;
    });
  }

  indexesOf(state: Values): (level: number) => number {
    return (level) => {
      const variable = this.variables[level] ?? 0;
      return this.#index(variable, state[variable] ?? 0);
    };
  }

  valueAt(level: number, index: number): number {
    return this.possible.values[this.variables[level] ?? 0]?.[index] ?? 0;
  }

  /** The states that the accesses admit. Nothing if one of them admits no value that can occur. */
  cubeOf(accesses: readonly Constraint[]): Cube | undefined {
    const cube = new Map<number, number[]>();
    for (const { variable, from } of accesses) {
      const indexes = from.map((value) => this.#index(variable, value)).filter((index) => index >= 0);
      const level = this.#levels.get(variable);
      if (indexes.length === 0) return undefined;
      if (level !== undefined) cube.set(level, indexes);
    }
    return cube;
  }

  /** From the top level down. */
  changesOf({ accesses }: Relation, sense: 'forwards' | 'backwards'): LevelChange[] {
    return accesses
      .flatMap((access) => {
        const level = this.#levels.get(access.variable);
        if (level === undefined) return [];
        const pairs = access.from
          .map(
            (value) =>
              [
                this.#index(access.variable, value),
                this.#index(access.variable, after(access, value)),
              ] as const,
          )
          // A value that only a game's last move leaves may lead on to one that never occurs.
          .filter(([from, to]) => from >= 0 && to >= 0);
        return {
          level,
          pairs: sense === 'forwards' ? pairs : pairs.map(([from, to]) => [to, from] as const),
        };
      })
      .sort((a, b) => b.level - a.level);
  }

  #index(variable: number, value: number): number {
    return this.#indexes[variable]?.[value] ?? -1;
  }
}
