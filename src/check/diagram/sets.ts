import { EMPTY, FULL, Store, type Node } from './store.ts';

/** By level, the indexes that are allowed there. A level that is absent allows all. */
export type Cube = ReadonlyMap<number, readonly number[]>;

// The third operand in the cache. Saturation's own entries are never negative there.
const UNION = -1;
const INTERSECTION = -2;
const DIFFERENCE = -3;

/** Operations on sets of states. */
export class Sets extends Store {
  /** One row a level is enough, since an operation only ever calls itself on the level below. */
  readonly #rows = this.widths.map((width) => new Int32Array(width));

  union(a: Node, b: Node): Node {
    if (a === b || b === EMPTY) return a;
    if (a === EMPTY) return b;
    if (a > b) return this.union(b, a);
    const known = this.recall(a, b, UNION);
    if (known >= 0) return known;
    // Should the store grow meanwhile, these two nodes are still to be read here.
    const { cells } = this;
    const level = cells[a] as number;
    const row = this.#rows[level] as Int32Array;
    let [isA, isB] = [true, true];
    // Neighbouring rooms mostly have the same children.
    for (let i = 0, left = -1, right = -1, both = EMPTY; i < row.length; i++) {
      if (cells[a + 1 + i] !== left || cells[b + 1 + i] !== right) {
        left = cells[a + 1 + i] as Node;
        right = cells[b + 1 + i] as Node;
        both = this.union(left, right);
        isA &&= both === left;
        isB &&= both === right;
      }
      row[i] = both;
    }
    return this.remember(a, b, UNION, isA ? a : isB ? b : this.make(level, row));
  }

  intersection(a: Node, b: Node): Node {
    if (a === b) return a;
    return a === EMPTY || b === EMPTY ? EMPTY : this.#combine(a, b, INTERSECTION);
  }

  difference(a: Node, b: Node): Node {
    if (a === b || a === EMPTY) return EMPTY;
    return b === EMPTY ? a : this.#combine(a, b, DIFFERENCE);
  }

  fromCube(cube: Cube): Node {
    return this.widths.reduce((below, width, level) => {
      const allowed = cube.get(level);
      return this.make(
        level,
        Int32Array.from({ length: width }, (_, i) => (allowed?.includes(i) === false ? EMPTY : below)),
      );
    }, FULL);
  }

  /**
   * A set from other diagrams, whose levels stand at these of ours. Our other levels are left free. `sources` has, for
   * each index of our levels, the one of theirs to take, where that is not the same.
   */
  copy(other: Store, set: Node, levels: readonly number[], sources?: readonly (readonly number[])[]): Node {
    const known = this.widths.map(() => new Map<Node, Node>());
    const visit = (node: Node, level: number): Node => {
      if (node === EMPTY || level < 0) return node;
      const seen = known[level]?.get(node);
      if (seen !== undefined) return seen;
      const isOwn = levels[other.levelOf(node)] === level;
      const row = this.#rows[level] as Int32Array;
      for (let i = 0; i < row.length; i++)
        row[i] = visit(isOwn ? other.child(node, sources?.[level]?.[i] ?? i) : node, level - 1);
      const copied = this.make(level, row);
      known[level]?.set(node, copied);
      return copied;
    };
    return visit(set, this.widths.length - 1);
  }

  /** Whether any state of the set is in the cube. It makes no nodes. */
  meets(set: Node, cube: Cube): boolean {
    const lowest = Math.min(...cube.keys());
    const seen = new Set<Node>();
    const visit = (node: Node): boolean => {
      const level = this.levelOf(node);
      if (node === EMPTY || level < lowest) return node !== EMPTY;
      if (seen.has(node)) return false;
      seen.add(node);
      return (cube.get(level) ?? this.#indexes(level)).some((i) => visit(this.child(node, i)));
    };
    return visit(set);
  }

  /** `indexAt` gives a state's index at each level, or -1. */
  has(set: Node, indexAt: (level: number) => number): boolean {
    let node = set;
    while (node > FULL) {
      const index = indexAt(this.levelOf(node));
      node = index < 0 ? EMPTY : this.child(node, index);
    }
    return node === FULL;
  }

  size(set: Node): bigint {
    return this.#fold(set, 0n, 1n, (_, sizes) => sizes.reduce((a, b) => a + b));
  }

  /** The indexes, from the bottom, of a member that differs from a given state at the fewest levels. */
  nearest(set: Node, indexAt: (level: number) => number): number[] {
    interface Way {
      readonly changes: number;
      readonly index: number;
      readonly below?: Way | undefined;
    }
    const best = this.#fold<Way>(
      set,
      { changes: Infinity, index: -1 },
      { changes: 0, index: -1 },
      (level, ways) =>
        ways
          .map((below, index): Way => ({
            changes: below.changes + Number(index !== indexAt(level)),
            index,
            below,
          }))
          .reduce((a, b) => (b.changes < a.changes ? b : a)),
    );
    const indexes: number[] = [];
    for (let way = best; way.below; way = way.below) indexes.push(way.index);
    return indexes.reverse();
  }

  #indexes(level: number): number[] {
    return [...Array(this.widths[level]).keys()];
  }

  #fold<T>(set: Node, empty: T, full: T, join: (level: number, children: T[]) => T): T {
    const known = new Map<Node, T>([
      [EMPTY, empty],
      [FULL, full],
    ]);
    const visit = (node: Node): T => {
      const level = this.levelOf(node);
      if (!known.has(node))
        known.set(
          node,
          join(
            level,
            this.#indexes(level).map((i) => visit(this.child(node, i))),
          ),
        );
      return known.get(node) as T;
    };
    return visit(set);
  }

  #combine(a: Node, b: Node, operation: typeof INTERSECTION | typeof DIFFERENCE): Node {
    const known = this.recall(a, b, operation);
    if (known >= 0) return known;
    const level = this.levelOf(a);
    const row = this.#rows[level] as Int32Array;
    for (let i = 0; i < row.length; i++) {
      const [left, right] = [this.child(a, i), this.child(b, i)];
      row[i] = operation === INTERSECTION ? this.intersection(left, right) : this.difference(left, right);
    }
    return this.remember(a, b, operation, this.make(level, row));
  }
}
