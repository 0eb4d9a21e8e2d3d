// Relations, merged into one graph so that what they have in common is followed once.
import { addTo } from '../../util/lists.ts';
import type { Budget } from '../common/budget.ts';

/** What a relation does at one level: pairs of index before and index after. */
export interface LevelChange {
  readonly id: number;
  readonly level: number;
  readonly pairs: readonly (readonly [number, number])[];
}

/** What some relations do from one level down. Levels that they pass over stay as they are. */
export interface Move {
  readonly id: number;
  readonly level: number;
  /** By index before: each index after, itself first, and what follows below. Nothing follows where the relation has ended. */
  readonly edges: readonly (readonly Edge[])[];
}

/** By level, the move made of the relations that begin there. */
export type Moves = readonly (Move | undefined)[];

export interface Edge {
  readonly to: number;
  readonly next: Move | undefined;
}

/** One relation from one level down. Equal tails are one object. */
interface Tail extends LevelChange {
  readonly rest: Tail | undefined;
}

let lastMoveId = 0;

/** Each relation's changes run from the top. */
export function movesOf(
  relations: readonly (readonly LevelChange[])[],
  widths: readonly number[],
  budget: Budget,
): Moves {
  const tails = new Map<number, Tail>();
  const moves = new Map<string, Move>();
  function tailOf(rest: Tail | undefined, change: LevelChange): Tail {
    const key = change.id + 2 ** 24 * (rest ? rest.id + 1 : 0);
    if (!tails.has(key)) tails.set(key, { ...change, id: tails.size, rest });
    return tails.get(key) as Tail;
  }

  /** The edges of tails that begin at one level, and the tails that turn out not to depend on that level at all. */
  function split(level: number, here: Iterable<Tail>): { edges: Edge[][]; lower: (Tail | undefined)[] } {
    const width = widths[level] ?? 0;
    budget.spend(moves.size, 4 + width);
    const rests = new Map<number, (Tail | undefined)[]>();
    for (const { pairs, rest } of here) for (const [from, to] of pairs) addTo(rests, from * width + to, rest);
    const unchanged = Array.from({ length: width }, (_, i) => new Set(rests.get(i * width + i)));
    const lower = [...(unchanged[0] ?? [])].filter((rest) => unchanged.every((set) => set.has(rest)));
    const edges = unchanged.map((): Edge[] => []);
    for (const [pair, all] of rests) {
      const [from, to] = [Math.floor(pair / width), pair % width];
      const own = from === to ? all.filter((rest) => !lower.includes(rest)) : all;
      edges[from]?.[from === to ? 'unshift' : 'push'](...merge(own).map((next) => ({ to, next })));
    }
    return { edges, lower };
  }

  /** One move for each level at which some of the tails begin, from the top. */
  function merge(all: readonly (Tail | undefined)[]): (Move | undefined)[] {
    const waiting = new Set(all);
    const merged: (Move | undefined)[] = [];
    while (waiting.size > Number(waiting.has(undefined))) {
      const open = [...waiting].filter((tail) => tail !== undefined);
      const level = open.reduce((top, tail) => Math.max(top, tail.level), 0);
      const here = open.filter((tail) => tail.level === level);
      const key = here
        .map(({ id }) => id)
        .sort((a, b) => a - b)
        .join();
      const part = partOf(key, level, here);
      for (const tail of here) waiting.delete(tail);
      for (const tail of part.lower) waiting.add(tail);
      if (part.move) merged.push(part.move);
    }
    return waiting.size > 0 ? [...merged, undefined] : merged;
  }

  const parts = new Map<string, { move: Move | undefined; lower: (Tail | undefined)[] }>();
  function partOf(
    key: string,
    level: number,
    here: Tail[],
  ): { move: Move | undefined; lower: (Tail | undefined)[] } {
    let part = parts.get(key);
    if (!part) {
      const { edges, lower } = split(level, here);
      const form = `${level} ${edges
        .map((list) =>
          list
            .map(({ to, next }) => `${to}:${next?.id}`)
            .sort()
            .join(),
        )
        .join(' ')}`;
      if (!moves.has(form) && edges.some((list) => list.length > 0))
        moves.set(form, { id: ++lastMoveId, level, edges });
      parts.set(key, (part = { move: moves.get(form), lower }));
    }
    return part;
  }

  const byLevel = widths.map((): Move | undefined => undefined);
  for (const move of merge(
    relations.map((changes) => changes.reduceRight<Tail | undefined>(tailOf, undefined)),
  )) {
    if (move) byLevel[move.level] = move;
  }
  return byLevel;
}
