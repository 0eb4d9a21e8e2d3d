// Takes the player's answer to a question. An answer is a noun phrase, whose scope is the question's choices.
import { numberFrom, ordinalFrom, standardSpelling } from '../text/spellings.ts';
import { withoutArticles, type Words } from '../text/words.ts';
import { takesSeveral } from '../verbs/slots.ts';
import { message } from '../world/message.ts';
import { namesOf } from '../world/names.ts';
import type { SlotRules } from '../world/verb.ts';
import type { Noun } from '../world/world.ts';
import { directionFrom, isDirection, isManner } from './grammar/directions.ts';
import { beginsCommand, withSlotFilled } from './grammar/lexicon.ts';
import { isConjunction } from './grammar/word-classes.ts';
import { interpretReading } from './interpret.ts';
import { withoutManners } from './manners.ts';
import { alikeGroups } from './nouns/alike.ts';
import { choiceListedAs, choicesBegunBy, choiceWithInitial, rangeOf } from './nouns/choices.ts';
import { described } from './nouns/described.ts';
import { findObjects } from './nouns/find.ts';
import { named } from './nouns/names.ts';
import type { Search } from './nouns/search.ts';
import { answerKey, type ParserContext, type ParseResult, type Question } from './result.ts';

/** Stands in a slot for what was chosen from a list. Nobody can type it. */
const CHOSEN: Words = ['…'];
/** Every choice was offered, so every choice suits. */
const ANY_CHOICE: SlotRules = { kind: 'seen', suits: () => true };

function withWords(context: ParserContext, { reading, slot, answers }: Question, words: Words): ParseResult {
  return interpretReading(context, withSlotFilled(reading, slot, words), answers);
}

function withNouns(context: ParserContext, question: Question, nouns: readonly Noun[]): ParseResult {
  const { slot, about, reading } = question;
  const answers = new Map(question.answers).set(answerKey(slot, about ?? CHOSEN), nouns);
  return interpretReading(context, about ? reading : withSlotFilled(reading, slot, CHOSEN), answers);
}

function isNumber(words: Words): boolean {
  const [word, ...more] = standardSpelling(withoutArticles(words));
  return more.length === 0 && words[0] !== 'my' && (numberFrom(word) ?? ordinalFrom(word, 1)) !== undefined;
}

/** Where the game goes by the compass, "r" is free to be short for "red". */
function mayBeCommand({ lexicon, scene }: ParserContext, question: Question, words: Words): boolean {
  const isIdleDirection = words.length === 1 && isDirection(words) && !directionFrom(words, scene.facing);
  return beginsCommand(lexicon, words[0]) && !(isIdleDirection && choicesBegunBy(question, words).length > 0);
}

/** The ways to name a choice that a noun phrase lacks: by its number, or cut short. */
function lookUpChoice(context: ParserContext, question: Question, words: Words): readonly Noun[] | undefined {
  const listed = choiceListedAs(question, words);
  if (listed) return [listed];
  const among = question.fitting;
  // A number that is not on the list is no count of the choices, though it may be in a name.
  if (isNumber(words)) return described({ context, among, isAnswer: true }, words);
  if (described({ context, among, isAnswer: true }, words).length > 0) return undefined;
  const initial = choiceWithInitial(question, words, question.about ?? []);
  if (initial) return [initial];
  const begun = mayBeCommand(context, question, words) ? [] : choicesBegunBy(question, words);
  return begun.length === 1 ? begun : undefined;
}

