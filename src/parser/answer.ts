// Taking the player's answer to a question from the parser.
import { numberFrom, ordinalFrom, standardSpelling } from '../text/spellings.ts';
import { withoutArticles, wordsOf } from '../text/words.ts';
import { namesOf } from '../world/names.ts';
import type { Noun } from '../world/world.ts';
import { alikeGroups } from './alike.ts';
import { numbersFor, rangeOf } from './choices.ts';
import { described } from './described.ts';
import { directionFrom, isDirection, isManner } from './directions.ts';
import { beginsCommand } from './lexicon.ts';
import { named, originalOf } from './names.ts';
import { isRequest } from './one-object.ts';
import { resolve } from './resolve.ts';
import { answerKey, type ParserContext, type ParseResult, type Question } from './result.ts';

/** By its number or its place in the list. "Second" is the "second key" before it is the second in the list. */
function byNumber({ choices, labels }: Question, word: string): Noun | undefined {
  const [number, place] = [numberFrom(word), ordinalFrom(word, choices.length)];
  if (number === undefined && place === undefined) return undefined;
  const numbers = numbersFor(labels);
  if (number !== undefined) return choices[numbers.indexOf(number)];
  if (choices.some((noun) => namesOf(noun).forms.has(word))) return undefined;
  const inOrder = numbers.toSorted((a, b) => a - b);
  return choices[numbers.indexOf(inOrder[(place ?? 0) - 1] ?? 0)];
}

/** "bl" for the blue pipe. */
function byBeginnings({ choices, labels }: Question, words: readonly string[]): Noun[] {
  return choices.filter((_, i) =>
    words.every(
      (start) => /\D/.test(start) && wordsOf(labels[i] ?? '').some((word) => word.startsWith(start)),
    ),
  );
}

/** The one choice with a word that begins so, other than those asked about. The letter is then no command. */
function byInitial({ choices, labels, about }: Question, [letter = '', ...more]: readonly string[]): Noun[] {
  if (letter.length > 1 || more.length > 0 || about.length === 0 || /\d/.test(letter)) return [];
  const isTelling = (word: string): boolean =>
    word.startsWith(letter) &&
    !about.includes(word) &&
    !labels.every((label) => wordsOf(label).includes(word)) &&
    !/^(the|an?|of|in|on|by)$/.test(word);
  const begun = choices.filter((_, i) => wordsOf(labels[i] ?? '').some(isTelling));
  return begun.length === 1 ? begun : [];
}

/** "1 and 3", "red, blue". Nothing unless each item picks one choice, and no name holds them all. */
function byList(context: ParserContext, question: Question, typed: readonly string[]): Noun[] | undefined {
  if (typed.length < 3) return undefined;
  const scope = { context, among: question.choices, isAnswer: true };
  const items = typed.join(' ').split(/ (?:, and|,|and) /);
  if (items.length < 2 || described(scope, typed).length > 0) return undefined;
  const meant = items.map((item) => {
    const [word = '', ...more] = standardSpelling(withoutArticles(item.split(' ')));
    const numbered = more.length === 0 ? byNumber(question, word) : undefined;
    const said = numbered ? [numbered] : described(scope, item.split(' '));
    return said.length > 0 ? said : byInitial(question, item.split(' '));
  });
  return meant.every((nouns) => nouns.length === 1) ? [...new Set(meant.flat())] : undefined;
}

/** "not the red one", where that leaves one kind; "all but the red one". */
function byExclusion(context: ParserContext, { fitting, slot }: Question, typed: readonly string[]): Noun[] {
  const [, all, name] = /^(?:not|(all) (?:but|except)) (.+)$/.exec(typed.join(' ')) ?? [];
  const spared = name
    ? described({ context, among: fitting, isAnswer: true }, name.split(' ')).map(originalOf)
    : [];
  const rest = spared.length > 0 ? fitting.filter((noun) => !spared.includes(originalOf(noun))) : [];
  if (all && slot === 'thing') return rest;
  return alikeGroups(context.scene, rest).length === 1 ? rest.slice(0, 1) : [];
}

/** "ann, hello" is a command, and "ann, bob" is a list. */
function isAddressed({ lexicon, nouns }: ParserContext, typed: readonly string[]): boolean {
  const comma = typed.indexOf(',');
  return (
    comma > 0 &&
    beginsCommand(lexicon, typed[comma + 1]) &&
    named(nouns(), typed.slice(comma + 1)).length === 0 &&
    named(nouns(), typed.slice(0, comma)).some(({ traits }) => traits.alive)
  );
}

