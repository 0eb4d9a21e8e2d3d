// Matches words against a pattern, by backtracking. `put X in Y` matches "put ship in bottle in box" in two ways.
import type { Words } from '../../text/words.ts';
import { isSlot, type Pattern } from '../../verbs/grammar.ts';

/** The words that stand in each slot. */
export type Filled<Slot extends string> = Partial<Record<Slot, Words>>;

export interface Match<Slot extends string> {
  readonly filled: Filled<Slot>;
  /** How many of the pattern's own words were matched. */
  readonly literals: number;
  /** False where the words stop short, and leave slots to be asked for. */
  readonly isWhole: boolean;
}

/** Whether these words may stand in a slot, given the slots before it. */
export type SlotTest<Slot extends string> = (slot: Slot, words: Words, before: Filled<Slot>) => boolean;

/** Bounds the ways to cut up one sentence. */
const MOST_MATCHES = 12;

/** The matches whose earlier slots are shorter come first. */
export function matchesOf<Slot extends string>(
  pattern: Pattern<Slot>,
  words: Words,
  accepts: SlotTest<Slot>,
): Match<Slot>[] {
  const matches: Match<Slot>[] = [];

  /** Whether the slot at `part` can end before the word at `end`. */
  function mayEnd(part: number, end: number): boolean {
    const next = pattern[part + 1];
    return end === words.length || isSlot(next) || next?.includes(words[end] ?? '') === true;
  }

  function match(part: number, at: number, filled: Filled<Slot>, literals: number): void {
    if (matches.length >= MOST_MATCHES) return;
    const expected = pattern[part];
    if (at === words.length) {
      const isWhole = expected === undefined;
      if (isWhole || pattern.slice(part).some(isSlot)) matches.push({ filled, literals, isWhole });
    } else if (isSlot(expected)) {
      for (let end = at + 1; end <= words.length; end++) {
        if (!mayEnd(part, end)) continue;
        const taken = words.slice(at, end);
        if (accepts(expected, taken, filled))
          match(part + 1, end, { ...filled, [expected]: taken }, literals);
      }
    } else if (expected?.includes(words[at] ?? '')) {
      match(part + 1, at + 1, filled, literals + 1);
    }
  }

  match(0, 0, {}, 0);
  return matches;
}
