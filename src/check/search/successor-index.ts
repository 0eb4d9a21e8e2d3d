import type { Constraint, Domains } from '../rules/access.ts';

/** The share of a list that a variable must rule out, on average, to be worth asking about. */
const LEAST_GAIN = 0.15;

/** A decision tree that finds the few items that a state may admit. It asks first about the variables that rule out most. */
export class SuccessorIndex<Item extends { readonly accesses: readonly Constraint[] }> {
  readonly #variable: number | undefined;
  /** By the value of that variable, made when it is first met. Values that leave the same items share one. */
  readonly #finer: (SuccessorIndex<Item> | undefined)[] = [];

  constructor(
    readonly items: readonly Item[],
    private readonly domains: Domains,
    /** A list no longer than this is quicker read than divided. */
    private readonly longestUndivided: number,
    private readonly asked: readonly number[] = [],
  ) {
    if (items.length <= longestUndivided) return;
    const ruledOut = new Map<number, number>();
    let most = items.length * LEAST_GAIN;
    for (const { accesses } of items)
      for (const { variable, from, derived } of accesses) {
        if (derived) continue;
        const gain = (ruledOut.get(variable) ?? 0) + 1 - from.length / (domains[variable]?.length ?? 1);
        ruledOut.set(variable, gain);
        if (gain > most && !asked.includes(variable)) [most, this.#variable] = [gain, variable];
      }
  }

  /** In their order: all that the state admits, and perhaps others. */
  candidates(state: ArrayLike<number>): readonly Item[] {
    if (this.#variable === undefined) return this.items;
    const value = state[this.#variable] as number;
    return (this.#finer[value] ??= this.#narrowed(this.#variable, value)).candidates(state);
  }

  #narrowed(asking: number, value: number): SuccessorIndex<Item> {
    const items = this.items.filter(({ accesses }) =>
      accesses.every(({ variable, from }) => variable !== asking || from.includes(value)),
    );
    return (
      this.#finer.find(
        (other) => other?.items.length === items.length && other.items.every((one, i) => one === items[i]),
      ) ?? new SuccessorIndex(items, this.domains, this.longestUndivided, [...this.asked, asking])
    );
  }
}
