// From a sentence to what it asks for.
import { the } from '../prose/nouns.ts';
import { listed } from '../text/english.ts';
import { didYouMean } from '../text/nearest.ts';
import { quoted, startsWith, withoutArticles } from '../text/words.ts';
import { slotSetsOf, usageOf, type Pattern } from '../verbs/grammar.ts';
import type { Noun } from '../world/world.ts';
import { inReachBy, LONGEST_PHRASE } from './described.ts';
import { isDirection } from './directions.ts';
import { ALL, isJoint } from './items.ts';
import { beginsCommand, firstWords, readingsOf, type Lexicon, type Reading } from './lexicon.ts';
import { isWithinName, knownRooms, mentionsIn, type Mention } from './mentions.ts';
import { answersTo, isCalled, named } from './names.ts';
import { ONLY_ONE, resolve } from './resolve.ts';
import {
  failure,
  type Answers,
  type Failure,
  type MetaRequest,
  type ParserContext,
  type ParseResult,
} from './result.ts';
import { withoutManners } from './sentences.ts';
import { asGoing, asTurning, isUndressing, PREPOSITIONS, rankedReadings, rewordings } from './shapes.ts';

const NO_ANSWERS: Answers = new Map();
const GREETINGS = new Set(['hello', 'hi', 'hey', 'greetings', 'good']);
const IDIOMS = new Map([
  ['say hello', ['greet']],
  ['say hi', ['greet']],
  ['who am i', ['examine', 'me']],
]);
const LONGEST_NAME = 3;
const LOOKING = new Set(['examine', 'read', 'open', 'use']);
const PANES = ['map', 'score', 'exits', 'menu', 'help'] as const;

/** "plum, give me the key" is "ask plum for the key". */
function spokenTo(who: readonly string[], words: readonly string[]): string[] {
  if (GREETINGS.has(words[0] ?? '')) return ['greet', ...who];
  if (['give', 'hand', 'pass'].some((verb) => startsWith(words, [verb, 'me'])))
    return ['ask', ...who, 'for', ...words.slice(2)];
  if (startsWith(words, ['tell', 'me', 'about'])) return ['ask', ...who, 'about', ...words.slice(3)];
  return ['order', ...who, 'to', ...words];
}

/** Judged by its shape alone, since to know the world's names would give away who is in it. */
function mayBeAbsentee({ lexicon, nouns }: ParserContext, who: readonly string[]): boolean {
  return (
    who.length <= LONGEST_NAME &&
    !beginsCommand(lexicon, who[0]) &&
    who.every((word) => !isDirection([word]) && named(nouns(), [word]).length === 0)
  );
}

function namesIn(context: ParserContext, words: readonly string[]): Mention[] {
  return mentionsIn(words, [...context.nouns(), ...knownRooms(context)]);
}

function readdressed(context: ParserContext, words: readonly string[]): readonly string[] {
  if (words.length < 2) return words;
  if (!words.includes(',')) return IDIOMS.get(words.join(' ')) ?? words;
  const mentions = namesIn(context, words);
  const comma = words.findIndex((word, at) => word === ',' && !isWithinName(mentions, at));
  if (comma < 1) return words;
  const [who, rest] = [words.slice(0, comma), words.slice(comma + 1)];
  if (who.length === 1 && GREETINGS.has(who[0] ?? '') && !beginsCommand(context.lexicon, rest[0]))
    return ['greet', ...rest];
  const isSomeone = named(context.nouns(), who).some(({ traits }) => traits.alive);
  const isGreeted = GREETINGS.has(rest[0] ?? '') && !beginsCommand(context.lexicon, who[0]);
  const said = withoutManners(context.lexicon, rest);
  if (isSomeone || isGreeted) return spokenTo(who, said);
  // Not "order", which would be read as shopping when nobody of that name is here.
  return mayBeAbsentee(context, who) && beginsCommand(context.lexicon, said[0])
    ? ['command', ...who, 'to', ...said]
    : words;
}

const isNoteAt = ({ lexicon }: ParserContext, words: readonly string[], at: number): boolean =>
  /^(lit|worn|on|open|closed)$/.test(words[at - 1] ?? '') &&
  (words[at + 1] === 'in'
    ? readingsOf(lexicon, words.slice(at + 1)).length === 0
    : words[at + 1] === 'open' && [',', undefined].includes(words[at + 2]));

/** "put key in box and coin on table", unless the key is in the box already. The verb is then to be said again. */
function sharesVerb(context: ParserContext, words: readonly string[], at: number): boolean {
  const [verb = ''] = words;
  const isPair = (objects: readonly string[]): boolean =>
    objects.some((word) => PREPOSITIONS.has(word)) &&
    !objects.some(isJoint) &&
    readingsOf(context.lexicon, [verb, ...objects]).some(
      ({ whole, filled, pattern }) => whole && filled.second && pattern.length > 3,
    );
  const [before, after] = [words.slice(1, at), words.slice(at + 1)];
  const end = after.findIndex(isJoint);
  return (
    isPair(before) &&
    isPair(end < 0 ? after : after.slice(0, end)) &&
    !before.some((word) => ALL.has(word)) &&
    !isWithinName(namesIn(context, words), at) &&
    inReachBy(context, before).length === 0
  );
}

