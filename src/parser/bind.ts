// Binds one reading: finds its objects, asks for or assumes what it leaves out, and makes commands of it.
import { withoutArticles } from '../text/words.ts';
import { isSlot, type SlotName } from '../verbs/grammar.ts';
import { rulesFor, takesSeveral } from '../verbs/slots.ts';
import { commandOf } from '../world/action.ts';
import { message } from '../world/message.ts';
import type { Verb } from '../world/verb.ts';
import type { Noun } from '../world/world.ts';
import { directionFrom, mannerFrom } from './grammar/directions.ts';
import type { Reading } from './grammar/lexicon.ts';
import { oneOfEachKind } from './nouns/alike.ts';
import { mentionsIn } from './nouns/mentions.ts';
import { named } from './nouns/names.ts';
import { failure, found, type Failure } from './nouns/search.ts';
import { findInSlot, NOUN_SLOTS } from './objects.ts';
import { ONLY_ONE, pairsOf } from './pairs.ts';
import { askFor, askWhich, leadUpTo, type Binding } from './questions.ts';
import type { Answers, Commands, ParserContext, ParseResult, Question } from './result.ts';
import { topicFrom } from './topics.ts';

/** The sentence was cut up in the wrong place, so another reading will have more to say about it. */
export const MISCUT = failure('unclear', message('verb.needsTwo'));

/** In "give brass lantern", "brass" is no receiver. But in "give ann ann's diary", she is. */
function splitsOneName({ nouns }: ParserContext, { reading: { pattern, filled } }: Binding): boolean {
  const at = pattern.findIndex((part, i) => isSlot(part) && isSlot(pattern[i + 1]));
  const [first, second] = pattern.slice(at, at + 2).map((part) => (isSlot(part) ? filled[part] : undefined));
  if (at < 0 || !first || !second) return false;
  const repeatsWord = first.some((word) => word !== 'the' && second.includes(word));
  return !repeatsWord && named(nouns(), [...first, ...second]).length > 0;
}

/** In "give letter to mother", where that is the letter's name, "mother" is not the letter again. */
function namesOneTwice({ reading: { words }, objects: { thing, second } }: Binding): boolean {
  const both = thing?.nouns.filter((noun) => second?.nouns.includes(noun)) ?? [];
  return mentionsIn(words, both).some(
    ({ first, last }) =>
      last === words.length - 1 && last - first > 1 && withoutArticles(words.slice(0, first)).length === 1,
  );
}

/** In "give letter", the letter is the gift: only someone alive comes first in "give Y X". */
function lacksReceiver({ reading: { pattern, filled }, objects }: Binding): boolean {
  const receiverIsFirst = pattern[pattern.indexOf('second') + 1] === 'thing';
  return receiverIsFirst && !filled.thing && objects.second?.nouns[0]?.traits.alive !== true;
}

/** A list of receivers is one of people. */
function mayBeList(verb: Verb, slot: SlotName, nouns: readonly Noun[]): boolean {
  const isOfReceivers = slot === 'second' && rulesFor(verb, slot).kind === 'person';
  return takesSeveral(verb, slot) && (!isOfReceivers || nouns.every(({ traits }) => traits.alive));
}

/** Finds the objects that have words. Returns what stops that, if anything does. */
function bindNamed(context: ParserContext, binding: Binding): Failure | Question | undefined {
  const { meaning: verb, filled } = binding.reading;
  // A question waits, since it is not worth asking if another object turns out to be missing.
  let question: Question | undefined;
  for (const slot of NOUN_SLOTS) {
    const words = filled[slot];
    if (!words) continue;
    const result = findInSlot(context, binding, slot, words);
    if (result.kind === 'failure') return result;
    if (result.kind === 'ambiguity') question = askWhich(binding, slot, result);
    else if (!result.several || mayBeList(verb, slot, result.nouns)) binding.objects[slot] = result;
    // "take all from pot and tongs" is a list of things to take, since it can be no list of holders.
    else return slot === 'source' ? MISCUT : ONLY_ONE;
  }
  const isMiscut =
    filled.second && (splitsOneName(context, binding) || namesOneTwice(binding) || lacksReceiver(binding));
  return isMiscut ? MISCUT : question;
}

/** The one noun that suits a slot that has no words, or else a question. */
function assumeOrAsk({ scene, nouns }: ParserContext, binding: Binding, slot: SlotName): Noun | Question {
  if (slot === 'direction') return askFor(binding, slot, 'question.whichWay');
  if (slot === 'topic') return askFor(binding, slot, 'question.what');
  const { kind, suits } = rulesFor(binding.reading.meaning, slot);
  const taken = Object.values(binding.objects).flatMap((objects) => objects.nouns);
  const suiting = nouns().filter((noun) => !taken.includes(noun) && suits?.(scene.board, noun));
  const likely = oneOfEachKind(scene, suiting);
  const [only] = likely;
  return only && likely.length === 1
    ? only
    : askFor(binding, slot, kind === 'person' ? 'question.whom' : 'question.what', likely);
}

function commandsOf(context: ParserContext, binding: Binding, assumed: readonly Noun[]): Commands | Failure {
  const { board, facing } = context.scene;
  const { meaning: verb, filled } = binding.reading;
  const { thing: things, second: seconds } = binding.objects;
  const direction =
    filled.direction && (directionFrom(filled.direction, facing) ?? (things && mannerFrom(filled.direction)));
  if (filled.direction && !direction) return failure('unclear', message('direction.compassOnly'));

  const pairs = pairsOf(context, binding);
  if ('kind' in pairs) return pairs;
  const commands = pairs.map(([thing, second]) => {
    const topic = filled.topic && topicFrom(board.world, filled.topic, thing);
    return commandOf({ verb, thing, second, direction, topic });
  });
  const several = seconds?.several ? seconds.several : (things?.several ?? false);
  const varying = seconds?.several ? 'second' : undefined;
  return { kind: 'commands', commands, assumed, several, varying, topicWords: filled.topic };
}

export function bind(context: ParserContext, reading: Reading<Verb>, answers: Answers): ParseResult {
  const binding: Binding = { scene: context.scene, reading, answers, objects: {} };
  const obstacle = bindNamed(context, binding);
  if (obstacle?.kind === 'failure') return obstacle;

  const empty = NOUN_SLOTS.find((slot) => binding.objects[slot]?.nouns.length === 0);
  if (empty)
    return { kind: 'commands', commands: [], several: 'all', assumed: [], wanted: leadUpTo(binding, empty) };
  if (obstacle) return obstacle;

  const assumed: Noun[] = [];
  for (const slot of reading.pattern) {
    if (!isSlot(slot) || reading.filled[slot]) continue;
    const outcome = assumeOrAsk(context, binding, slot);
    if (outcome.kind === 'question') return outcome;
    binding.objects[slot] = found([outcome]);
    assumed.push(outcome);
  }
  return commandsOf(context, binding, assumed);
}
