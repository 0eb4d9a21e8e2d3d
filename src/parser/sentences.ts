// Cutting a line into sentences, and trimming what is only manners.
import { pluralOf } from '../text/inflect.ts';
import { fold, phrasesOf, startsWith, tokensOf, withoutArticles, wordsOf } from '../text/words.ts';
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

/** A mark that could end a sentence, and the words of a name on each side of it. */
interface MarkInName {
  readonly mark: string;
  readonly before: readonly string[];
  readonly after: readonly string[];
}

const TITLES = ['Mr.', 'Mrs.', 'Ms.', 'Dr.', 'Prof.', 'Col.'];
const marksInNames = new WeakMap<World, readonly MarkInName[]>();

function marksOf(world: World): readonly MarkInName[] {
  let marks = marksInNames.get(world);
  if (!marks) {
    const names = [...world.nouns.values()].flatMap(({ name, aliases }) => [name, ...aliases]);
    const all = [...TITLES, ...names, ...world.rooms.map(({ name }) => name)];
    const marked = all.filter((name) => name.search(BREAK) >= 0);
    marks = [...new Set([...marked, ...marked.map(pluralOf)])].flatMap((name) =>
      [...name.matchAll(BREAK)].map(({ 0: mark, index }) => ({
        mark: fold(mark),
        before: wordsOf(name.slice(0, index)),
        after: wordsOf(name.slice(index + mark.length)),
      })),
    );
    marksInNames.set(world, marks);
  }
  return marks;
}

/** Whether a mark is part of a name: "Mrs. White", ".38 revolver", "now and then album". */
function isInName(world: World, text: string, { 0: mark, index }: RegExpExecArray): boolean {
  const [before, after] = [wordsOf(text.slice(0, index)), wordsOf(text.slice(index + mark.length))];
  // "locker no. 2".
  if (mark === '.' && before.length > 1 && before.at(-1) === 'no' && /^\d/.test(after[0] ?? '')) return true;
  const fitting = marksOf(world).filter((known) => {
    if (known.mark !== fold(mark)) return false;
    if (known.before.length > 0) return known.before.at(-1) === before.at(-1);
    return known.after[0] === after[0] && (index === 0 || /[^\p{L}\p{N}]$/u.test(text.slice(0, index)));
  });
  if (fitting.length === 0) return false;
  const isWhole = (name: MarkInName): boolean =>
    name.after.length > 0 &&
    startsWith(after, name.after) &&
    startsWith(before, withoutArticles(name.before), before.length - withoutArticles(name.before).length);
  if (fitting.some(isWhole)) return true;
  // After a part of a name, or at its end, it ends the sentence if a command follows or went before.
  const lexicon = lexiconOf(world);
  const next = withoutManners(lexicon, tokensOf(text.slice(index + mark.length).split(BREAK)[0] ?? ''));
  const isCommand =
    before.length === 1 &&
    fitting.some((name) => name.before.length > 0) &&
    beginsCommand(lexicon, before[0]);
  return !isCommand && readingsOf(lexicon, next).length === 0;
}

function firstBreak(world: World, text: string): RegExpMatchArray | undefined {
  // Most lines are one plain sentence.
  if (!/[^a-z ]|then/.test(text)) return undefined;
  for (const found of text.matchAll(BREAK)) if (!isInName(world, text, found)) return found;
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

const TO_AND_FRO = /^(up and down|back and forth|to and fro|side to side|in and out|round and round)$/;

/** Whether it is one command, done to a thing: "move lever", but not "go" or "take key and go". */
const hasObject = (lexicon: Lexicon, words: readonly string[]): boolean =>
  !words.some((word) => word === 'and' || word === ',') &&
  readingsOf(lexicon, words).some(({ whole, filled }) => whole && filled.thing);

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

/** `endsInName` keeps the last word of "take apocalypse now". */
export function withoutManners(
  lexicon: Lexicon,
  typed: readonly string[],
  endsInName?: (words: readonly string[]) => boolean,
): readonly string[] {
  const isKept = (words: readonly string[]): boolean =>
    endsInTopic(lexicon, words) || endsInName?.(words) === true;
  let words = typed;
  while (words.length > 1 && CLOSINGS.has(words.at(-1) ?? '') && !isKept(words)) words = words.slice(0, -1);
  const isToAndFro = words.length > 3 && TO_AND_FRO.test(words.slice(-3).join(' '));
  if (isToAndFro && hasObject(lexicon, words.slice(0, -3)) && !isKept(words)) words = words.slice(0, -3);
  while (OPENING_WORDS.has(words[0]) && !startsWith(words, ['let', 'go', 'of'])) {
    const rest = words;
    const opening = OPENINGS.find((phrase) => phrase.length < rest.length && startsWith(rest, phrase));
    // "i" is a command in "i, look", and "let" may be a world's own verb.
    if (!opening || (['i', 'let'].includes(opening.join()) && !beginsCommand(lexicon, words[1]))) break;
    words = words.slice(opening.length);
  }
  const isIdleAgain =
    words.at(-1) === 'again' && !/^(again|do \w+ again|(start|try|help) again)$/.test(words.join(' '));
  return isIdleAgain && !isKept(words) ? words.slice(0, -1) : words;
}