/** The most commands that a sentence could turn out to hold. */
export function commandsIn(lexicon: Lexicon, words: readonly string[]): number {
  return 1 + words.filter((word, at) => isJoint(word) && beginsCommand(lexicon, words[at + 1])).length;
}

/**
 * The first command of a sentence, and the words after it. A comma or "and" parts commands where a verb follows
 * that is not also the name of something in reach.
 */
export function firstCommand(
  context: ParserContext,
  sentence: readonly string[],
): [readonly string[], readonly string[]] {
  const endsInName = (said: readonly string[]): boolean =>
    namesIn(context, said).some(
      ({ first, last }) =>
        last === said.length - 1 && (first < last || last === 1 || /^(the|an?)$/.test(said[first - 1] ?? '')),
    );
  const words = readdressed(context, withoutManners(context.lexicon, sentence, endsInName));
  for (let at = 1; at < words.length - 1; at++) {
    if (!isJoint(words[at])) continue;
    if (!beginsCommand(context.lexicon, words[at + 1])) {
      if (sharesVerb(context, words, at)) return [words.slice(0, at), words.toSpliced(1, at)];
      continue;
    }
    // "a box (open, on the bench)" is one thing, as a room lists it.
    if (isWithinName(namesIn(context, words), at) || (words[at] === ',' && isNoteAt(context, words, at)))
      continue;
    const rest = words.slice(at + 1);
    const end = rest.findIndex(isJoint);
    // "take key, n" walks on, though there is a north window.
    const next = end < 0 ? rest : rest.slice(0, end);
    const isName = named(context.nouns(), next).some((noun) => !isDirection(next) || isCalled(noun, next));
    if (!isName) {
      return [withoutManners(context.lexicon, words.slice(0, at), endsInName), rest];
    }
  }
  return [words, []];
}

function unknownVerb({ lexicon, nouns }: ParserContext, words: readonly string[]): Failure {
  const [word = ''] = words;
  const [noun] = [...named(nouns(), words), ...named(nouns(), [word])];
  if (noun) return failure('unknown-verb', `Begin with a verb, to say what to do with ${the(noun)}.`);
  const suggestion = didYouMean(word, firstWords(lexicon)) || ' Type "help" to see what you can do.';
  return failure('unknown-verb', `${quoted([word])} is not a verb that this game knows.${suggestion}`, word);
}

function misfit({ lexicon }: ParserContext, words: readonly string[]): Failure {
  const [word = ''] = words;
  const usage = (pattern: Pattern): string => `"${usageOf(pattern, word)}"`;
  const usages = [...new Set(lexicon.rules.get(word)?.map(({ pattern }) => usage(pattern)))].slice(0, 3);
  if (usages.join() === quoted([word]) && !isDirection([word]))
    return failure('unclear', `${quoted([word])} takes no other words.`, words[1]);
  const advice = words.every((other) => isDirection([other]))
    ? ' Put full stops between directions.'
    : usages.length > 0
      ? ` Try ${listed(usages, 'or')}.`
      : '';
  return failure('unclear', `That is not a way to use ${quoted([word])}.${advice}`, words[1]);
}

/** "look at the map" is "map", where no map is in reach. */
function paneMeant({ meaning, filled, whole }: Reading): MetaRequest | undefined {
  if (typeof meaning === 'string' || !whole || !LOOKING.has(meaning.id)) return undefined;
  const name = withoutArticles(filled.thing ?? []).join(' ');
  const id = PANES.find((pane) => pane === name);
  return id && { kind: 'meta', id, words: [] };
}

/** "go into the galley", from another room. */
function walkMeant(context: ParserContext, { meaning, filled, whole }: Reading): MetaRequest | undefined {
  const { thing: words = [] } = filled;
  const isEntering = typeof meaning !== 'string' && meaning.id === 'enter' && whole;
  return isEntering && knownRooms(context).some((room) => answersTo(room, words))
    ? { kind: 'meta', id: 'goTo', words }
    : undefined;
}

