import { memoized } from '../lists.ts';
import { withoutArticles, wordsOf } from '../text/words.ts';
import { nameOf } from './compile-nouns.ts';
import type { Noun } from './world.ts';

interface Names {
  readonly exact: readonly string[];
  readonly words: ReadonlySet<string>;
  /** The last word of each name, and the word before "of": "jar of honey" is a jar, and honey. */
  readonly heads: ReadonlySet<string>;
}

export const namesOf = memoized((noun: Noun): Names => {
  // A thing answers to its id too, so that two of one name can be told apart.
  const own = noun.kind === 'thing' ? [noun.name, nameOf(noun.id, {})] : [noun.name];
  const phrases = [...own, ...noun.aliases].map((name) => withoutArticles(wordsOf(name)));
  const heads = phrases.flatMap((words) =>
    words.filter((_, i) => i === words.length - 1 || words[i + 1] === 'of'),
  );
  const exact = phrases.slice(0, own.length).map((words) => words.join(' '));
  return { exact, words: new Set(phrases.flat()), heads: new Set(heads) };
});
