import { TooLarge, type Budget } from '../budget.ts';

/** A set of states: the offset of its root in the store. */
export type Node = number;

export const EMPTY: Node = 0;
/** Below the lowest level: the set that holds the empty tuple. */
export const FULL: Node = 1;

/** Half a gigabyte. */
const MOST_CELLS = 2 ** 27;
const MOST_CACHE_SLOTS = 2 ** 22;

const mix = (hash: number, value: number): number =>
  Math.imul((hash << 5) | (hash >>> 27), 0x9e3779b1) ^ value;
const spread = (hash: number): number => {
  const once = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return once ^ (once >>> 13);
};

const slotFor = (cache: Int32Array, a: number, b: number, c: number): number =>
  (spread(mix(mix(a, b), c)) << 2) & (cache.length - 1);

/**
 * Multi-valued decision diagrams. Each level is a variable, and each node has one child for each of its values.
 * Equal nodes are stored once, so equal sets have equal numbers. No level is ever skipped, and nothing is freed.
 */
export class Store {
  /** A node is its level, then its children. */
  cells = new Int32Array(1 << 12);
  count = 0;
  #used = 2;
  #remembered = 0;
  #unique = new Int32Array(1 << 10);
  /** Remembers results until they are overwritten: three operands and a result in each slot. */
  #cache = new Int32Array(4 << 10);

  /** `widths` has the number of values at each level, from the bottom. */
  constructor(
    readonly widths: readonly number[],
    private readonly budget: Budget,
    public mostNodes = budget.maxStates,
  ) {}

  levelOf(node: Node): number {
    return node <= FULL ? -1 : (this.cells[node] as number);
  }

  child(node: Node, index: number): Node {
    return this.cells[node + 1 + index] as number;
  }

  make(level: number, children: ArrayLike<Node>): Node {
    const { cells } = this;
    const width = this.widths[level] as number;
    let hash = level;
    let any = 0;
    for (let i = 0; i < width; i++) {
      hash = mix(hash, children[i] as number);
      any |= children[i] as number;
    }
    if (any === EMPTY) return EMPTY;
    const mask = this.#unique.length - 1;
    let slot = spread(hash) & mask;
    for (let node: Node; (node = this.#unique[slot] as number) !== EMPTY; slot = (slot + 1) & mask) {
      let i = 0;
      if (cells[node] === level) while (i < width && cells[node + 1 + i] === children[i]) i++;
      if (i === width) return node;
    }
    return this.#add(level, children, slot);
  }

  /** -1 if the result is not remembered. */
  recall(a: number, b: number, c: number): Node {
    const cache = this.#cache;
    const slot = slotFor(cache, a, b, c);
    return cache[slot] === a && cache[slot + 1] === b && cache[slot + 2] === c
      ? (cache[slot + 3] as number)
      : -1;
  }

  remember(a: number, b: number, c: number, result: Node): Node {
    const cache = this.#cache;
    const slot = slotFor(cache, a, b, c);
    cache[slot] = a;
    cache[slot + 1] = b;
    cache[slot + 2] = c;
    cache[slot + 3] = result;
    this.budget.spend(this.count);
    // A cache much larger than the diagrams costs more in misses of the processor's own than it saves.
    if (++this.#remembered > cache.length && cache.length < 4 * Math.min(2 * this.count, MOST_CACHE_SLOTS))
      this.#growCache();
    return result;
  }

  #growCache(): void {
    const old = this.#cache;
    const cache = (this.#cache = new Int32Array(old.length * 4));
    for (let from = 0; from < old.length; from += 4) {
      const slot = slotFor(cache, old[from] as number, old[from + 1] as number, old[from + 2] as number);
      for (let i = 0; i < 4 && old[from] !== EMPTY; i++) cache[slot + i] = old[from + i] as number;
    }
  }

  #add(level: number, children: ArrayLike<Node>, slot: number): Node {
    const width = this.widths[level] as number;
    const node = this.#used;
    if (this.count >= this.mostNodes)
      throw new TooLarge(`the diagrams reached ${this.count} nodes, the limit of --max-states`);
    if (node + 1 + width > MOST_CELLS) throw new TooLarge('the diagrams reached 512 MB');
    while (node + 1 + width > this.cells.length) {
      const larger = new Int32Array(this.cells.length * 2);
      larger.set(this.cells);
      this.cells = larger;
    }
    this.cells[node] = level;
    for (let i = 0; i < width; i++) this.cells[node + 1 + i] = children[i] as number;
    this.#used += 1 + width;
    this.#unique[slot] = node;
    if (++this.count * 2 > this.#unique.length) this.#grow();
    return node;
  }

  #grow(): void {
    const unique = new Int32Array(this.#unique.length * 4);
    const mask = unique.length - 1;
    for (const node of this.#unique) {
      if (node === EMPTY) continue;
      const level = this.levelOf(node);
      let hash = level;
      for (let i = 0; i < (this.widths[level] as number); i++) hash = mix(hash, this.child(node, i));
      let slot = spread(hash) & mask;
      while (unique[slot] !== EMPTY) slot = (slot + 1) & mask;
      unique[slot] = node;
    }
    this.#unique = unique;
  }
}