/** "x galley" and "leave galley", in the galley. A thing of that name comes first, unless it is to be left. */
function roomMeant(
  context: ParserContext,
  { meaning: verb, filled, words }: Reading,
  result: ParseResult,
): ParseResult | undefined {
  const { room } = context.scene;
  const { thing } = filled;
  if (typeof verb === 'string' || verb.id === 'enter' || !thing) return undefined;
  const isLeaving = verb.id === 'leave' || (verb.id === 'drop' && words[0] === 'leave');
  const isFound = result.kind !== 'failure';
  if ((isFound && !isLeaving && verb.id !== 'examine') || Object.keys(filled).length > 1) return undefined;
  if (!answersTo(room, thing) && !/^(room|place|area)$/.test(withoutArticles(thing).join(' ')))
    return undefined;
  const isRival = (noun: Noun): boolean =>
    isLeaving
      ? noun.kind !== 'detail' && answersTo(noun, thing)
      : answersTo(noun, thing) || !isCalled(room, thing);
  if (isFound && inReachBy(context, thing).some(isRival)) return undefined;
  const id = isLeaving
    ? 'leave'
    : verb.id === 'examine'
      ? 'look'
      : slotSetsOf(verb.grammar).includes('') && verb.id;
  return id
    ? { kind: 'commands', commands: [{ verb: id }], several: false, assumed: [] }
    : failure('unknown-thing', `${room.name} is where you are. Name something that is here.`);
}

/** Takes the best reading whose objects are in reach. If there is none, the best reading says what is wrong. */
function read(context: ParserContext, words: readonly string[]): ParseResult {
  let wrong: { failure: Failure; literals: number; only: string | false } | undefined;
  for (const reading of rankedReadings(context, words)) {
    const { meaning, filled, whole, literals } = reading;
    if (typeof meaning === 'string') {
      // "go left" and "go through hatch" name no room, though they fit "go ROOM".
      if (whole && literals >= (wrong?.literals ?? 0))
        return { kind: 'meta', id: meaning, words: filled.topic ?? [] };
      continue;
    }
    // A reading cut short that has the same words for its object would only fail in the same way.
    if (!whole && wrong?.failure.outcome === 'unknown-thing' && filled.thing?.join() === wrong.only) continue;
    const plainer = asTurning(context, reading) ?? asGoing(context, reading);
    if (plainer) return read(context, plainer);
    const result = resolve(context, meaning, reading, NO_ANSWERS);
    const room = whole && roomMeant(context, reading, result);
    if (room && room.kind !== 'failure') return room;
    if (result.kind !== 'failure') return result;
    const request = result.outcome === 'unknown-thing' && (paneMeant(reading) ?? walkMeant(context, reading));
    if (request) return request;
    // "take all from pot and tongs" is a list, if it is no list of holders.
    if (wrong?.failure === ONLY_ONE && whole && words.some((word) => word === 'all' || word === 'everything'))
      wrong = undefined;
    wrong ??= {
      failure: room || result,
      literals,
      only: Object.keys(filled).length === 1 && (filled.thing?.join() ?? false),
    };
  }
  return wrong?.failure ?? misfit(context, words);
}

/** "crack egg into bowl", where the grammar has only "crack X with Y". A verb that changes nothing takes any such word. */
function withAnyPreposition(context: ParserContext, words: readonly string[]): ParseResult | undefined {
  for (const reading of readingsOf(context.lexicon, words)) {
    const { meaning: verb, filled, whole } = reading;
    const { thing: said = [] } = filled;
    const at = said.findLastIndex((word) => PREPOSITIONS.has(word));
    if (typeof verb === 'string' || !verb.always || !whole || at < 1 || Object.keys(filled).length > 1)
      continue;
    const [thing, second] = [said.slice(0, at), said.slice(at + 1)];
    const takesSecond = slotSetsOf(verb.grammar).includes('thing second');
    // "push button on panel" says where the button is.
    if (inReachBy(context, second).length === 0 || /^(in|on)$/.test(said[at] ?? '')) continue;
    const result = resolve(
      context,
      verb,
      { ...reading, filled: takesSecond ? { thing, second } : { thing } },
      NO_ANSWERS,
    );
    if (result.kind !== 'failure') return result;
  }
  return undefined;
}

/** How many particles and adverbs a sentence can lose. */
const MOST_REWORDINGS = 2;

function reworded(context: ParserContext, words: readonly string[], depth: number): ParseResult | undefined {
  for (const other of depth > 0 ? [...rewordings(context, words)].slice(0, 6) : []) {
    const result = read(context, other);
    const isOnThing = result.kind === 'commands' && result.commands[0]?.thing !== undefined;
    if (isOnThing || (result.kind === 'question' && result.reading.filled.thing)) return result;
    const further = other.length < words.length && reworded(context, other, depth - 1);
    if (further) return further;
  }
  return withAnyPreposition(context, words);
}

export function understand(context: ParserContext, words: readonly string[]): ParseResult {
  if (!beginsCommand(context.lexicon, words[0])) return unknownVerb(context, words);
  const result = read(context, words);
  if (result.kind === 'failure' && isUndressing(words)) return read(context, ['undress']);
  const mayReword = words.length <= LONGEST_PHRASE && words.length > 2;
  return result.kind === 'failure' && mayReword
    ? (reworded(context, words, MOST_REWORDINGS) ?? result)
    : result;
}
