// A persistent vector: a trie with 32 children to a node, as in Clojure. Each five bits of an index choose a child, so
// item 70 is `root[2][6]`. A write copies only the nodes on that path, and shares all others with the old array.
const BITS = 5;
const WIDTH = 1 << BITS;
const MASK = WIDTH - 1;

type Chunk<T> = readonly T[] | readonly Chunk<T>[];

/** A fixed-length immutable array. A change copies one chunk a level, whatever the length. */
export interface Chunked<T> {
  readonly shift: number;
  readonly root: Chunk<T>;
}

export function chunked<T>(items: readonly T[]): Chunked<T> {
  // V8's `map` makes a packed or a holey array, depending on whether it has been optimised. This copy is always packed,
  // so `itemAt` meets one kind. With the like loop in `LiveBoard.contents`, it saves the house 1.5% of its
  // instructions.
  let root: Chunk<T> = Array.from(items, (item) => item);
  let shift = 0;
  for (; root.length > WIDTH; shift += BITS) {
    const level: Chunk<T> = root;
    root = Array.from({ length: Math.ceil(level.length / WIDTH) }, (_, i) =>
      level.slice(i * WIDTH, (i + 1) * WIDTH),
    );
  }
  return { shift, root };
}

export function itemAt<T>({ shift, root }: Chunked<T>, index: number): T {
  let chunk = root;
  for (let bits = shift; bits > 0; bits -= BITS) chunk = chunk[(index >> bits) & MASK] as Chunk<T>;
  return chunk[index & MASK] as T;
}

function replace<T>(chunk: Chunk<T>, shift: number, index: number, item: T): Chunk<T> {
  const copy: unknown[] = chunk.slice();
  const slot = (index >> shift) & MASK;
  copy[slot] = shift === 0 ? item : replace(chunk[slot] as Chunk<T>, shift - BITS, index, item);
  return copy as Chunk<T>;
}

export function withItem<T>({ shift, root }: Chunked<T>, index: number, item: T): Chunked<T> {
  return { shift, root: replace(root, shift, index, item) };
}
