// Lines of grammar.
//
//   put X in/into Y     X and Y are objects; a slash parts words that may stand in one place
//   unlock X [with Y]   brackets mark what may be left out
//   pick ~up X          a particle, which may also follow the object
//
// DIRECTION is a direction, TOPIC any words, and SOURCE the thing or person that X is to be found with.
import { wordsOf } from '../text/words.ts';

const SLOTS = { X: 'thing', Y: 'second', DIRECTION: 'direction', TOPIC: 'topic', SOURCE: 'source' } as const;
export type SlotName = (typeof SLOTS)[keyof typeof SLOTS];

/** A slot, or the words that may stand in one place. */
export type Part = SlotName | readonly string[];
export type Pattern = readonly Part[];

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

const PLACEHOLDERS = { thing: 'THING', second: 'THING', source: 'THING', direction: 'DIRECTION', topic: '…' };

/** A pattern as players are shown it, begun with this one of its first words. */
export function usageOf(pattern: Pattern, word: string): string {
  return pattern.map((part, i) => (i === 0 ? word : isSlot(part) ? PLACEHOLDERS[part] : part[0])).join(' ');
}

export const ACTION_SLOTS = ['thing', 'second', 'direction', 'topic'] as const;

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
