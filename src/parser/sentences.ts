// Cutting a line into sentences, and trimming what is only manners.
import { fold, phrasesOf, startsWith, tokensOf, withoutArticles } from '../text/words.ts';
import type { World } from '../world/world.ts';
import { beginsCommand, lexiconOf, readingsOf, type Lexicon } from './lexicon.ts';

export interface Sentence {
  readonly words: readonly string[];
  /** After `save` and its like: the rest as typed, since a file's name keeps its case and its dots. */
  readonly argument?: string;
}

const NAMES_A_FILE =
  /^\s*(?:please\s+)?(save|restore|load|script|transcript)(?=\s|$)\s*(.*?)\s*(?:[.;](?:\s+|$)|,?\s(?:and\s)?then\s|$)/is;
const BREAK = /[.;!?。]|(?<![\p{L}\p{N}-])then(?![\p{L}\p{N}-])/giu;

const abbreviations = new WeakMap<World, ReadonlySet<string>>();

/** Words like "Mrs." in the world's own names, whose full stop ends no sentence. */
function abbreviationsOf(world: World): ReadonlySet<string> {
  let known = abbreviations.get(world);
  if (!known) {
    const names = [...world.nouns.values()].flatMap(({ name, aliases }) => [name, ...aliases]);
    const dotted = [...names, ...world.rooms.map(({ name }) => name)].filter((name) => name.includes('.'));
    known = new Set([
      'mr',
      'mrs',
      'ms',
      'dr',
      'prof',
      'col',
      ...dotted.flatMap((name) => fold(name).match(/[\p{L}\p{N}]+(?=\.)/gu) ?? []),
    ]);
    abbreviations.set(world, known);
  }
  return known;
}

function firstBreak(world: World, text: string): RegExpMatchArray | undefined {
  // Most lines are one plain sentence.
  if (!/[^a-z ]|then/.test(text)) return undefined;
  for (const found of text.matchAll(BREAK)) {
    const before = tokensOf(text.slice(0, found.index));
    // "n. look" is two commands even beside an N. Tower, but "Mrs. White, hello" is one.
    const isCommand = before.length === 1 && beginsCommand(lexiconOf(world), before[0]);
    if (found[0] !== '.' || isCommand || !abbreviationsOf(world).has(before.at(-1) ?? '')) return found;
  }
  return undefined;
}

/** "save my game" names no file, and "save as tower" names "tower". Quotes keep a name as it is. */
function fileNamedBy(argument: string): string {
  return argument
    .replace(/^(?:(?:the|my|this)\s+)?game$|^(?:(?:(?:the|my|this)\s+)?game\s+)?(?:as|to|from)\s+/i, '')
    .replace(/^["“'‘](.*)["”'’]$/s, '$1')
    .trim();
}

export function sentencesOf(world: World, line: string): Sentence[] {
  if (line.trim() === '?') return [{ words: ['help'] }];
  const sentences: Sentence[] = [];
  for (let rest = line; rest !== '';) {
    const [filing, verb = '', argument = ''] = NAMES_A_FILE.exec(rest) ?? [];
    if (filing) {
      const words = [verb.toLowerCase(), ...tokensOf(argument)];
      sentences.push({ words, argument: fileNamedBy(argument) });
      rest = rest.slice(filing.length);
      continue;
    }
    const stop = firstBreak(world, rest);
    const words = tokensOf(rest.slice(0, stop?.index));
    while (words.at(-1) === ',' || (stop && words.at(-1) === 'and')) words.pop();
    if (words.length > 0) sentences.push({ words });
    rest = stop ? rest.slice((stop.index ?? 0) + stop[0].length) : '';
  }
  return sentences;
}

const ADVERBS = ['please', 'now', ',', 'carefully', 'quickly', 'slowly', 'quietly', 'gently'];
/** Where one begins another, the longer comes first. */
const OPENINGS = [
  ...phrasesOf(
    'i want to, i wanna, i would like to, id like to, i wish to, i need to, i try to, i will, ill',
  ),
  ...phrasesOf('can i, could i, may i, can you, could you, try to, try and, let me, let us, lets, let, i'),
  ...['kindly', 'and', 'just', 'ok', 'okay', ...ADVERBS],
].map((opening) => opening.split(' '));
const OPENING_WORDS = new Set(OPENINGS.map(([first]) => first));
const CLOSINGS = new Set(['closely', ...ADVERBS]);

/** "say please", where a puzzle listens for that.  After any other topic the word is still manners. */
function endsInTopic(lexicon: Lexicon, words: readonly string[]): boolean {
  return lexicon.topics.some(
    (topic) =>
      startsWith(words, topic, words.length - topic.length) &&
      readingsOf(lexicon, words).some(
        ({ meaning, filled }) =>
          typeof meaning !== 'string' && withoutArticles(filled.topic ?? []).join() === topic.join(),
      ),
  );
}

export function withoutManners(lexicon: Lexicon, typed: readonly string[]): readonly string[] {
  let words = typed;
  while (words.length > 1 && CLOSINGS.has(words.at(-1) ?? '') && !endsInTopic(lexicon, words))
    words = words.slice(0, -1);
  while (OPENING_WORDS.has(words[0]) && !startsWith(words, ['let', 'go', 'of'])) {
    const rest = words;
    const opening = OPENINGS.find((phrase) => phrase.length < rest.length && startsWith(rest, phrase));
    // "i" is a command in "i, look", and "let" may be a world's own verb.
    if (!opening || (['i', 'let'].includes(opening.join()) && !beginsCommand(lexicon, words[1]))) break;
    words = words.slice(opening.length);
  }
  const isIdleAgain =
    words.at(-1) === 'again' && !/^(again|do \w+ again|(start|try) again)$/.test(words.join(' '));
  return isIdleAgain && !endsInTopic(lexicon, words) ? words.slice(0, -1) : words;
}
