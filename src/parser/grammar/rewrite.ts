// Applies a rewrite: a pattern, and the words to put in its place.
// `clear X → rub X` turns "clear the shelf" into "rub the shelf".
import type { Words } from '../../text/words.ts';
import { memoized } from '../../util/lists.ts';
import { templatesOf, type Pattern } from '../../verbs/grammar.ts';
import type { Rewrite } from '../../world/verb.ts';
import { matchesOf, type Filled } from './match.ts';

/** What each placeholder of a pattern accepts. One that is not listed, such as X, accepts any words. */
export type Placeholders = Readonly<Record<string, (words: Words) => boolean>>;

/** Made when first needed, since most games never use most rows. */
const compiled = memoized((line: string): Pattern<string>[] => templatesOf(line), new Map());

/** The words that stand for each placeholder, for each way in which the line matches all of the words. */
export function captures(line: string, words: Words, placeholders: Placeholders = {}): Filled<string>[] {
  const accepts = (name: string, taken: Words): boolean => placeholders[name]?.(taken) ?? true;
  return compiled(line)
    .flatMap((pattern) => matchesOf(pattern, words, accepts))
    .filter(({ isWhole }) => isWhole)
    .map(({ filled }) => filled);
}

const isPlaceholder = (item: string): boolean => item !== item.toLowerCase();

/** Each wording that the rewrite gives. A placeholder that was optional and is absent leaves no words. */
export function rewritten(
  { pattern, replacement }: Omit<Rewrite, 'cost'>,
  words: Words,
  placeholders?: Placeholders,
): Words[] {
  return captures(pattern, words, placeholders).map((filled) =>
    replacement.split(' ').flatMap((item) => (isPlaceholder(item) ? (filled[item] ?? []) : item)),
  );
}
