// A world's grammar, indexed by first word, and the readings that it gives to a sentence.
import { topicsThatMatter } from '../../puzzle/conditions.ts';
import { wordsOf, type Words } from '../../text/words.ts';
import { addTo, memoized } from '../../util/lists.ts';
import { isSlot, patternsOf, type Pattern, type SlotName } from '../../verbs/grammar.ts';
import type { Verb } from '../../world/verb.ts';
import type { World } from '../../world/world.ts';
import { DIRECTION_WORDS, isDirection, isManner } from './directions.ts';
import { matchesOf, type Match, type SlotTest } from './match.ts';
import { META_GRAMMAR, type MetaCommandId } from './meta-grammar.ts';

export type Meaning = Verb | MetaCommandId;

interface Production {
  readonly meaning: Meaning;
  readonly pattern: Pattern;
}

/** One way to match a sentence to a line of grammar. Its objects are still words. */
export interface Reading<Of extends Meaning = Meaning> extends Match<SlotName> {
  readonly meaning: Of;
  readonly pattern: Pattern;
  readonly words: Words;
}

export const isOfVerb = (reading: Reading): reading is Reading<Verb> => typeof reading.meaning !== 'string';

export interface Lexicon {
  /** By first word. */
  readonly productions: ReadonlyMap<string, readonly Production[]>;
  readonly synonyms: ReadonlyMap<string, Words>;
  /** The topics that puzzles listen for. */
  readonly topics: readonly Words[];
  /** The readings of recent sentences, since players say the same few things over and over. */
  readonly recent: Map<string, readonly Reading[]>;
}

const MOST_RECENT = 256;

export const lexiconOf = memoized((world: World): Lexicon => {
  const productions = new Map<string, Production[]>();
  const directions = new Set(DIRECTION_WORDS.map((words) => words.split(' ')[0] ?? ''));
  const grammars: [Meaning, readonly string[]][] = [
    ...[...world.verbs.values()].map((verb): [Meaning, readonly string[]] => [verb, verb.grammar]),
    ...(Object.entries(META_GRAMMAR) as [MetaCommandId, readonly string[]][]),
  ];
  for (const [meaning, grammar] of grammars) {
    for (const pattern of grammar.flatMap(patternsOf)) {
      const [first = []] = pattern;
      for (const word of isSlot(first) ? directions : first) addTo(productions, word, { meaning, pattern });
    }
  }
  const synonyms = Object.entries(world.definition.synonyms ?? {});
  return {
    productions,
    topics: topicsThatMatter(world).map((topic) => topic.split(' ')),
    recent: new Map(),
    synonyms: new Map(synonyms.map(([word, means]) => [wordsOf(word).join(' '), wordsOf(means)])),
  };
});

export function beginsCommand({ productions, synonyms }: Lexicon, word: string | undefined): boolean {
  return word !== undefined && (productions.has(word) || synonyms.has(word));
}

export function firstWords({ productions, synonyms }: Lexicon): string[] {
  return [...synonyms.keys(), ...productions.keys()];
}

/** A manner, such as "clockwise", is a direction only after an object. */
const accepts: SlotTest<SlotName> = (slot, words, before) =>
  slot !== 'direction' || isDirection(words) || (before.thing !== undefined && isManner(words));

/** How much of the sentence the grammar itself accounts for. A direction is as good as one of its own words. */
export const specificityOf = ({ literals, filled }: Reading): number => literals + (filled.direction ? 1 : 0);

/** Whole before cut short, then the most specific, then the one that leaves least to ask. */
function byFit(a: Reading, b: Reading): number {
  return (
    Number(b.isWhole) - Number(a.isWhole) ||
    specificityOf(b) - specificityOf(a) ||
    (a.isWhole ? 0 : a.pattern.length - b.pattern.length)
  );
}

function readAfresh({ productions, synonyms }: Lexicon, typed: Words): Reading[] {
  const expansion = synonyms.get(typed[0] ?? '');
  const words = expansion ? [...expansion, ...typed.slice(1)] : typed;
  const readings: Reading[] = [];
  for (const { meaning, pattern } of productions.get(words[0] ?? '') ?? []) {
    for (const { filled, literals, isWhole } of matchesOf(pattern, words, accepts))
      readings.push({ meaning, pattern, filled, literals, isWhole, words });
  }
  return readings.sort(byFit);
}

/** The best fit first. Those that fit equally well are in the order that their verbs are declared. */
export function readingsOf(lexicon: Lexicon, words: Words): readonly Reading[] {
  const { recent } = lexicon;
  const sentence = words.join(' ');
  let readings = recent.get(sentence);
  if (readings) return readings;
  if (recent.size > MOST_RECENT) recent.clear();
  recent.set(sentence, (readings = readAfresh(lexicon, words)));
  return readings;
}

/** The same reading, with words for a slot that the sentence left out. */
export function withSlotFilled<Of extends Meaning>(
  reading: Reading<Of>,
  slot: SlotName,
  given: Words,
): Reading<Of> {
  const { pattern } = reading;
  const filled = { ...reading.filled, [slot]: given };
  const words = [...reading.words];
  let length = 0;
  for (const part of pattern) {
    const own = isSlot(part) ? filled[part] : part.slice(0, 1);
    if (!own) return { ...reading, filled, words };
    if (length >= reading.words.length) words.push(...own);
    length += own.length;
  }
  return { ...reading, filled, words, isWhole: true };
}
