import type { Edge, Move, Moves } from './moves.ts';
import type { Sets } from './sets.ts';
import { EMPTY, FULL, type Node } from './store.ts';

/** In place of a bound: every state is allowed. */
const ANYWHERE = 0x7fffffff;

/**
 * Closes a set under the moves, never leaving `bound`. Saturation finishes the lower levels of each node before
 * it fires the moves of its own level, which keeps the diagrams near their final size instead of far above it.
 */
export function saturate(sets: Sets, moves: Moves, start: Node, bound: Node = ANYWHERE): Node {
  const below = (within: Node, index: number): Node =>
    within === ANYWHERE ? ANYWHERE : sets.child(within, index);
  // Closures depend on the moves, so each set of moves has keys of its own in the cache.
  const closing = -(moves.find(Boolean)?.id ?? 0);
  const closeRows = sets.widths.map((width) => new Int32Array(width));
  const imageRows = sets.widths.map((width) => new Int32Array(width));
  const dirtyRows = sets.widths.map((width) => new Uint8Array(width));

  function close(set: Node, within: Node): Node {
    if (within === EMPTY) return EMPTY;
    if (set <= FULL || set === within) return set;
    const known = sets.recall(set, closing, within);
    if (known >= 0) return known;
    const level = sets.levelOf(set);
    const row = closeRows[level] as Int32Array;
    const dirty = (dirtyRows[level] as Uint8Array).fill(1);
    const edges = moves[level]?.edges;
    for (let i = 0; i < row.length; i++) row[i] = sets.child(set, i);
    for (let isBusy = true; isBusy;) {
      isBusy = false;
      for (let from = 0; from < row.length; from++) {
        if (dirty[from] === 0) continue;
        dirty[from] = 0;
        const source = (row[from] = close(row[from] as Node, below(within, from)));
        if (source === EMPTY || !edges) continue;
        for (const { to, next } of edges[from] as Edge[]) {
          const grown = sets.union(row[to] as Node, image(source, next, below(within, to)));
          if (grown === row[to]) continue;
          row[to] = grown;
          dirty[to] = 1;
          isBusy = true;
        }
      }
    }
    const closed = sets.make(level, row);
    sets.remember(closed, closing, within, closed);
    return sets.remember(set, closing, within, closed);
  }

  /** The states that one move leads to. It is left unclosed, since it mostly adds nothing to what is known. */
  function image(set: Node, move: Move | undefined, within: Node): Node {
    if (set === EMPTY || within === EMPTY) return EMPTY;
    if (!move) return within === ANYWHERE ? set : sets.intersection(set, within);
    const known = sets.recall(set, move.id, within);
    if (known >= 0) return known;
    const level = sets.levelOf(set);
    const row = (imageRows[level] as Int32Array).fill(EMPTY);
    for (let from = 0; from < row.length; from++) {
      const child = sets.child(set, from);
      if (child === EMPTY) continue;
      const isAsBefore =
        from > 0 && child === sets.child(set, from - 1) && below(within, from) === below(within, from - 1);
      if (level > move.level)
        row[from] = isAsBefore ? (row[from - 1] as Node) : image(child, move, below(within, from));
      else
        for (const { to, next } of move.edges[from] as Edge[])
          row[to] = sets.union(row[to] as Node, image(child, next, below(within, to)));
    }
    return sets.remember(set, move.id, within, sets.make(level, row));
  }

  return close(start, bound);
}
