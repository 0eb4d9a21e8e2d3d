// What the player asks about, or says. A topic is named by the plain words of its first phrase.
import { topicsThatMatter } from '../puzzle/conditions.ts';
import { standardSpelling } from '../text/spellings.ts';
import { phrasesOf, startsWith, withoutArticles, wordsOf, type Words } from '../text/words.ts';
import { topicName } from '../verbs/topics.ts';
import type { Noun, World } from '../world/world.ts';

const isNumeral = (word: string): boolean => /^-?\d+(\.\d+)?$/.test(word);
/** Words that make another number of the one beside them. */
const ARITHMETIC = new Set([
  'minus',
  'negative',
  'half',
  'quarter',
  'dozen',
  'thousand',
  'million',
  'billion',
]);

/** Whether the phrase is or has a figure, as "36", "six" and "room 101" do. The "one" of "one ring" is only a word. */
const isNumeric = (phrase: Words): boolean =>
  phrase.some(isNumeral) || standardSpelling(phrase).every(isNumeral);

/** Numbers as digits, with "minus 5" as "-5". */
function inDigits(words: Words): Words {
  return standardSpelling(words)
    .join(' ')
    .replace(/\b(minus|negative) (?=\d)/g, '-')
    .split(' ');
}

const numbersOf = (words: Words): string =>
  words.filter((word) => isNumeral(word) || ARITHMETIC.has(word)).join(' ');

const contains = (words: Words, phrase: Words): boolean =>
  words.some((_, at) => startsWith(words, phrase, at));

/** A phrase is found anywhere among the words. But "35 36 37" is no way to guess 36, so its numbers must be all that were typed. */
function isMentioned(phrase: Words, typed: Words): boolean {
  if (!isNumeric(phrase)) return contains(typed, phrase);
  const [wanted, given] = [inDigits(phrase), inDigits(typed)];
  return contains(given, wanted) && numbersOf(given) === numbersOf(wanted);
}

/** The topic with the longest phrase among the words; failing that, the words themselves. */
export function topicFrom(world: World, words: Words, listener: Noun | undefined): string {
  const own = listener?.kind === 'person' ? Object.keys(listener.habits.topics ?? {}) : [];
  const typed = withoutArticles(words.filter((word) => word !== ','));
  let best = { topic: typed.join(' '), length: 0 };
  for (const phrases of [...topicsThatMatter(world), ...own]) {
    for (const phrase of phrasesOf(phrases).map((text) => withoutArticles(wordsOf(text)))) {
      // A world may listen for both "six" and "6". Each is then the topic of its own spelling.
      const length = phrase.length + (contains(typed, phrase) ? 0.5 : 0);
      if (length > best.length && isMentioned(phrase, typed)) best = { topic: topicName(phrases), length };
    }
  }
  return best.topic;
}
