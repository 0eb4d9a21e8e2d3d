import { clip, flow, ellipsize, textWidth } from '../../src/util/text-width.ts';

/** The fewest columns in which a name takes two lines with no word cut. */
export function twoLineWidth(name: string): number {
  let best = textWidth(name);
  for (let at = name.indexOf(' '); at >= 0; at = name.indexOf(' ', at + 1))
    best = Math.min(best, Math.max(textWidth(name.slice(0, at)), textWidth(name.slice(at + 1))));
  return best;
}

function wordsOf(name: string, width: number): string[] {
  const words = name.split(' ');
  // Scripts of wide characters break anywhere.
  for (let at = words.length - 1; at >= 0 && textWidth(name) > name.length; at--) {
    const word = words[at] ?? '';
    const head = clip(word, width);
    if (head !== word && textWidth(word) > word.length) words.splice(at, 1, head, word.slice(head.length));
  }
  return words;
}

/** Whether `wrapName` would keep all of it. */
export function wrapsWhole(name: string, width: number, most: number): boolean {
  const lines = flow(wordsOf(name, width), width);
  return lines.length <= most && lines.every((line) => textWidth(line) <= width);
}

/** A tidy name in at most `most` lines. The end is kept, as it is often what tells two rooms apart. */
export function wrapName(name: string, width: number, most: number): string[] {
  if (textWidth(name) <= width) return [name];
  const words = wordsOf(name, width);
  let lines = flow(words, width);
  if (lines.length > most)
    lines = flow(
      words.filter((word) => !/^(the|an?|of)$/i.test(word)),
      width,
    );
  if (lines.length > most) lines = [...lines.slice(0, most - 2), `${lines[most - 2]}…`, ...lines.slice(-1)];
  return lines.map((line) => ellipsize(line, width));
}
