// Lines of grammar, and how sentences fit them.
//
//   put X in/into Y     X and Y are objects; a slash parts words that may stand in one place
//   unlock X [with Y]   brackets mark what may be left out
//   pick ~up X          a particle, which may also follow the object
//
// DIRECTION is a direction, TOPIC any words, and SOURCE the thing or person that X is to be found with.
import { isDirection } from '../parser/directions.ts';
import { wordsOf } from '../text/words.ts';

const SLOTS = { X: 'thing', Y: 'second', DIRECTION: 'direction', TOPIC: 'topic', SOURCE: 'source' } as const;
export type SlotName = (typeof SLOTS)[keyof typeof SLOTS];

/** A slot, or the words that may stand in one place. */
export type Part = SlotName | readonly string[];
export type Pattern = readonly Part[];
export type Filled = Partial<Record<SlotName, readonly string[]>>;

export const isSlot = (part: Part | undefined): part is SlotName => typeof part === 'string';

function partsOf(item: string): Part[] {
  if (Object.hasOwn(SLOTS, item)) return [SLOTS[item as keyof typeof SLOTS]];
  if (/^[a-z/]+$/.test(item)) return [item.split('/')];
  return item.includes('/')
    ? [item.split('/').map((word) => wordsOf(word).join(''))]
    : wordsOf(item).map((word) => [word]);
}

/** Each way of reading one line, the shortest first. */
export function patternsOf(line: string): Pattern[] {
  const optional = /\[([^[\]]*)\]/.exec(line);
  if (optional) {
    const reading = (inner: string): Pattern[] => patternsOf(line.replace(optional[0], () => ` ${inner} `));
    return [...reading(''), ...reading(optional[1] ?? '')];
  }
  const particle = /~(\S+)\s+(\S+)/;
  if (particle.test(line))
    return ['$1 $2', '$2 $1'].flatMap((order) => patternsOf(line.replace(particle, order)));
  return [line.trim().split(/\s+/).flatMap(partsOf)];
}

const ACTION_SLOTS = ['thing', 'second', 'direction', 'topic'] as const;

/** Names some of an action's slots, in a fixed order: `thing second`. */
export function slotSet(isFilled: (slot: (typeof ACTION_SLOTS)[number]) => boolean): string {
  return ACTION_SLOTS.filter(isFilled).join(' ');
}

export function slotSetOf(pattern: Pattern): string {
  return slotSet((slot) => pattern.includes(slot));
}

/** The different sets of slots that a verb's grammar fills. */
export function slotSetsOf(grammar: readonly string[]): string[] {
  return [...new Set(grammar.flatMap(patternsOf).map(slotSetOf))];
}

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
        if (next !== 'direction' || isDirection(taken))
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
