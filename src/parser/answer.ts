// Taking the player's answer to a question from the parser.
import { withoutArticles } from '../text/words.ts';
import type { Noun } from '../world/world.ts';
import { isDirection } from './directions.ts';
import { beginsCommand } from './lexicon.ts';
import { named } from './names.ts';
import { resolve } from './resolve.ts';
import { answerKey, type ParserContext, type ParseResult, type Question } from './result.ts';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth'];

function numberIn(words: readonly string[], last: number): number | undefined {
  const [word = ''] = words;
  if (words.length !== 1) return undefined;
  if (word === 'last' || word === 'latter') return last;
  if (word === 'former') return 1;
  return /^\d+$/.test(word) ? Number(word) : ORDINALS.indexOf(word) + 1 || undefined;
}

/** Nothing if the words are no answer, but a fresh command. */
export function answer(
  context: ParserContext,
  question: Question,
  typed: readonly string[],
): ParseResult | undefined {
  const { reading, slot, about, choices, answers } = question;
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

  const words = withoutArticles(typed).filter((word, i) => i === 0 || word !== 'one');
  const number = numberIn(words, choices.length);
  const numbered = number === undefined ? undefined : choices[number - 1];
  if (numbered) return choosing([numbered]);
  const isCommand = beginsCommand(context.lexicon, typed[0]);

  if (about.length > 0) {
    if (slot === 'thing' && ['both', 'all'].includes(words.join(' '))) return choosing(choices);
    const meant = named(choices, words);
    if (meant.length === 1) return choosing(meant);
    if (meant.length === 0 && isCommand) return undefined;
    return {
      ...question,
      text: `Answer with a name or a number from 1 to ${choices.length}, or give another command.`,
    };
  }
  if (slot === 'direction')
    return isDirection(typed) ? resolve(context, verb, filling(typed), answers) : undefined;
  if (slot === 'topic' && isCommand) return undefined;
  const result = resolve(context, verb, filling(typed), answers);
  if (result.kind !== 'failure') return result;
  if (number !== undefined && choices.length > 0)
    return { ...question, text: `The numbers go from 1 to ${choices.length}.` };
  return isCommand ? undefined : result;
}
