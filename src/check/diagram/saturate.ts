import type { Edge, Move, Moves } from './moves.ts';
import type { Sets } from './sets.ts';
import { EMPTY, FULL, type Node } from './store.ts';

/** In place of a bound: every state is allowed. */
const ANYWHERE = 0x7fffffff;

/** Following moves from a set of states, never leaving a bound. */
export class Saturation {
  /** Closures depend on the moves, so each set of moves has keys of its own in the cache. */
  readonly #closing: number;
  readonly #closeRows: Int32Array[];
  readonly #imageRows: Int32Array[];
  readonly #dirtyRows: Uint8Array[];

  constructor(
    private readonly sets: Sets,
    private readonly moves: Moves,
  ) {
    this.#closing = -(moves.find(Boolean)?.id ?? 0);
    this.#closeRows = sets.widths.map((width) => new Int32Array(width));
    this.#imageRows = sets.widths.map((width) => new Int32Array(width));
    this.#dirtyRows = sets.widths.map((width) => new Uint8Array(width));
  }

  /** The states that exactly one move leads to. */
  step(set: Node): Node {
    return this.moves.reduce(
      (all, move) => (move ? this.sets.union(all, this.#image(set, move, ANYWHERE)) : all),
      EMPTY,
    );
  }

  /**
   * Closes a set under the moves. It finishes the lower levels of each node before it fires the moves of its own
   * level, which keeps the diagrams near their final size instead of far above it.
   */
  close(set: Node, within: Node = ANYWHERE): Node {
    const { sets } = this;
    if (within === EMPTY) return EMPTY;
    if (set <= FULL || set === within) return set;
    const known = sets.recall(set, this.#closing, within);
    if (known >= 0) return known;

    const level = sets.levelOf(set);
    const row = this.#closeRows[level] as Int32Array;
    const dirty = (this.#dirtyRows[level] as Uint8Array).fill(1);
    const edges = this.moves[level]?.edges;
    for (let i = 0; i < row.length; i++) row[i] = this.close(sets.child(set, i), this.#below(within, i));
    for (let isBusy = edges !== undefined; isBusy;) {
      isBusy = false;
      for (let from = 0; from < row.length; from++) {
        while (dirty[from] === 1) {
          dirty[from] = 0;
          const source = (row[from] = this.close(row[from] as Node, this.#below(within, from)));
          if (source === EMPTY) break;
          for (const { to, next } of edges?.[from] as Edge[]) {
            // What can be done while this index stays as it is comes first, so that others are given all of it at once.
            if (dirty[from] === 1 && to !== from) break;
            const bound = this.#below(within, to);
            if (row[to] === bound) continue;
            const grown = sets.union(row[to] as Node, this.#image(source, next, bound));
            if (grown === row[to]) continue;
            row[to] = grown;
            dirty[to] = 1;
            isBusy = true;
          }
        }
      }
    }
    const closed = sets.make(level, row);
    sets.remember(closed, this.#closing, within, closed);
    return sets.remember(set, this.#closing, within, closed);
  }

  #below(within: Node, index: number): Node {
    return within === ANYWHERE ? ANYWHERE : this.sets.child(within, index);
  }

  /** The states that one move leads to. It is left unclosed, since it mostly adds nothing to what is known. */
  #image(set: Node, move: Move | undefined, within: Node): Node {
    const { sets } = this;
    if (set === EMPTY || within === EMPTY) return EMPTY;
    if (!move) return within === ANYWHERE ? set : sets.intersection(set, within);
    const known = sets.recall(set, move.id, within);
    if (known >= 0) return known;

    const { cells } = sets;
    const level = cells[set] as number;
    const row = this.#imageRows[level] as Int32Array;
    if (level > move.level) {
      for (let i = 0, last = EMPTY, lastBound = EMPTY, same = EMPTY; i < row.length; i++) {
        const child = cells[set + 1 + i] as Node;
        const bound = within === ANYWHERE ? ANYWHERE : (cells[within + 1 + i] as Node);
        if (child !== last || bound !== lastBound)
          same = this.#image((last = child), move, (lastBound = bound));
        row[i] = same;
      }
    } else {
      for (let i = 0; i < row.length; i++) row[i] = EMPTY;
      for (let from = 0; from < row.length; from++) {
        const child = cells[set + 1 + from] as Node;
        if (child === EMPTY) continue;
        for (const { to, next } of move.edges[from] as Edge[])
          row[to] = sets.union(row[to] as Node, this.#image(child, next, this.#below(within, to)));
      }
    }
    return sets.remember(set, move.id, within, sets.make(level, row));
  }
}
