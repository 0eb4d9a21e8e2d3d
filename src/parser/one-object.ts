// From a name, a pronoun or a count to the nouns that it means.
import { the, TheIs } from '../prose/nouns.ts';
import { asNamedIn, nameIn } from '../prose/paragraph.ts';
import { numberWord } from '../text/english.ts';
import { numberFrom, standardSpelling } from '../text/spellings.ts';
import { withoutArticles } from '../text/words.ts';
import { isSomeoneElse } from '../verbs/give.ts';
import type { SlotName } from '../verbs/grammar.ts';
import { act } from '../world/action.ts';
import { is } from '../world/board.ts';
import { namesOf } from '../world/names.ts';
import { carrierOf, has, holderOf, isHeldBy } from '../world/reach.ts';
import type { Verb } from '../world/verb.ts';
import { isMovable, isPortable, type Noun, type Pronoun } from '../world/world.ts';
import { notHere } from './absent.ts';
import { alikeGroups, oneOfEachKind } from './alike.ts';
import { numbersIn } from './choices.ts';
import { described, inReachBy, LONGEST_PHRASE, PRONOUNS, remembered, type Scope } from './described.ts';
import { mentionsIn } from './mentions.ts';
import { answersTo, isCalled, isCalledByPart, isPluralOf, named, originalOf, respacings } from './names.ts';
import { answerKey, failure, type Answers, type Failure, type Several } from './result.ts';
import { isAwaited, isHeard } from './shapes.ts';

export interface Search extends Scope {
  readonly verb: Verb;
  readonly slot: SlotName;
  readonly answers: Answers;
  /** Whether `among` is only what the place that the player named holds. */
  readonly isLocated?: boolean | undefined;
}

export type Found =
  | { readonly kind: 'nouns'; readonly nouns: readonly Noun[]; readonly several: Several }
  | { readonly kind: 'which'; readonly about: readonly string[]; readonly choices: readonly Noun[] }
  | Failure;

export const FILLER = /^(of|the|things|items|objects|stuff|else|here|my|lots)$/;
const AMOUNTS: ReadonlyMap<string, number> = new Map(
  Object.entries({ any: 1, either: 1, another: 1, couple: 2, pair: 2, few: 3, several: 3, dozen: 12 }),
);

/** One can ask a person for several things. Any other second object is single. */
export const isRequest = (verb: Verb, slot: SlotName): boolean => slot === 'second' && verb.id === 'askFor';

const countFrom = (word = ''): number | undefined => numberFrom(word) ?? AMOUNTS.get(word);

const areOfOneName = (nouns: readonly Noun[]): boolean => nouns.every(({ name }) => name === nouns[0]?.name);

export const found = (nouns: readonly Noun[], several: Several = nouns.length > 1 && 'list'): Found => ({
  kind: 'nouns',
  nouns,
  several,
});

/** Those that pass, or all if none does. */
export function preferring(
  nouns: readonly Noun[],
  test: (noun: Noun) => boolean | undefined,
): readonly Noun[] {
  const passing = nouns.filter(test);
  return passing.length > 0 ? passing : nouns;
}

export function suits(
  { context: { scene }, verb, slot, isLocated, others }: Search,
  noun: Noun,
): boolean | undefined {
  // One asks a person for what that person has.
  if (isRequest(verb, slot) && others?.[0]?.kind === 'person')
    return carrierOf(scene.board, noun) === others[0];
  if (slot !== 'thing') return slot === 'second' && verb.suitsSecond?.(scene.board, noun);
  // What is carried in a bag is not for taking, until the bag is named.
  if (isLocated && verb.id === 'take')
    return isPortable(noun) && !isHeldBy(scene.board, noun, scene.board.world.player);
  if (isLocated && verb.takesAll && isPortable(noun) && holderOf(scene.board, noun)?.kind === 'thing')
    return true;
  return verb.suits?.(scene.board, noun);
}

