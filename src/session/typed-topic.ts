// The parser sees only plain lower-case words. {TOPIC} shows the player's own spelling, so that is looked up in the line.
import { tokensOf, type Words } from '../text/words.ts';

/** Punctuation around the words, and the private-use characters that stand for names in `prose/nouns.ts`. */
const NO_PART = /^["“'‘(]+|[.,;!?。"”'’)]+$|\p{Co}/gu;

/** The last run of a line that comes to these words: "Ann's Café" for `ann cafe`. */
function spellingIn(line: string, words: Words): string | undefined {
  // Most lines are already as plain as the parser would make them.
  if (/^[a-z ]*$/.test(line))
    return `${line} `.includes(` ${words.join(' ')} `) ? words.join(' ') : undefined;
  const pieces = line
    .split(/\s+/)
    .map((text) => ({ text, words: tokensOf(text).filter((word) => word !== ',') }));
  for (let start = pieces.length - 1; start >= 0; start--) {
    let matched = 0;
    for (const [length, piece] of pieces.slice(start).entries()) {
      if (piece.words.some((word, i) => word !== words[matched + i])) break;
      matched += piece.words.length;
      if (matched < words.length) continue;
      const run = pieces.slice(start, start + length + 1).map(({ text }) => text);
      return run.join(' ').replace(NO_PART, '');
    }
  }
  return undefined;
}

/** As the first of these lines that has the words spells them; failing that, as the parser read them. */
export function topicAsTyped(lines: readonly string[], tokens: Words): string {
  const words = tokens.filter((word) => word !== ',');
  for (const line of lines) {
    const spelling = spellingIn(line, words);
    if (spelling) return spelling;
  }
  return words.join(' ');
}
