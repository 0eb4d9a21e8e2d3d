import { TooLarge, type Budget } from '../common/budget.ts';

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
  #outgrownAt = 1 << 9;
  /** A node and its hash in each slot, so that neither a miss nor growing has to read the nodes. */
  #unique = new Int32Array(2 << 10);
  /** Remembers results until they are overwritten: three operands and a result in each slot. */
  #cache = new Int32Array(4 << 10);

  /** `widths` has the number of values at each level, from the bottom. */
  constructor(
    readonly widths: readonly number[],
    readonly budget: Budget,
    public mostNodes = budget.maxStates,
  ) {}

  levelOf(node: Node): number {
    return node <= FULL ? -1 : (this.cells[node] as number);
  }

  child(node: Node, index: number): Node {
    return this.cells[node + 1 + index] as number;
  }

  make(level: number, children: Int32Array): Node {
    const { cells } = this;
    const width = this.widths[level] as number;
    let hash = level;
    let any = 0;
    for (let i = 0; i < width; i++) {
      hash = mix(hash, children[i] as number);
      any |= children[i] as number;
    }
    if (any === EMPTY) return EMPTY;
    hash = spread(hash);
    const unique = this.#unique;
    const mask = unique.length - 1;
    let slot = (hash << 1) & mask;
    for (let node: Node; (node = unique[slot] as number) !== EMPTY; slot = (slot + 2) & mask) {
      if (unique[slot + 1] !== hash || cells[node] !== level) continue;
      let i = 0;
      while (i < width && cells[node + 1 + i] === children[i]) i++;
      if (i === width) return node;
    }
    unique[slot + 1] = hash;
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
    if (++this.#remembered > this.#outgrownAt) this.#growCache();
    return result;
  }

  /** It grows with the work, since few nodes can be combined in very many ways. The last step is too dear to take early. */
  #growCache(): void {
    const old = this.#cache;
    const cache = (this.#cache = new Int32Array(old.length * 4));
    const slots = cache.length / 4;
    this.#outgrownAt =
      slots === MOST_CACHE_SLOTS ? Infinity : slots * 4 === MOST_CACHE_SLOTS ? slots * 4 : slots / 2;
    for (let from = 0; from < old.length; from += 4) {
      const slot = slotFor(cache, old[from] as number, old[from + 1] as number, old[from + 2] as number);
      for (let i = 0; i < 4 && old[from] !== EMPTY; i++) cache[slot + i] = old[from + i] as number;
    }
  }

  #add(level: number, children: Int32Array, slot: number): Node {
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
    if (++this.count * 4 > this.#unique.length) this.#grow();
    return node;
  }

  #grow(): void {
    const old = this.#unique;
    const unique = (this.#unique = new Int32Array(old.length * 4));
    const mask = unique.length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === EMPTY) continue;
      let slot = ((old[from + 1] as number) << 1) & mask;
      while (unique[slot] !== EMPTY) slot = (slot + 2) & mask;
      unique[slot] = old[from] as number;
      unique[slot + 1] = old[from + 1] as number;
    }
  }
}