/** Nothing if the words are no answer, but a fresh command. */
export function answer(
  context: ParserContext,
  question: Question,
  typed: readonly string[],
): ParseResult | undefined {
  const { reading, slot, about, choices, labels, fitting, answers } = question;
  const verb = reading.meaning;
  if (typeof verb === 'string') return undefined;
  const filling = (words: readonly string[]): typeof reading => ({
    ...reading,
    filled: { ...reading.filled, [slot]: words },
  });
  const choosing = (nouns: readonly Noun[]): ParseResult =>
    resolve(
      context,
      verb,
      about.length > 0 ? reading : filling([]),
      new Map(answers).set(answerKey(slot, about), nouns),
    );

  const phrase = typed.join();
  const listed = choices.filter((_, i) => wordsOf(labels[i] ?? '').join() === phrase);
  if (listed.length === 1) return choosing(listed);
  const plain = typed.filter((word) => word !== 'please');
  while (plain.at(-1) === ',') plain.pop();
  if (about.length > 0 && plain.length > 0 && plain.length < typed.length)
    return answer(context, question, plain);
  const words = withoutArticles(typed).filter((word, i) =>
    i === 0 ? word !== 'number' || typed.length === 1 : word !== 'one' || /ty$/.test(typed[i - 1] ?? ''),
  );
  const [only = '', ...more] = standardSpelling(words);
  // "my one" is not the first.
  const numbered = more.length === 0 && typed[0] !== 'my' ? byNumber(question, only) : undefined;
  if (numbered) return choosing([numbered]);
  // Where the game goes by the compass, "r" is free to be short for "red".
  const isIdle = typed.length === 1 && isDirection(typed) && !directionFrom(typed, context.scene.facing);
  const isCommand =
    beginsCommand(context.lexicon, typed[0]) && !(isIdle && byBeginnings(question, words).length > 0);
  if (isAddressed(context, typed)) return undefined;
  const takesSeveral = slot === 'thing' || isRequest(verb, slot);
  const several = takesSeveral ? byList(context, question, typed) : undefined;
  if (several) return choosing(several);

  if (about.length > 0) {
    if (takesSeveral && /^(both|all)( of them)?$/.test(words.join(' '))) return choosing(fitting);
    if (/^(any|either|whichever)( of them)?$/.test(words.join(' '))) return choosing(choices.slice(0, 1));
    // "open box" is a command, though one of the boxes is open.
    const isFresh =
      isCommand &&
      typed.length > 1 &&
      !isDirection(typed.slice(0, 1)) &&
      !fitting.some((noun) => namesOf(noun).forms.has(typed[0] ?? ''));
    if (isFresh) return undefined;
    const isNumber = more.length === 0 && typed[0] !== 'my' && numberFrom(only) !== undefined;
    const said = described({ context, among: fitting, isAnswer: !isNumber }, isNumber ? [only] : typed);
    const initial = byInitial(question, typed);
    const meant =
      said.length > 0 ? said : isCommand || initial.length > 0 ? initial : byBeginnings(question, words);
    if (alikeGroups(context.scene, meant).length === 1) return choosing(meant.slice(0, 1));
    if (meant.length === 0 && isCommand) return undefined;
    const rest = meant.length === 0 ? byExclusion(context, question, typed) : [];
    if (rest.length > 0) return choosing(rest);
    return {
      ...question,
      text: `Answer with a name or a number ${rangeOf(labels)}, or give another command.`,
    };
  }
  if (slot === 'direction') {
    const isWay = isDirection(typed) || (reading.filled.thing && isManner(typed));
    return isWay ? resolve(context, verb, filling(typed), answers) : undefined;
  }
  if (slot === 'topic' && isCommand) return undefined;
  // "n" leaves the question, unless it is short for one of the choices.
  if (isCommand && isDirection(typed) && described({ context, among: choices }, typed).length === 0)
    return undefined;
  const result = resolve(context, verb, filling(typed), answers);
  if (result.kind !== 'failure') return result;
  if (more.length === 0 && (numberFrom(only) ?? ordinalFrom(only, 1)) !== undefined && choices.length > 0) {
    const range = rangeOf(labels);
    return {
      ...question,
      text: range.startsWith('from') ? `The numbers go ${range}.` : `Give a number ${range}.`,
    };
  }
  const begun = isCommand ? [] : byBeginnings(question, words);
  if (begun.length === 1) return choosing(begun);
  return isCommand ? undefined : result;
}
