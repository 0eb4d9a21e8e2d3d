// Reachability with symmetry reduction. The set is copied into narrower diagrams, in which values that behave alike
// are one value, saturated there, and copied back. The narrow diagrams are then freed.
import { memoized } from '../../util/lists.ts';
import type { Move, Moves } from './moves.ts';
import { Saturation } from './saturate.ts';
import { Sets } from './sets.ts';
import { FULL, type Node } from './store.ts';

/**
 * Indexes of one level that can be swapped without changing anything, such as the rooms of one open area as places
 * to leave a key. Whatever follows from one follows from the others, so only the first need be followed.
 */
class Symmetries {
  /** By level and index, the first of the indexes that can be swapped with it. */
  readonly #firsts: number[][];

  constructor(widths: readonly number[]) {
    this.#firsts = widths.map((width) => Array<number>(width).fill(0));
  }

  partByMoves(moves: Moves): void {
    const all = new Set(moves);
    for (const move of all) {
      if (!move) continue;
      const roles = move.edges.map((): string[] => []);
      for (const [from, edges] of move.edges.entries())
        for (const { to, next } of edges) {
          all.add(next);
          roles[from]?.push(from === to ? `=${next?.id}` : `>${to}:${next?.id}`);
          if (from !== to) roles[to]?.push(`<${from}:${next?.id}`);
        }
      const keys = roles.map((role) => role.sort().join());
      this.#part(move.level, (index) => keys[index]);
    }
  }

  partBySets(sets: Sets, roots: readonly Node[]): void {
    const all = new Set(roots);
    for (const node of all) {
      if (node <= FULL) continue;
      const level = sets.levelOf(node);
      for (let i = 0; i < (sets.widths[level] as number); i++) all.add(sets.child(node, i));
      this.#part(level, (index) => sets.child(node, index));
    }
  }

  /** By level: the indexes that are kept, and for every index the place among those of the one that stands for it. */
  get narrowed(): { kept: number[][]; places: number[][] } {
    const kept = this.#firsts.map((firsts) => [...new Set(firsts)]);
    return {
      kept,
      places: this.#firsts.map((firsts, level) => firsts.map((first) => kept[level]?.indexOf(first) ?? 0)),
    };
  }

  #part(level: number, keyOf: (index: number) => unknown): void {
    const was = this.#firsts[level] as number[];
    if (was.every((first, index) => keyOf(first) === keyOf(index))) return;
    this.#firsts[level] = was.map((first, index) =>
      was.findIndex((other, at) => other === first && keyOf(at) === keyOf(index)),
    );
  }
}

/** All that the moves lead to from a set, never leaving a bound. */
export function closure(sets: Sets, moves: Moves, set: Node, within?: Node): Node {
  const symmetries = new Symmetries(sets.widths);
  symmetries.partByMoves(moves);
  symmetries.partBySets(sets, [set, within ?? set]);
  const { kept, places } = symmetries.narrowed;
  const narrow: (move: Move) => Move = memoized(({ id, level, edges }) => ({
    id,
    level,
    edges: (kept[level] ?? []).map((from) =>
      (edges[from] ?? []).flatMap(({ to, next }) => {
        const place = places[level]?.[to] ?? 0;
        return kept[level]?.[place] === to ? { to: place, next: next && narrow(next) } : [];
      }),
    ),
  }));
  const own = new Sets(
    kept.map(({ length }) => length),
    sets.budget,
    sets.mostNodes,
  );
  const levels = [...kept.keys()];
  const closed = new Saturation(
    own,
    moves.map((move) => move && narrow(move)),
  ).close(own.copy(sets, set, levels, kept), within && own.copy(sets, within, levels, kept));
  return sets.copy(own, closed, levels, places);
}
