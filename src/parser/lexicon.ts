// A world's grammar, indexed by first word.
import { addTo } from '../lists.ts';
import { topicsThatMatter } from '../puzzle/conditions.ts';
import { wordsOf } from '../text/words.ts';
import { isSlot, patternsOf, type Pattern } from '../verbs/grammar.ts';
import type { Verb } from '../world/verb.ts';
import type { World } from '../world/world.ts';
import { DIRECTION_WORDS } from './directions.ts';
import { fitsOf, type Fit } from './fit.ts';
import { META_GRAMMAR, type MetaCommandId } from './meta-grammar.ts';

export type Meaning = Verb | MetaCommandId;

interface Rule {
  readonly meaning: Meaning;
  readonly pattern: Pattern;
}

/** One way to take a sentence. */
export interface Reading extends Rule, Fit {
  readonly words: readonly string[];
}

export interface Lexicon {
  readonly rules: ReadonlyMap<string, readonly Rule[]>;
  readonly synonyms: ReadonlyMap<string, readonly string[]>;
  /** The topics that puzzles listen for, as words. None of those is mere manners. */
  readonly topics: readonly (readonly string[])[];
  /** The readings of recent sentences, since players say the same few things over and over. */
  readonly recent: Map<string, readonly Reading[]>;
}

const MOST_RECENT = 256;
const lexicons = new WeakMap<World, Lexicon>();

export function lexiconOf(world: World): Lexicon {
  let lexicon = lexicons.get(world);
  if (lexicon) return lexicon;
  const rules = new Map<string, Rule[]>();
  const directions = new Set(DIRECTION_WORDS.map((words) => words.split(' ')[0] ?? ''));
  const grammars: [Meaning, readonly string[]][] = [
    ...[...world.verbs.values()].map((verb): [Meaning, readonly string[]] => [verb, verb.grammar]),
    ...(Object.entries(META_GRAMMAR) as [MetaCommandId, readonly string[]][]),
  ];
  for (const [meaning, grammar] of grammars) {
    for (const pattern of grammar.flatMap(patternsOf)) {
      const [first = []] = pattern;
      for (const word of isSlot(first) ? directions : first) addTo(rules, word, { meaning, pattern });
    }
  }
  const synonyms = Object.entries(world.definition.synonyms ?? {});
  lexicon = {
    rules,
    topics: topicsThatMatter(world).map((topic) => topic.split(' ')),
    recent: new Map(),
    synonyms: new Map(synonyms.map(([word, means]) => [wordsOf(word).join(' '), wordsOf(means)])),
  };
  lexicons.set(world, lexicon);
  return lexicon;
}

export function beginsCommand({ rules, synonyms }: Lexicon, word: string | undefined): boolean {
  return word !== undefined && (rules.has(word) || synonyms.has(word));
}

export function firstWords({ rules, synonyms }: Lexicon): string[] {
  return [...synonyms.keys(), ...rules.keys()];
}

/** Best first: whole before cut short, then the most words of the pattern's own, then the least left to ask. */
function readAfresh({ rules, synonyms }: Lexicon, typed: readonly string[]): Reading[] {
  const expansion = synonyms.get(typed[0] ?? '');
  const words = expansion ? [...expansion, ...typed.slice(1)] : typed;
  const readings: Reading[] = [];
  for (const { meaning, pattern } of rules.get(words[0] ?? '') ?? []) {
    for (const { filled, literals, whole } of fitsOf(pattern, words))
      readings.push({ meaning, pattern, filled, literals, whole, words });
  }
  return readings.sort(
    (a, b) =>
      Number(b.whole) - Number(a.whole) ||
      b.literals - a.literals ||
      (a.whole ? 0 : a.pattern.length - b.pattern.length),
  );
}

export function readingsOf(lexicon: Lexicon, words: readonly string[]): readonly Reading[] {
  const { recent } = lexicon;
  const sentence = words.join(' ');
  let readings = recent.get(sentence);
  if (readings) return readings;
  if (recent.size > MOST_RECENT) recent.clear();
  recent.set(sentence, (readings = readAfresh(lexicon, words)));
  return readings;
}
