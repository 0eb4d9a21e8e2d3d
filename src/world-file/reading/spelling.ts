// The other ways that people write flags, directions and the format's own words.
import { DIRECTIONS } from '../../schema/direction.ts';

export const FLAG_WORDS: ReadonlyMap<string, boolean> = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

/** `n`, `ne`, `u` and so on. */
export const SHORT_DIRECTIONS: ReadonlyMap<string, string> = new Map(
  DIRECTIONS.filter((direction) => direction !== 'in' && direction !== 'out').map((direction) => [
    direction.replace(/(n)orth|(s)outh|(e)ast|(w)est|(u)p|(d)own/g, '$1$2$3$4$5$6'),
    direction,
  ]),
);

const bare = (word: string): string => word.toLowerCase().replace(/[-_ ]/g, '');

/** The known word that this one is, whatever its capitals and hyphens: `One-way` is `oneWay`. */
export function spelledAs(word: string, known: Iterable<string>): string | undefined {
  const wanted = SHORT_DIRECTIONS.get(bare(word)) ?? bare(word);
  for (const candidate of known) if (candidate.toLowerCase() === wanted) return candidate;
  return undefined;
}