function byPronoun({ context, among, verb, slot }: Search, pronoun: Pronoun): Found {
  const { board } = context.scene;
  const here = (word: Pronoun): Noun[] =>
    remembered(context, word).filter((noun) => among.includes(originalOf(noun)));
  if (here(pronoun).length > 0) return found(here(pronoun));
  // A dragon is "it" to its author, but "him" or "her" to many players.
  const goesBy = (noun: Noun): boolean =>
    noun.kind === 'person' ? noun.pronoun === pronoun : pronoun === 'him' || pronoun === 'her';
  const people = among.filter((noun) => isSomeoneElse(board, noun) && goesBy(noun));
  // And a "pair of boots" is "them".
  const last = pronoun === 'them' ? here('it') : [];
  const wantsSomeone = (slot === 'thing' ? verb.suits : verb.suitsSecond) === isSomeoneElse;
  if (last.length > 0 && !(wantsSomeone && people.length === 1)) return found(last);
  if (people.length === 1) return found(people);
  const lost = board.world.nouns.get(context.pronouns[pronoun]?.[0] ?? '');
  if (!lost) return failure('unclear', `It is not clear what "${pronoun}" means yet. Use a name.`, pronoun);
  const isGone = isMovable(lost) && is(board, lost.at, 0);
  return failure(
    'unknown-thing',
    isGone ? `${TheIs(lost)} gone.` : `You can't see ${the(lost)} now.`,
    pronoun,
  );
}

/** Narrows what the words fit to what the player is likely to mean. Of things that are alike, the best is first. */
function likeliest(search: Search, fitting: readonly Noun[]): readonly Noun[] {
  const { verb, slot, others = [], context } = search;
  const { board } = context.scene;
  const [name, ...names] = fitting.map((noun) => noun.kind === 'thing' && nameIn(context.scene, noun));
  const areNamesakes = name !== false && names.every((other) => other === name);
  const areDoors = fitting.every((noun) => noun.kind === 'thing' && noun.sides.length > 0);
  let likely = areNamesakes ? preferring(fitting, (noun) => !others.includes(noun)) : fitting;
  if (areNamesakes || areDoors || (verb.takesAll && slot === 'thing'))
    likely = preferring(likely, (noun) => suits(search, noun));
  if (slot === 'second')
    likely = preferring(
      likely,
      (noun) => others.some((other) => other === carrierOf(board, noun)) && suits(search, noun),
    );
  const rank = (noun: Noun): number => {
    const holder = isMovable(noun) ? holderOf(board, noun) : undefined;
    if (holder === board.world.player) return verb.id === 'take' ? 4 : 0;
    if (!holder) return 1;
    return [undefined, board.world.player].includes(carrierOf(board, noun)) ? 2 : 3;
  };
  return areNamesakes ? likely.toSorted((a, b) => rank(a) - rank(b)) : likely;
}

function which({ context }: Search, about: readonly string[], likely: readonly Noun[]): Found {
  const shared = (noun: Noun): boolean => likely.some((other) => other !== noun && other.name === noun.name);
  const choices = likely.map((noun) => (shared(noun) ? originalOf(noun) : noun));
  // In the order that "first" and "second" count by.
  const place = (noun: Noun): number => context.nouns().indexOf(originalOf(noun));
  return { kind: 'which', about, choices: choices.sort((a, b) => place(a) - place(b)) };
}

/** "two coins" are no gold coins, where there are plain ones. The count is `length` words, in the standard spelling. */
function byWholeName(search: Search, typed: readonly string[], length: number): Noun[] | undefined {
  const mentions = mentionsIn(typed, search.among).filter(
    ({ first }) => first > 0 && standardSpelling(withoutArticles(typed.slice(0, first))).length <= length,
  );
  const [longest] = mentions.sort((a, b) => b.last - a.last || a.first - b.first);
  const among = search.among.filter((noun) =>
    mentions.some(({ it, first, last }) => it === noun && first === longest?.first && last === longest.last),
  );
  const meant = longest ? described({ ...search, among }, typed.slice(longest.first)) : [];
  return meant.length > 0 ? meant : undefined;
}

