// Evaluates a count: "two coins", "a couple of them", "one more".
import { standardSpelling } from '../../text/spellings.ts';
import { withoutArticles, type Words } from '../../text/words.ts';
import { message } from '../../world/message.ts';
import { namesOf } from '../../world/names.ts';
import type { Noun } from '../../world/world.ts';
import { numbersIn } from './choices.ts';
import { described } from './described.ts';
import { findHead } from './head.ts';
import { ambiguity, likeliest, suits } from './likelihood.ts';
import { mentionsIn } from './mentions.ts';
import { isCalled, isPluralOf, named } from './names.ts';
import { LOOSE_COUNTS, type Count, type NounPhrase } from './noun-phrase.ts';
import { antecedentsOf } from './pronouns.ts';
import { failure, found, preferring, type Found, type Search } from './search.ts';

const haveOneName = (nouns: readonly Noun[]): boolean => nouns.every(({ name }) => name === nouns[0]?.name);

/** Whether the number is a part of a name, as in "two pence", or "2" for locker 2. That of an id, as in `coin-2`, is not. */
function isPartOfName(search: Search, { quantifier, head, words }: NounPhrase<Count>): boolean {
  const { among } = search;
  const fitting = named(among, words);
  if (fitting.some((noun) => isCalled(noun, words))) return true;
  if (head.kind === 'anything')
    return likeliest(search, words, fitting).some(({ name }) => numbersIn(name).length > 0);
  // In "two two pences", the name's own number is still to come.
  if (head.kind === 'described' && head.words.includes(quantifier.word)) return false;
  const hasIt = (noun: Noun): boolean => {
    const [name = '', , ...aliases] = namesOf(noun).phrases;
    return [name, ...aliases].some((phrase) => phrase.includes(`${quantifier.word} `));
  };
  const typed = `${standardSpelling(withoutArticles(words)).join(' ')} `;
  return fitting.some(hasIt) || among.some((noun) => typed.startsWith(`${namesOf(noun).phrases[0]} `));
}

/** The things whose whole name follows the count: "two coins" are no gold coins, where there are plain ones. */
function byWholeName(search: Search, typed: Words, name: Words): readonly Noun[] {
  const lengthOf = (words: Words): number => standardSpelling(withoutArticles(words)).length;
  const countLength = lengthOf(typed) - name.length;
  const mentions = mentionsIn(typed, search.among)
    .filter(({ first }) => first > 0 && lengthOf(typed.slice(0, first)) <= countLength)
    .sort((a, b) => b.last - a.last || a.first - b.first);
  const [longest] = mentions;
  if (!longest) return [];
  const among = search.among.filter((noun) =>
    mentions.some(({ it, first, last }) => it === noun && first === longest.first && last === longest.last),
  );
  return described({ ...search, among }, typed.slice(longest.first));
}

/** What there is to count. Nothing if the words are no count after all, as "2 locker" is not among numbered lockers. */
function countable(search: Search, { quantifier, words }: NounPhrase<Count>, name: Words): readonly Noun[] {
  const exact = byWholeName(search, words, name);
  const loose = described(search, name);
  const suiting = preferring(exact, (noun) => suits(search, noun));
  const areEnough = exact.length > 0 && (loose.length <= exact.length || suiting.length >= quantifier.number);
  const nouns = areEnough ? exact : loose;
  const isCount = haveOneName(nouns) || isPluralOf(name, nouns) || named(search.among, words).length === 0;
  return isCount ? nouns : [];
}

function chooseFrom(search: Search, { quantifier, words }: NounPhrase<Count>, nouns: readonly Noun[]): Found {
  // A pair of tongs is one thing.
  const isOnePair = quantifier.word === 'pair' && nouns.every(({ plural }) => plural);
  const number = isOnePair ? 1 : quantifier.number;
  if (number === 0) return failure('unclear', message('several.zero'));
  const likely = preferring(likeliest(search, words, nouns), (noun) => suits(search, noun));
  if (likely.length < number) {
    const why = likely.length < nouns.length ? 'several.tooFewSuit' : 'several.tooFew';
    return failure('unknown-thing', message(why, { NUMBER: likely.length }));
  }
  const anyWillDo = haveOneName(likely) || (LOOSE_COUNTS.has(quantifier.word) && !isOnePair);
  if (anyWillDo || likely.length === number) return found(likely.slice(0, number));
  return number === 1
    ? ambiguity(search, words, likely)
    : failure('unclear', message('several.unlike', { NUMBER: number }));
}

/** Nothing if the words are no count. */
export function findCount(search: Search, phrase: NounPhrase<Count>): Found | undefined {
  if (isPartOfName(search, phrase)) return undefined;
  if (phrase.head.kind === 'described') {
    const nouns = countable(search, phrase, phrase.head.words);
    return nouns.length > 0 ? chooseFrom(search, phrase, nouns) : undefined;
  }
  // A number alone counts what was last named: "take coins. drop two".
  if (phrase.head.kind === 'anything') {
    const them = antecedentsOf(search.context, 'them');
    return them.length > 0 ? chooseFrom(search, phrase, them) : undefined;
  }
  const all = findHead(search, phrase.head);
  return all.kind === 'nouns' ? chooseFrom(search, phrase, all.nouns) : all;
}
