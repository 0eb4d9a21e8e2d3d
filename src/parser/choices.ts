// The numbers of a list that the player chooses from.
import type { Paragraph } from '../prose/paragraph.ts';
import { numberFrom, standardSpelling, withoutNumerals } from '../text/spellings.ts';
import { wordsOf } from '../text/words.ts';

export function numbersIn(name: string): number[] {
  const numbers: number[] = [];
  for (const word of standardSpelling(wordsOf(withoutNumerals(name)))) {
    const number = numberFrom(word);
    if (number !== undefined) numbers.push(number);
  }
  return numbers;
}

/** 1, 2, 3; unless "2" would then pick another than "locker 2". Then a name keeps its own number. */
export function numbersFor(names: readonly string[]): number[] {
  const own = names.map(numbersIn);
  if (own.every((numbers, i) => numbers.every((n) => n === i + 1 || n < 1 || n > names.length)))
    return names.map((_, i) => i + 1);
  const all = own.flat();
  let free = 0;
  return own.map((numbers) => {
    const kept = numbers.find((n) => n > 0 && n < 1e6 && all.indexOf(n) === all.lastIndexOf(n));
    if (kept === undefined) while (all.includes(++free));
    return kept ?? free;
  });
}

export function numbered(names: readonly string[]): Paragraph[] {
  return numbersFor(names)
    .map((number, i) => ({ number, text: `${number} - ${names[i]}` }))
    .sort((a, b) => a.number - b.number)
    .map(({ text }) => ({ text, style: 'list' }));
}

/** To follow "a number". */
export const rangeOf = (names: readonly string[]): string =>
  Math.max(...numbersFor(names)) === names.length ? `from 1 to ${names.length}` : 'that is listed';
