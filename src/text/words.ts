// Normalizes what people type into plain lower-case words. A world's names are normalized the same way, so that they
// match.

export type Words = readonly string[];

const LIGATURES: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
};

/** Lower case, without accents or invisible marks. */
export function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return text
    .replace(/[‘’ʼ´]/g, "'")
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\p{Cf}]/gu, '')
    .replace(/[ßæœøłđı]/g, (letter) => LIGATURES[letter] ?? letter);
}

/** Words and commas. Other punctuation only separates words, and "Ann's" becomes "ann". */
export function tokensOf(text: string): string[] {
  if (/^[a-z\d]+( [a-z\d]+)*$/.test(text)) return text.includes(' ') ? text.split(' ') : [text];
  const plain = fold(text)
    .replace(/(?<=[\p{L}\p{N}])'s\b|(?<=\p{L})'(?=\p{L})/gu, '')
    .replace(/(?<!\d,|\d)\d{1,3}(,\d{3})+(?!\d)/g, (number) => number.replaceAll(',', ''))
    .replace(/(?<=[a-z])\++(?![a-z\d+])/g, (signs) => ' plus'.repeat(signs.length))
    .replace(/[−–](?=\d)/g, '-')
    .replaceAll('&', ' and ');
  // The sign and the decimal point of a number are a part of it.
  const token = /(?:(?<!\S)-\d+(?:\.\d+)?|\d+\.\d+)(?![\p{L}\p{N}])|[\p{L}\p{N}\p{M}\p{So}]+|,/gu;
  return plain.match(token) ?? [];
}

export function wordsOf(text: string): string[] {
  const tokens = tokensOf(text);
  return tokens.includes(',') ? tokens.filter((token) => token !== ',') : tokens;
}

/** `'moss, green lichen'` lists two names. */
export function phrasesOf(names: string): string[] {
  return names
    .split(',')
    .map((name) => name.trim())
    .filter((name) => name !== '');
}

const ARTICLES: ReadonlySet<string> = new Set([
  'the',
  'a',
  'an',
  'some',
  'my',
  'this',
  'that',
  'these',
  'those',
]);

export function withoutArticles(words: Words): Words {
  if (words.length < 2) return words;
  const rest = words.filter(
    // The last word of "plan A" is no article.
    (word, at) => !ARTICLES.has(word) || (word === 'a' && at === words.length - 1),
  );
  return rest.length > 0 ? rest : words;
}

export function startsWith(words: Words, start: Words, at = 0): boolean {
  return start.every((word, i) => words[at + i] === word);
}

/** The player's words, made safe and short enough to repeat back. */
export function quoted(words: Words): string {
  const text = words.join(' ').replaceAll(' ,', ',');
  const letters = text.length > 40 ? [...text] : [];
  return `"${letters.length > 40 ? `${letters.slice(0, 40).join('')}…` : text}"`;
}

/** What a topic goes by, however it was typed or written: "The Key!" is `key`. */
export const topicKey = (phrase: string): string => withoutArticles(wordsOf(phrase)).join(' ');
