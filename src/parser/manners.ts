// Trims the words at each end of a command that are only manners: "please", "I want to", "again".
import { phrasesOf, startsWith, withoutArticles, type Words } from '../text/words.ts';
import { beginsCommand, isOfVerb, readingsOf, type Lexicon } from './grammar/lexicon.ts';
import { isConjunction } from './grammar/word-classes.ts';

const phrases = (list: string): Words[] => phrasesOf(list).map((phrase) => phrase.split(' '));

const ADVERBS = [[','], ...phrases('please, now, carefully, quickly, slowly, quietly, gently')];

/** Where one begins another, the longer comes first. */
const OPENINGS = [
  ...phrases('i want to, i wanna, i would like to, id like to, i wish to, i need to, i try to, i will, ill'),
  ...phrases('can i, could i, may i, can you, could you, try to, try and, let me, let us, lets'),
  ...phrases('kindly, and, just, ok, okay'),
  ...ADVERBS,
];
/** These are manners only before a verb: "i" is a command in "i, look", and "let" may be a world's own verb. */
const OPENINGS_BEFORE_VERB = new Set(['i', 'let']);

const CLOSINGS = [...phrases('closely, again'), ...ADVERBS];
/** These are manners only after an object: "move lever up and down", but not "go up and down". */
const CLOSINGS_AFTER_OBJECT = phrases(
  'up and down, back and forth, to and fro, side to side, in and out, round and round',
);

const endsWith = (words: Words, end: Words): boolean =>
  end.length < words.length && startsWith(words, end, words.length - end.length);

function hasOneObject(lexicon: Lexicon, words: Words): boolean {
  return (
    !words.some(isConjunction) &&
    readingsOf(lexicon, words).some(({ isWhole, filled }) => isWhole && filled.thing)
  );
}

/** Whether a line of grammar has all of the words as its own, as "try again" and "what now" do. */
function isSetPhrase(lexicon: Lexicon, words: Words): boolean {
  return readingsOf(lexicon, words).some(({ isWhole, literals }) => isWhole && literals === words.length);
}

/** "say please", where a puzzle listens for that, and "help again". After any other topic the word is still manners. */
function endsInTopic(lexicon: Lexicon, words: Words): boolean {
  return readingsOf(lexicon, words).some((reading) => {
    const topic = withoutArticles(reading.filled.topic ?? []);
    if (topic.length === 0 || !endsWith(words, topic)) return false;
    if (!isOfVerb(reading)) return topic.length === 1 && beginsCommand(lexicon, topic[0]);
    return lexicon.topics.some((heard) => heard.join() === topic.join());
  });
}

function closingOf(lexicon: Lexicon, words: Words): Words | undefined {
  return (
    CLOSINGS.find((closing) => endsWith(words, closing)) ??
    CLOSINGS_AFTER_OBJECT.find(
      (closing) => endsWith(words, closing) && hasOneObject(lexicon, words.slice(0, -closing.length)),
    )
  );
}

function openingOf(lexicon: Lexicon, words: Words): Words | undefined {
  const opening = OPENINGS.find((phrase) => phrase.length < words.length && startsWith(words, phrase));
  if (opening || !OPENINGS_BEFORE_VERB.has(words[0] ?? '')) return opening;
  // "let go of rope" is grammar as it stands.
  const isGrammar = readingsOf(lexicon, words).some(({ literals }) => literals > 2);
  return !isGrammar && beginsCommand(lexicon, words[1]) ? words.slice(0, 1) : undefined;
}

/** `endsInName` keeps the last word of "take apocalypse now". */
export function withoutManners(
  lexicon: Lexicon,
  words: Words,
  endsInName?: (words: Words) => boolean,
): Words {
  if (words.length < 2) return words;
  const opening = openingOf(lexicon, words);
  if (opening) return withoutManners(lexicon, words.slice(opening.length), endsInName);
  const closing = closingOf(lexicon, words);
  if (!closing || isSetPhrase(lexicon, words) || endsInTopic(lexicon, words) || endsInName?.(words))
    return words;
  return withoutManners(lexicon, words.slice(0, -closing.length), endsInName);
}