/** The choices that the words pick. None unless they say plainly which. */
function chosenBy(context: ParserContext, question: Question, words: Words): readonly Noun[] {
  const { fitting, verb, slot } = question;
  const search: Search = {
    context: { ...context, pronouns: { ...context.pronouns, them: fitting.map(({ id }) => id) } },
    among: fitting,
    isAnswer: true,
    isLocated: true,
    verb,
    slot: 'second',
    rules: ANY_CHOICE,
    lookUp: (item) => lookUpChoice(context, question, item),
  };
  // "not the red one" is "all but the red one", where that leaves no doubt.
  const isNegated = words[0] === 'not' && words.length > 1;
  const result = findObjects(search, isNegated ? ['all', 'but', ...words.slice(1)] : words);
  if (result.kind !== 'nouns') return [];
  if (!isNegated && takesSeveral(verb, slot)) return result.nouns;
  return alikeGroups(context.scene, result.nouns).length === 1 ? result.nouns.slice(0, 1) : [];
}

/** "open box" is a command, though one of the boxes is open. "north door" and "i, r" are answers. */
function isFreshCommand(context: ParserContext, question: Question, words: Words): boolean {
  const [first = '', second] = words;
  if (second === undefined || isConjunction(second) || !mayBeCommand(context, question, words)) return false;
  return !isDirection([first]) && !question.fitting.some((noun) => namesOf(noun).forms.has(first));
}

/** After "Which do you mean?" */
function answerWhich(context: ParserContext, question: Question, typed: Words): ParseResult | undefined {
  const words = withoutManners(context.lexicon, typed, (all) => named(question.fitting, all).length > 0);
  if (isFreshCommand(context, question, words)) return undefined;
  const nouns = chosenBy(context, question, words);
  if (nouns.length > 0) return withNouns(context, question, nouns);
  const fitsSeveral = described({ context, among: question.fitting, isAnswer: true }, words).length > 0;
  if (!fitsSeveral && mayBeCommand(context, question, words)) return undefined;
  return { ...question, wording: message('question.again', { RANGE: rangeOf(question.labels) }) };
}

/** After "What do you want to take?" The list is only of what is likely, so the answer may name anything in reach. */
function answerWhat(context: ParserContext, question: Question, words: Words): ParseResult | undefined {
  const { choices, labels } = question;
  const isCommand = mayBeCommand(context, question, words);
  // "n" leaves the question, unless it is short for one of the choices.
  if (isCommand && isDirection(words) && described({ context, among: choices }, words).length === 0)
    return undefined;
  const isOfNumbers = choices.length > 0 && words.every((word) => isConjunction(word) || isNumber([word]));
  const byNumbers = isOfNumbers && words.length > 1 ? chosenBy(context, question, words) : [];
  if (byNumbers.length > 0) return withNouns(context, question, byNumbers);

  const result = withWords(context, question, words);
  if (result.kind !== 'failure') return result;
  if (isCommand) return undefined;
  if (isOfNumbers) return { ...question, wording: message('question.badNumber', { RANGE: rangeOf(labels) }) };
  const nouns = chosenBy(context, question, words);
  return nouns.length > 0 ? withNouns(context, question, nouns) : result;
}

/** "ann, hello" is a command, and "ann, bob" is a list. */
function isSpokenToSomeone({ lexicon, nouns }: ParserContext, words: Words): boolean {
  const comma = words.indexOf(',');
  return (
    comma > 0 &&
    beginsCommand(lexicon, words[comma + 1]) &&
    named(nouns(), words.slice(comma + 1)).length === 0 &&
    named(nouns(), words.slice(0, comma)).some(({ traits }) => traits.alive)
  );
}

/** Nothing if the words are no answer, but a fresh command. */
export function answer(context: ParserContext, question: Question, words: Words): ParseResult | undefined {
  const listed = choiceListedAs(question, words);
  if (listed) return withNouns(context, question, [listed]);
  if (isSpokenToSomeone(context, words)) return undefined;
  if (question.about) return answerWhich(context, question, words);
  switch (question.slot) {
    case 'direction': {
      const isWay = isDirection(words) || (question.reading.filled.thing !== undefined && isManner(words));
      return isWay ? withWords(context, question, words) : undefined;
    }
    case 'topic':
      return beginsCommand(context.lexicon, words[0]) ? undefined : withWords(context, question, words);
    default:
      return answerWhat(context, question, words);
  }
}
