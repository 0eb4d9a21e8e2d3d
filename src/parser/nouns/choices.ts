// A list that the player chooses from: its numbers, and the short ways to name an entry.
import type { Paragraph } from '../../prose/paragraph.ts';
import { paragraphsOf } from '../../prose/wording.ts';
import { numberFrom, ordinalFrom, standardSpelling, withoutNumerals } from '../../text/spellings.ts';
import { withoutArticles, wordsOf, type Words } from '../../text/words.ts';
import { message, type Message } from '../../world/message.ts';
import { namesOf } from '../../world/names.ts';
import type { Scene } from '../../world/scene.ts';
import type { Noun } from '../../world/world.ts';

export interface Choices {
  readonly choices: readonly Noun[];
  /** What the list calls each. */
  readonly labels: readonly string[];
}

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
    if (kept !== undefined) return kept;
    do free++;
    while (all.includes(free));
    return free;
  });
}

export function numbered(scene: Scene, names: readonly string[]): Paragraph[] {
  return numbersFor(names)
    .map((number, i) => ({ number, name: names[i] ?? '' }))
    .sort((a, b) => a.number - b.number)
    .flatMap(({ number, name }) =>
      paragraphsOf(scene, 'list', message('question.choice', { NUMBER: number, NAME: name })),
    );
}

/** "a number from 1 to 3" */
export const rangeOf = (names: readonly string[]): Message =>
  Math.max(...numbersFor(names)) === names.length
    ? message('question.range', { NUMBER: names.length })
    : message('question.rangeListed');

/** The one word of "2", "number two" or "the second one", in the standard spelling. */
function numberWordIn(typed: Words): string | undefined {
  // "my one" is not the first.
  if (typed[0] === 'my') return undefined;
  const words = withoutArticles(typed);
  const spelt = standardSpelling(words[0] === 'number' ? words.slice(1) : words);
  const endsInOne = spelt.length === 2 && words.at(-1) === 'one';
  return spelt.length === 1 || endsInOne ? spelt[0] : undefined;
}

/** By its label, its number or its place in the list. "Second" is the "second key" before it is the second in the list. */
export function choiceListedAs({ choices, labels }: Choices, words: Words): Noun | undefined {
  const phrase = words.filter((word) => word !== ',').join(' ');
  const labelled = choices.filter((_, i) => wordsOf(labels[i] ?? '').join(' ') === phrase);
  if (labelled.length === 1) return labelled[0];

  const word = numberWordIn(words) ?? '';
  const numbers = numbersFor(labels);
  const isInName = choices.some((noun) => namesOf(noun).forms.has(word));
  const place = isInName ? undefined : ordinalFrom(word, choices.length);
  const number = place === undefined ? numberFrom(word) : numbers.toSorted((a, b) => a - b)[place - 1];
  return number === undefined ? undefined : choices[numbers.indexOf(number)];
}

/** "bl" for the blue pipe. */
export function choicesBegunBy({ choices, labels }: Choices, typed: Words): Noun[] {
  const starts = withoutArticles(typed).filter((word, at) => at === 0 || word !== 'one');
  const begins = (label: Words, start: string): boolean =>
    numberFrom(start) === undefined && label.some((word) => word.startsWith(start));
  return choices.filter((_, i) => starts.every((start) => begins(wordsOf(labels[i] ?? ''), start)));
}

const SMALL_WORDS = new Set(['the', 'a', 'an', 'of', 'in', 'on', 'by']);

/** The one choice with a telling word that begins with this letter. The words that were asked about tell nothing. */
export function choiceWithInitial(
  { choices, labels }: Choices,
  words: Words,
  about: Words,
): Noun | undefined {
  const [letter = ''] = words;
  if (words.length > 1 || letter.length > 1 || numberFrom(letter) !== undefined) return undefined;
  const labelWords = labels.map(wordsOf);
  const isTelling = (word: string): boolean =>
    !about.includes(word) && !SMALL_WORDS.has(word) && !labelWords.every((label) => label.includes(word));
  const begun = choices.filter((_, i) =>
    labelWords[i]?.some((word) => word.startsWith(letter) && isTelling(word)),
  );
  return begun.length === 1 ? begun[0] : undefined;
}
