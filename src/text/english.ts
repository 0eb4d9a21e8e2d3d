export function listed(items: readonly string[], last: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

export const numberWord = (number: number): string => NUMBERS[number] ?? String(number);

export const counted = (number: number, unit: string): string =>
  `${number} ${unit}${number === 1 ? '' : 's'}`;

/** The author's word in quotes, on one line, and short enough to repeat back. */
export function quote(word: string | number): string {
  const text = String(word).replace(/\s+/g, ' ');
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}

/** The prepositions that say that a thing is to come out of what holds it. */
export const OUT_OF: ReadonlySet<string> = new Set(['from', 'out', 'off']);
