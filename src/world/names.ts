import { pluralOf } from '../text/inflect.ts';
import { standardSpelling, withoutNumerals } from '../text/spellings.ts';
import { withoutArticles, wordsOf } from '../text/words.ts';
import { memoized } from '../util/lists.ts';
import { nameOf, namesIn } from './compile-nouns.ts';
import type { Noun, Room } from './world.ts';

interface Names {
  /** Its name as written, less a leading "a" or "the". */
  readonly written: string;
  /** The words of that, of its id, and of its plural. */
  readonly spellings: readonly (readonly string[])[];
  /** Its name, then its id, then its aliases: each without articles, and in the standard spelling. */
  readonly phrases: readonly string[];
  /** The words of all those, as written. */
  readonly words: ReadonlySet<string>;
  /** Those, with their standard spellings and plurals. */
  readonly forms: ReadonlySet<string>;
  /** Those, with an "s" too many or too few. */
  readonly forgiven: ReadonlySet<string>;
  /** The last word of each name, and the word before "of": "jar of honey" is a jar, and honey. */
  readonly heads: ReadonlySet<string>;
  /** The words that make its names plural. */
  readonly plurals: ReadonlySet<string>;
}

export const asWritten = (words: readonly string[]): string =>
  (words.length > 1 && /^(the|an?|some)$/.test(words[0] ?? '') ? words.slice(1) : words).join(' ');

export const singular = (word: string): string =>
  word.length > 3 && word.endsWith('s') ? word.slice(0, -1) : word;

/** A word, and the same with an "s" too few or too many. The relation is symmetric. */
export const variantsOf = (word: string): string[] => [
  word,
  singular(word),
  word.length > 2 ? `${word}s` : word,
];

const plainWords = (name: string): readonly string[] => withoutArticles(wordsOf(name));

function namesFrom(name: string, others: readonly string[]): Names {
  const written = [name, ...others].map(plainWords);
  const standard = written.map(standardSpelling);
  const plural = [name, ...others].map((one) => plainWords(pluralOf(one)));
  const plurals = plural.flatMap((words, i) => words.filter((word) => !written[i]?.includes(word)));
  const heads = [...written, ...standard].flatMap((words) =>
    words.filter((_, i) => i === words.length - 1 || words[i + 1] === 'of'),
  );
  const forms = new Set([...written.flat(), ...standard.flat(), ...plurals]);
  return {
    written: asWritten(wordsOf(name)),
    spellings: [name, others[0] ?? name, pluralOf(name)].map((one) => asWritten(wordsOf(one)).split(' ')),
    phrases: standard.map((words) => words.join(' ')),
    words: new Set(written.flat()),
    forms,
    forgiven: new Set([...forms].flatMap(variantsOf)),
    heads: new Set([...heads, ...plurals]),
    plurals: new Set(plurals),
  };
}

/** Every name that a room whose name changes can have. */
export const otherNamesOf = ({ changingName }: Room): string[] => namesIn(changingName).filter(Boolean);

function roomNames(room: Room): Names {
  const others = otherNamesOf(room);
  const inDigits = [room.name, ...others].map(withoutNumerals).filter((name) => name !== room.name);
  const names = namesFrom(room.name, [...new Set([...others, ...inDigits])]);
  const spellings = others.map((name) => asWritten(wordsOf(name)).split(' '));
  return { ...names, spellings: [...names.spellings, ...spellings] };
}

export const namesOf = memoized((it: Noun | Room): Names => {
  if (it.kind === 'room') return roomNames(it);
  // A thing answers to its id too, so that two of one name can be told apart.
  const id = it.kind === 'thing' ? nameOf(it.id, {}) : it.name;
  const others = [id, ...it.aliases];
  const inDigits = withoutNumerals(it.name);
  return namesFrom(it.name, inDigits === it.name ? others : [...others, inDigits]);
});
