// From one reading of a sentence to commands, or to the question that stands in the way.
import { label, the } from '../prose/nouns.ts';
import { listed } from '../text/english.ts';
import { quoted, withoutArticles } from '../text/words.ts';
import { isSomeoneElse } from '../verbs/give.ts';
import { isSlot, type SlotName } from '../verbs/grammar.ts';
import { commandOf, type Command } from '../world/action.ts';
import { isInside, isShut } from '../world/reach.ts';
import type { Verb } from '../world/verb.ts';
import { isHolder, isMovable, type Noun } from '../world/world.ts';
import { emptiness } from './absent.ts';
import { labelsOf, oneOfEachKind } from './alike.ts';
import { inReachBy } from './described.ts';
import { directionFrom, mannerFrom } from './directions.ts';
import type { Reading } from './lexicon.ts';
import { mentionsIn } from './mentions.ts';
import { named } from './names.ts';
import { findObjects } from './objects.ts';
import { isRequest } from './one-object.ts';
import {
  failure,
  type Answers,
  type Commands,
  type Failure,
  type ParserContext,
  type ParseResult,
  type Question,
  type Several,
} from './result.ts';
import { verbMeant } from './shapes.ts';
import { topicFrom } from './topics.ts';
import { emptying, withTakings } from './transfers.ts';

type NounSlot = 'source' | 'second' | 'thing';
const NOUN_SLOTS: readonly NounSlot[] = ['source', 'second', 'thing'];
const ABBREVIATED = new Set(['x', 'l', 'hi', 'hey', 'hello']);
const MOST_CHOICES = 9;
export const ONLY_ONE = failure('unclear', 'You can name only one thing there.');

type Chosen = Partial<Record<NounSlot, readonly Noun[]>>;

/** "put the key in", to follow "What do you want to". */
function leadUpTo(slot: SlotName, { pattern, filled, words }: Reading, chosen: Chosen): string {
  const parts = pattern.slice(0, pattern.indexOf(slot)).map((part) => {
    if (!isSlot(part)) return part.find((word) => words.includes(word) && !ABBREVIATED.has(word)) ?? part[0];
    const nouns = part === 'direction' || part === 'topic' ? undefined : chosen[part];
    return nouns ? listed(nouns.map(the)) : filled[part]?.join(' ');
  });
  // The grammar needs a word before the person in "ask about the key", but English has none there.
  return parts.join(' ').replace(/^((?:ask|beg|inquire) .*) from$/, '$1');
}

function likelyFor({ scene, nouns }: ParserContext, verb: Verb, slot: SlotName, chosen: Chosen): Noun[] {
  const taken = Object.values(chosen).flat();
  const suits = (noun: Noun): boolean | undefined =>
    slot === 'thing'
      ? verb.suits?.(scene.board, noun)
      : slot === 'second' && verb.suitsSecond?.(scene.board, noun);
  return nouns().filter((noun) => !taken.includes(noun) && suits(noun));
}

function withinSource({ scene }: ParserContext, nouns: readonly Noun[], [source]: readonly Noun[]): Noun[] {
  // Scenery holds nothing, so "take key from floor" is only "take key".
  if (!source || !isMovable(source)) return [...nouns];
  return nouns.filter((noun) => isMovable(noun) && isInside(scene.board, noun, source));
}

/** In "give brass lantern", "brass" is no receiver. */
function splitsOneName({ pattern, filled }: Reading, nouns: readonly Noun[]): boolean {
  const at = pattern.findIndex((part, i) => isSlot(part) && isSlot(pattern[i + 1]));
  const pair =
    at < 0 ? [] : pattern.slice(at, at + 2).map((part) => (isSlot(part) ? filled[part] : undefined));
  const [first, second] = pair;
  // But in "give ann ann's diary", she is.
  if (!first || !second || first.some((word) => second.includes(word) && word !== 'the')) return false;
  return named(nouns, [...first, ...second]).length > 0;
}

/** In "give letter to mother", where that is the letter's name, "mother" is not the letter again. */
function namesOneTwice({ words }: Reading, { thing = [], second = [] }: Chosen): boolean {
  const both = thing.filter((noun) => second.includes(noun));
  return mentionsIn(words, both).some(
    ({ first, last }) =>
      last === words.length - 1 && withoutArticles(words.slice(0, first)).length === 1 && last - first > 1,
  );
}

/** In "give letter", the letter is the gift: only someone alive comes first in "give Y X". */
function lacksReceiver({ pattern, filled }: Reading, { second }: Chosen): boolean {
  const receiverIsFirst = pattern.some((part, i) => part === 'second' && pattern[i + 1] === 'thing');
  return receiverIsFirst && !filled.thing && second?.[0]?.traits.alive !== true;
}

function theOne(context: ParserContext, words: readonly string[]): Noun[] {
  const nouns = inReachBy(context, words);
  return nouns.length === 1 ? nouns : [];
}

