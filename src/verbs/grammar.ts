// Lines of grammar.
//
//   put X in/into Y     X and Y are objects; a slash parts words that may stand in one place
//   unlock X [with Y]   brackets mark what may be left out
//   pick ~up X          a particle, which may also follow the object
//   ask about TOPIC (from) X    a word that is left out of the question, when the parser asks for X
//
// DIRECTION is a direction, TOPIC any words, and SOURCE the thing or person that X is to be found with.
import { wordsOf } from '../text/words.ts';
import { entryOf, memoized } from '../util/lists.ts';

const SLOTS = { X: 'thing', Y: 'second', DIRECTION: 'direction', TOPIC: 'topic', SOURCE: 'source' } as const;
export type SlotName = (typeof SLOTS)[keyof typeof SLOTS];

/** The words that may stand in one place. */
export type Literal = readonly string[] & { readonly isTacit?: boolean };
export type Part<Slot extends string = SlotName> = Slot | Literal;
export type Pattern<Slot extends string = SlotName> = readonly Part<Slot>[];

export const isSlot = <Slot extends string>(part: Part<Slot> | undefined): part is Slot =>
  typeof part === 'string';

function literalsOf(item: string): Literal[] {
  if (/^[a-z/]+$/.test(item)) return [item.split('/')];
  if (/^\([a-z]+\)$/.test(item)) return [Object.assign([item.slice(1, -1)], { isTacit: true })];
  return item.includes('/')
    ? [item.split('/').map((word) => wordsOf(word).join(''))]
    : wordsOf(item).map((word) => [word]);
}

/** The items of each way of reading one line, the shortest first. */
function variantsOf(line: string): string[][] {
  const optional = /\[([^[\]]*)\]/.exec(line);
  if (optional) {
    const reading = (inner: string): string[][] => variantsOf(line.replace(optional[0], () => ` ${inner} `));
    return [...reading(''), ...reading(optional[1] ?? '')];
  }
  const particle = /~(\S+)\s+(\S+)/;
  if (particle.test(line))
    return ['$1 $2', '$2 $1'].flatMap((order) => variantsOf(line.replace(particle, order)));
  return [line.trim().split(/\s+/)];
}

export function patternsOf(line: string): Pattern[] {
  return variantsOf(line).map((items) =>
    items.flatMap<Part>((item) => entryOf(SLOTS, item) ?? literalsOf(item)),
  );
}

/** The patterns of a rewrite, in which every word in capitals is a slot. */
export function templatesOf(line: string): Pattern<string>[] {
  return variantsOf(line).map((items) =>
    items.flatMap<Part<string>>((item) => (/^[A-Z]+$/.test(item) ? item : literalsOf(item))),
  );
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

type ActionSlot = (typeof ACTION_SLOTS)[number];

/** Each set of slots that a verb can be given, the smallest first. */
export const formsOfVerb = memoized((verb: { readonly grammar: readonly string[] }): ActionSlot[][] =>
  slotSetsOf(verb.grammar)
    .map((set) => ACTION_SLOTS.filter((slot) => set.split(' ').includes(slot)))
    .sort((a, b) => a.length - b.length),
);

/** Whether the verb has a form with just the slots that a command or an action fills. */
export function fitsVerb(
  verb: { readonly grammar: readonly string[] },
  slots: Partial<Record<ActionSlot, unknown>>,
): boolean {
  const filled = slotSet((slot) => slots[slot] !== undefined);
  return formsOfVerb(verb).some((form) => form.join(' ') === filled);
}
