/**
 * The Damerau-Levenshtein distance, in which swapping neighbours (`tkae`) is one edit. It stops counting at `enough`.
 */
function distance(a: string, b: string, enough: number): number {
  const from = (i: number, j: number, edits: number): number => {
    for (; i < a.length && a[i] === b[j]; i++) j++;
    if (i === a.length || j === b.length) return edits + a.length - i + b.length - j;
    if (edits + Math.max(1, Math.abs(a.length - i - b.length + j)) >= enough) return enough;
    const swapped = a[i] === b[j + 1] && a[i + 1] === b[j] ? from(i + 2, j + 2, edits + 1) : enough;
    return Math.min(
      swapped,
      from(i + 1, j + 1, edits + 1),
      from(i + 1, j, edits + 1),
      from(i, j + 1, edits + 1),
    );
  };
  return from(0, 0, 0);
}

/** The candidate that `word` is most likely a slip for, or nothing if none is close. The first wins a tie. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let fewest = typed.length < 3 ? 1 : typed.length < 7 ? 2 : 3;
  let best: string | undefined;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) >= fewest) continue;
    const edits = distance(typed, candidate.toLowerCase(), fewest);
    if (edits < fewest) [best, fewest] = [candidate, edits];
  }
  return best;
}

/** ` Did you mean "cave"?`, ready to follow a sentence, or nothing. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const guess = nearest(word, candidates);
  return guess === undefined ? '' : ` Did you mean "${guess}"?`;
}
