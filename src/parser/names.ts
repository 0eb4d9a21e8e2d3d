// Which of the nouns in reach some words name.
import { withoutArticles } from '../text/words.ts';
import { namesOf } from '../world/names.ts';
import type { Noun } from '../world/world.ts';

const singular = (word: string): string => (word.length > 3 ? word.replace(/s$/, '') : word);

/** Forgives an "s" too many or too few. */
export function isAmong(words: ReadonlySet<string>, word: string): boolean {
  return words.has(word) || words.has(singular(word)) || (word.length > 2 && words.has(`${word}s`));
}

/** 0 if the words do not name it. A noun beats an adjective, a thing beats scenery, and a full name beats a part. */
function aptness(noun: Noun, words: readonly string[]): number {
  const names = namesOf(noun);
  if (!words.every((word) => isAmong(names.words, word))) return 0;
  const isHead = isAmong(names.heads, words.at(-1) ?? '');
  if (noun.kind === 'detail' && !isHead) return 0;
  const standing = noun.kind !== 'detail' ? 3 : noun.everywhere ? 1 : 2;
  return Number(isHead) * 8 + standing * 2 + Number(names.exact.includes(words.join(' ')));
}

/** The nouns that the words fit best. Several means that the player must say which. */
export function named(nouns: readonly Noun[], typed: readonly string[]): Noun[] {
  const words = withoutArticles(typed);
  let best: Noun[] = [];
  let most = 1;
  for (const noun of words.length > 0 ? nouns : []) {
    const score = aptness(noun, words);
    if (score > most) [best, most] = [[noun], score];
    else if (score === most) best.push(noun);
  }
  return best;
}

/** "lanterns" means every lantern. */
export function isPluralOf(typed: readonly string[], nouns: readonly Noun[]): boolean {
  const last = typed.at(-1) ?? '';
  return last !== singular(last) && nouns.every((noun) => namesOf(noun).heads.has(singular(last)));
}
