import { isSlot, type Pattern, type SlotName } from '../verbs/grammar.ts';
import { isDirection, isManner } from './directions.ts';

// How a sentence fits a line of grammar.

export type Filled = Partial<Record<SlotName, readonly string[]>>;

export interface Fit {
  readonly filled: Filled;
  /** How many of the pattern's own words the sentence has. */
  readonly literals: number;
  /** False where the sentence stops short, leaving slots to be asked for. */
  readonly whole: boolean;
}

/** Bounds the ways to cut up one sentence. */
const MOST_FITS = 12;

export function fitsOf(pattern: Pattern, words: readonly string[]): Fit[] {
  const fits: Fit[] = [];
  function fit(part: number, at: number, filled: Filled, literals: number): void {
    const next = pattern[part];
    if (fits.length >= MOST_FITS) return;
    if (at === words.length) {
      if (next === undefined) fits.push({ filled, literals, whole: true });
      else if (pattern.slice(part).some(isSlot)) fits.push({ filled, literals, whole: false });
    } else if (isSlot(next)) {
      const after = pattern[part + 1];
      for (let end = after === undefined ? words.length : at + 1; end <= words.length; end++) {
        if (end < words.length && !isSlot(after) && !after?.includes(words[end] ?? '')) continue;
        const taken = words.slice(at, end);
        if (next !== 'direction' || isDirection(taken) || (filled.thing && isManner(taken)))
          fit(part + 1, end, { ...filled, [next]: taken }, literals + Number(next === 'direction'));
        if (next === 'direction' && end > at + 1) break;
      }
    } else if (next?.includes(words[at] ?? '')) {
      fit(part + 1, at + 1, filled, literals + 1);
    }
  }
  fit(0, 0, {}, 0);
  return fits;
}
