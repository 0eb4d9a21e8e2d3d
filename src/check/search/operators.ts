// The inner loop of the relaxed game: makes atoms true, breadth first, by the operators whose needs are all met. Each
// operator waits on one unmet need at a time, like a watched literal. Searches for a path spend most of their time here.
import { addTo } from '../../util/lists.ts';

/** Makes its `gives` true once all its `needs` are. */
export interface Operator {
  readonly needs: readonly number[];
  readonly gives: readonly number[];
  /** Those of one family that give the same are likely to need much the same. */
  readonly family?: number;
}

export const UNREACHED = -2;
const GIVEN = -1;
const NONE = -1;

/** Lists of numbers, end to end, since arrays strewn over the heap are several times slower to go through. */
class Lists {
  readonly items: Int32Array;
  /** Where each list begins, and last where they all end. */
  readonly starts: Int32Array;

  constructor(lists: readonly (readonly number[])[]) {
    this.items = Int32Array.from(lists.flat());
    this.starts = new Int32Array(lists.length + 1);
    for (const [i, { length }] of lists.entries()) this.starts[i + 1] = (this.starts[i] as number) + length;
  }
}

/**
 * Many operators are the same move, and differ only in which lamp lights the room. Such a bundle waits as one for the
 * needs that its members share, the rarest first. Usually its result is true by then, and no member is looked at.
 * Operators are numbered first, then bundles.
 */
export class Operators {
  /** By atom, the operator that first gave it in the last spread. */
  readonly givers: Int32Array;
  readonly #needs: Lists;
  readonly #gives: Lists;
  /** By bundle, counted from the first. */
  readonly #members: Lists;
  /** By atom, whether those that wait for it have had their turn. */
  readonly #isPast: Uint8Array;
  /** Who waits for what: by atom the first, and by operator or bundle the next. */
  readonly #firsts: Int32Array;
  readonly #nexts: Int32Array;
  readonly #atFirst: readonly [firsts: Int32Array, nexts: Int32Array];
  readonly #count: number;

  constructor(all: readonly Operator[], atoms: number) {
    const uses = new Int32Array(atoms);
    for (const { needs } of all) for (const atom of needs) (uses[atom] as number)++;
    const alike = new Map<string, number[]>();
    for (const [index, { gives, family }] of all.entries())
      addTo(alike, `${family ?? `#${index}`} ${gives.join()}`, index);
    const needs = all.map((one) => one.needs.toSorted((a, b) => (uses[a] as number) - (uses[b] as number)));
    const gives = all.map((one) => one.gives);
    const members: number[][] = [];
    const waiting = [...alike.values()].map((indexes) => {
      const [first = 0] = indexes;
      if (indexes.length === 1) return first;
      const shared = (needs[first] ?? []).filter((atom) =>
        indexes.every((index) => needs[index]?.includes(atom)),
      );
      for (const index of indexes)
        needs[index] = (needs[index] ?? []).filter((atom) => !shared.includes(atom));
      members.push(indexes);
      gives.push(gives[first] ?? []);
      return needs.push(shared) - 1;
    });
    [this.#needs, this.#gives, this.#members] = [new Lists(needs), new Lists(gives), new Lists(members)];
    this.#count = all.length;
    this.givers = new Int32Array(atoms);
    this.#isPast = new Uint8Array(atoms);
    this.#firsts = new Int32Array(atoms).fill(NONE);
    this.#nexts = new Int32Array(needs.length);
    for (const index of waiting) this.#wake(index, []);
    this.#atFirst = [this.#firsts.slice(), this.#nexts.slice()];
  }

  /** Adds to the atoms, in order, all that they lead to, or enough for the goal. */
  spread(reached: number[], goal?: readonly number[], isBarred?: (index: number) => boolean): void {
    const [givers, nexts] = [this.givers.fill(UNREACHED), this.#nexts];
    const { items, starts } = this.#gives;
    this.#isPast.fill(0);
    this.#firsts.set(this.#atFirst[0]);
    nexts.set(this.#atFirst[1]);
    for (const atom of reached) givers[atom] = GIVEN;
    for (let next = 0, met = 0; next < reached.length; next++) {
      while (goal && met < goal.length && givers[goal[met] as number] !== UNREACHED) met++;
      if (met === goal?.length) return;
      const atom = reached[next] as number;
      this.#isPast[atom] = 1;
      const ready: number[] = [];
      for (let index = this.#firsts[atom] as number, later: number; index !== NONE; index = later) {
        later = nexts[index] as number;
        let at = starts[index] as number;
        const end = starts[index + 1] as number;
        while (at < end && givers[items[at] as number] !== UNREACHED) at++;
        if (at < end) this.#wake(index, ready);
      }
      // The plainest commands come first, and are the ones to credit.
      for (const index of ready.length > 1 ? ready.sort((a, b) => a - b) : ready) {
        if (isBarred?.(index)) continue;
        for (let at = starts[index] as number; at < (starts[index + 1] as number); at++) {
          const given = items[at] as number;
          if (givers[given] !== UNREACHED) continue;
          givers[given] = index;
          reached.push(given);
        }
      }
    }
  }

  /** Sets it waiting for its next need, if it has one left. */
  #wake(index: number, ready: number[]): void {
    const { items, starts } = this.#needs;
    for (let at = starts[index] as number; at < (starts[index + 1] as number); at++) {
      const atom = items[at] as number;
      if (this.#isPast[atom] === 1) continue;
      this.#nexts[index] = this.#firsts[atom] as number;
      this.#firsts[atom] = index;
      return;
    }
    if (index < this.#count) return void ready.push(index);
    const members = this.#members;
    const bundle = index - this.#count;
    for (let at = members.starts[bundle] as number; at < (members.starts[bundle + 1] as number); at++)
      this.#wake(members.items[at] as number, ready);
  }
}