export function resolve(context: ParserContext, verb: Verb, reading: Reading, answers: Answers): ParseResult {
  const { scene, nouns } = context;
  const { filled, pattern } = reading;
  const chosen: Chosen = {};
  let several: Several = false;
  let varying: Commands['varying'];
  let doubt: Question | undefined;
  const ask = (
    slot: SlotName,
    text: string,
    fitting: readonly Noun[],
    about: readonly string[] = [],
  ): Question => {
    const choices = oneOfEachKind(scene, fitting);
    return {
      kind: 'question',
      text,
      choices,
      labels: labelsOf(scene, choices),
      fitting,
      slot,
      about,
      reading,
      answers,
    };
  };
  const unclear = (text: string): Failure => failure('unclear', text);

  for (const slot of NOUN_SLOTS) {
    const words = filled[slot];
    if (!words) continue;
    const among = slot === 'thing' && chosen.source ? withinSource(context, nouns(), chosen.source) : nouns();
    const [source] = chosen.source ?? [];
    const isLocated = source && isHolder(source);
    const others =
      slot === 'second' && filled.thing ? theOne(context, filled.thing) : (chosen.second ?? chosen.source);
    const result = findObjects({ context, verb, slot, among, answers, others, isLocated }, words);
    const wantsAll = result.kind === 'nouns' || words.includes('all');
    const empty = isLocated && wantsAll && among.length === 0 && emptiness(context, source);
    if (empty) return failure('unknown-thing', empty);
    if (result.kind === 'failure') {
      const shut = isLocated && isShut(scene.board, source) && emptiness(context, source);
      if (shut) return { ...result, text: shut };
      // In "ask plum for key" with neither here, it is Plum who is missed.
      if (slot === 'second' && filled.thing && pattern.indexOf('thing') < pattern.indexOf('second')) {
        const first = findObjects({ context, verb, slot: 'thing', among, answers }, filled.thing);
        if (first.kind === 'failure') return first;
      }
      const isElsewhere = source && named(nouns(), words).length > 0;
      return isElsewhere
        ? { ...result, text: `You find no ${quoted(withoutArticles(words))} with ${the(source)}.` }
        : result;
    }
    if (result.kind === 'which') {
      const question = ask(slot, '', result.choices, result.about);
      const names = question.choices.map((noun, i) =>
        question.labels[i] === label(noun) ? the(noun) : `the ${question.labels[i]}`,
      );
      doubt = { ...question, text: `Which do you mean, ${listed(names, 'or')}?` };
      continue;
    }
    if (result.several && (several || (slot !== 'thing' && !isRequest(verb, slot)))) return ONLY_ONE;
    several ||= result.several;
    if (result.several && slot === 'second') varying = slot;
    chosen[slot] = result.several ? result.nouns.filter((noun) => noun !== chosen.second?.[0]) : result.nouns;
  }
  if (filled.second && splitsOneName(reading, nouns())) return unclear('That needs two objects.');
  if (filled.second && (lacksReceiver(reading, chosen) || namesOneTwice(reading, chosen)))
    return unclear('That needs two objects.');
  if (chosen.thing?.length === 0 || chosen.second?.length === 0)
    return {
      kind: 'commands',
      commands: [],
      several,
      assumed: [],
      wanted: leadUpTo(varying ?? 'thing', reading, chosen),
    };
  if (doubt) return doubt;

  const assumed: Noun[] = [];
  for (const slot of pattern) {
    if (!isSlot(slot) || filled[slot]) continue;
    const lead = leadUpTo(slot, reading, chosen);
    if (slot === 'direction') return ask(slot, `Which way do you want to ${lead}?`, []);
    if (slot === 'topic') return ask(slot, `What do you want to ${lead}?`, []);
    const likely = oneOfEachKind(scene, likelyFor(context, verb, slot, chosen));
    if (likely.length !== 1) {
      const isSomeone = verb[slot === 'thing' ? 'suits' : 'suitsSecond'] === isSomeoneElse;
      const word = isSomeone ? 'Whom' : 'What';
      return ask(slot, `${word} do you want to ${lead}?`, likely.length <= MOST_CHOICES ? likely : []);
    }
    chosen[slot] = likely;
    assumed.push(...likely);
  }

  const direction =
    filled.direction &&
    (directionFrom(filled.direction, scene.facing) ?? (chosen.thing && mannerFrom(filled.direction)));
  if (filled.direction && !direction)
    return unclear('This game goes by the compass: north, east, south and west.');
  const commands: Command[] = [];
  for (const thing of chosen.thing ?? [undefined]) {
    const topic = filled.topic && topicFrom(scene.board.world, filled.topic, thing);
    for (const second of chosen.second ?? [undefined]) {
      const action = {
        verb,
        actor: scene.board.world.player,
        room: scene.room,
        thing,
        second,
        direction,
        topic,
      };
      const [command, meant] = [commandOf(action), verbMeant(context, reading, action)];
      commands.push(meant === verb.id ? command : { ...command, verb: meant });
    }
  }
  const result: Commands = { kind: 'commands', commands, several, assumed, varying };
  if (verb.id === 'pour') return emptying(context, reading, result) ?? result;
  return verb.takesAll && verb.id !== 'take' ? withTakings(context, reading, result) : result;
}