/** "two coins", "a couple of the coins". Nothing if the words are no count, as in "four passages" or "2 locker". */
export function counted(search: Search, typed: readonly string[]): Found | undefined {
  const words = standardSpelling(withoutArticles(typed));
  const [first = '', ...after] = words;
  const count = countFrom(first);
  const name = after.slice(after.findIndex((word) => !FILLER.test(word)));
  if (count === undefined || name.length === 0) return undefined;
  const isName = (noun: Noun): boolean =>
    namesOf(noun).phrases.some((phrase, i) => i !== 1 && phrase.includes(`${first} `));
  if (named(search.among, typed).some((noun) => isName(noun) || isCalled(noun, typed))) return undefined;
  if (search.among.some((noun) => `${words.join(' ')} `.startsWith(`${namesOf(noun).phrases[0]} `)))
    return undefined;
  const isPronoun = name.length === 1 && PRONOUNS.has(name[0] ?? '');
  const whole = isPronoun ? undefined : byWholeName(search, typed, words.length - name.length);
  const wide = isPronoun ? inReachBy(search.context, name) : described(search, name);
  const isEnough =
    whole &&
    (wide.length <= whole.length || preferring(whole, (noun) => suits(search, noun)).length >= count);
  const meant = isEnough ? whole : wide;
  const isCount =
    areOfOneName(meant) || isPronoun || isPluralOf(name, meant) || named(search.among, typed).length === 0;
  if (meant.length === 0 || !isCount) return undefined;
  if (first === 'pair' && meant.every(({ plural }) => plural)) return one(search, name);
  if (count === 0) return failure('unclear', 'That would be none at all.');
  const likely = preferring(likeliest(search, meant), (noun) => suits(search, noun));
  if (likely.length < count) {
    const there = `There ${likely.length === 1 ? 'is' : 'are'} only ${numberWord(likely.length)}`;
    return failure(
      'unknown-thing',
      `${there} of those ${likely.length < meant.length ? 'to do that with' : 'here'}.`,
    );
  }
  if (areOfOneName(likely) || likely.length === count || AMOUNTS.has(first))
    return found(likely.slice(0, count));
  return count === 1
    ? which(search, typed, likely)
    : failure('unclear', `Not all of those are alike. Name the ${numberWord(count)} that you mean.`);
}

/** "x coins" has one answer for those that are alike, unless a puzzle may tell them apart. Emptying moves each. */
export function withoutRepeats(
  { context: { scene }, verb, slot }: Search,
  nouns: readonly Noun[],
): readonly Noun[] {
  const isIdle = slot === 'thing' && !verb.change && verb.id !== 'pour' && !isHeard(scene.board.world, verb);
  return isIdle ? oneOfEachKind(scene, nouns) : nouns;
}

/** Players see no ids, so "drop key" means the key in hand, though the one on the floor has the id "key". */
function despiteId(search: Search, words: readonly string[], nouns: readonly Noun[]): readonly Noun[] {
  const { verb, slot, among, context } = search;
  const [noun, rival] = nouns;
  if (!noun || rival || !verb.takesAll || slot !== 'thing' || suits(search, noun) !== false) return nouns;
  const { board, room } = context.scene;
  if (!isCalledByPart(noun, words) || isAwaited(context.scene, act(verb, board.world.player, room, noun)))
    return nouns;
  const suiting = among.filter((other) => answersTo(other, words) && suits(search, other));
  return suiting.length > 0 ? suiting : nouns;
}

export function one(search: Search, words: readonly string[]): Found {
  const { slot, answers, among, context } = search;
  const answered = answers.size > 0 && answers.get(answerKey(slot, words));
  if (answered) return found(answered);
  const pronoun = words.length === 1 ? PRONOUNS.get(words[0] ?? '') : undefined;
  if (pronoun && !among.some((noun) => isCalled(noun, words))) return byPronoun(search, pronoun);
  const isCount = countFrom(standardSpelling(withoutArticles(words))[0]) !== undefined;
  const some = isCount && words.length > 1 && counted(search, words);
  if (some) return some;
  // A thing answers to all the names that it can have, but yields to one that has that name now.
  const fitting = preferring(
    despiteId(search, words, described(search, words)),
    (noun) =>
      typeof noun.traits.name !== 'object' || named([asNamedIn(context.scene, noun)], words).length > 0,
  );
  // "take coins. drop two", even where one has the id "coin-2".
  const isBare =
    isCount &&
    words.length === 1 &&
    likeliest(search, fitting).every(({ name }) => numbersIn(name).length === 0) &&
    !fitting.some((noun) => isCalled(noun, words));
  const ofThem = isBare && counted(search, [...words, 'them']);
  if (ofThem) return ofThem;
  if (fitting.length === 1) return found(fitting);
  if (fitting.length === 0) {
    if (words.length <= LONGEST_PHRASE)
      for (const spaced of respacings(among, words))
        if (named(among, spaced).length > 0) return one(search, spaced);
    return notHere(search, words);
  }
  const likely = likeliest(search, fitting);
  const isAll = isPluralOf(words, likely) && !likely.every((noun) => isCalled(noun, words));
  // "light lanterns" means those that are out, if any are.
  if (isAll) {
    const suiting = preferring(likely, (noun) => suits(search, noun));
    const { board } = context.scene;
    const each = isRequest(search.verb, slot)
      ? preferring(suiting, (noun) => !has(board, noun, 'worn'))
      : suiting;
    return found(isCount ? each : withoutRepeats(search, each));
  }
  return alikeGroups(context.scene, likely).length === 1
    ? found(likely.slice(0, 1))
    : which(search, words, likely);
}
