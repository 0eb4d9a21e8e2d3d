// From the words in an object's place to nouns: one, a number of them, a list, or "all".
import { the, TheIs } from '../prose/nouns.ts';
import { asNamedIn, nameIn } from '../prose/paragraph.ts';
import { numberWord } from '../text/english.ts';
import { numberFrom, standardSpelling } from '../text/spellings.ts';
import { withoutArticles } from '../text/words.ts';
import { isSomeoneElse } from '../verbs/give.ts';
import type { SlotName } from '../verbs/grammar.ts';
import { is } from '../world/board.ts';
import { namesOf } from '../world/names.ts';
import { carrierOf, has, holderOf, isHeldBy } from '../world/reach.ts';
import type { Verb } from '../world/verb.ts';
import { isHolder, isMovable, isPortable, type Noun, type Pronoun } from '../world/world.ts';
import { emptiness, notHere } from './absent.ts';
import { alikeGroups, oneOfEachKind } from './alike.ts';
import { numbersIn } from './choices.ts';
import {
  described,
  inReachBy,
  locatedBy,
  LONGEST_PHRASE,
  PRONOUNS,
  remembered,
  WITHIN,
  withoutLinks,
  type Scope,
} from './described.ts';
import { isWithinName, mentionsIn } from './mentions.ts';
import { answersTo, isCalled, isPluralOf, named, originalOf, respacings } from './names.ts';
import { answerKey, failure, type Answers, type Failure, type Several } from './result.ts';
import { isHeard } from './shapes.ts';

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

export const ALL: ReadonlySet<string> = new Set(['all', 'everything', 'both', 'every', 'each']);
const EXCEPT = new Set(['except', 'but', 'excluding', 'apart']);
const FILLER = /^(of|the|things|items|objects|stuff|else|here|my|lots)$/;
const AMOUNTS: ReadonlyMap<string, number> = new Map(
  Object.entries({ any: 1, either: 1, another: 1, couple: 2, pair: 2, dozen: 12 }),
);

/** One can ask a person for several things. Any other second object is single. */
export const isRequest = (verb: Verb, slot: SlotName): boolean => slot === 'second' && verb.id === 'askFor';

const countFrom = (word = ''): number | undefined => numberFrom(word) ?? AMOUNTS.get(word);

const found = (nouns: readonly Noun[], several: Several = nouns.length > 1 && 'list'): Found => ({
  kind: 'nouns',
  nouns,
  several,
});

/** Those that pass, or all if none does. */
function preferring(nouns: readonly Noun[], test: (noun: Noun) => boolean | undefined): readonly Noun[] {
  const passing = nouns.filter(test);
  return passing.length > 0 ? passing : nouns;
}

function suits(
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
function counted(search: Search, typed: readonly string[]): Found | undefined {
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
  const isOneKind = meant.every((noun) => noun.name === meant[0]?.name);
  const isCount =
    isOneKind || isPronoun || isPluralOf(name, meant) || named(search.among, typed).length === 0;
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
  if (isOneKind || likely.length === count || AMOUNTS.has(first)) return found(likely.slice(0, count));
  return count === 1
    ? which(search, typed, likely)
    : failure('unclear', `Not all of those are alike. Name the ${numberWord(count)} that you mean.`);
}

/** "x coins" has one answer for those that are alike, unless a puzzle may tell them apart. Emptying moves each. */
function withoutRepeats({ context: { scene }, verb, slot }: Search, nouns: readonly Noun[]): readonly Noun[] {
  const isIdle = slot === 'thing' && !verb.change && verb.id !== 'pour' && !isHeard(scene.board.world, verb);
  return isIdle ? oneOfEachKind(scene, nouns) : nouns;
}

function one(search: Search, words: readonly string[]): Found {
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
    described(search, words),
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

const isJoint = (word: string | undefined): boolean => word === ',' || word === 'and';

/** Each item is the longest run that names something, so that "salt and pepper" is one where it can be. */
function itemsOf(search: Search, words: readonly string[]): (readonly string[])[] {
  const mentions = mentionsIn(words, search.among);
  const ends = [...words.keys(), words.length].filter(
    (at) => at === words.length || (isJoint(words[at]) && !isWithinName(mentions, at)),
  );
  const items: (readonly string[])[] = [];
  for (let start = 0; start < words.length;) {
    const [next = words.length, ...later] = ends.filter((at) => at >= start);
    const isOne = (end: number): boolean => {
      const run = words.slice(start, end);
      if (isJoint(run.at(-1))) return false;
      // A comma before a state or a place is within the brackets of "a candle (lit, in the chest)".
      const isNoted =
        ends.every((at) => at < start || at >= end || words[at] === ',') &&
        inReachBy(search.context, run.slice(run.lastIndexOf(',') + 1)).length === 0;
      return named(search.among, run).length > 0 || (isNoted && one(search, run).kind !== 'failure');
    };
    const excepts = words
      .slice(start, next)
      .some(
        (word, at) =>
          EXCEPT.has(word) && (ALL.has(words[start] ?? '') || !isWithinName(mentions, start + at)),
      );
    const end =
      next === start ? next : (later.slice(0, 4).findLast(isOne) ?? (excepts ? words.length : next));
    if (end > start) items.push(words.slice(start, end));
    start = end + 1;
  }
  return items;
}

/** What follows "except". "all but lantern" spares every lantern. */
function spared(search: Search, words: readonly string[], meant: readonly Noun[]): Found {
  const wide = { ...search, verb: { ...search.verb, takesAll: false, suits: undefined } };
  const nouns: Noun[] = [];
  for (const item of itemsOf(search, /^(for|from|not)$/.test(words[0] ?? '') ? words.slice(1) : words)) {
    const some = counted({ ...search, among: meant }, item);
    const result = some?.kind === 'nouns' ? some : (counted(search, item) ?? plainItem(wide, item));
    if (result.kind === 'failure') return result;
    const isEvery =
      result.kind === 'nouns' && !some && !counted(search, item) && !/^an?$/.test(item[0] ?? '');
    nouns.push(
      ...(result.kind === 'nouns' ? result.nouns : result.choices),
      ...(isEvery ? named(search.among, item) : []),
    );
  }
  return found(nouns);
}

function everything(whole: Search, words: readonly string[]): Found {
  const { verb, slot, context } = whole;
  const cut = words.findIndex((word) => EXCEPT.has(word));
  const wanted = words.slice(1, cut < 0 ? undefined : cut);
  const at = wanted.findIndex((word) => WITHIN.has(word));
  const there =
    at >= 0 && named(whole.among, wanted).length === 0 ? locatedBy(whole, wanted.slice(at)) : undefined;
  const [holder] = there ? inReachBy(context, wanted.slice(at + 1)) : [];
  // Scenery may be a part of a bag, but is not among what the bag holds.
  const isWithin = (noun: Noun): boolean =>
    isMovable(noun) && (!holder || !isHolder(holder) || holderOf(context.scene.board, noun) !== undefined);
  const search = there ? { ...whole, among: there.filter(isWithin), isLocated: true } : whole;
  const empty = holder && isHolder(holder) && emptiness(context, holder);
  if (empty) return failure('unknown-thing', empty);

  const said = there ? withoutLinks(wanted.slice(0, at)) : wanted;
  const kind = said.every((word) => FILLER.test(word)) ? [] : said.slice(said[0] === 'of' ? 1 : 0);
  const isAsking = isRequest(verb, slot);
  const isChoosy = isAsking || (slot === 'thing' && verb.suits !== undefined && verb.suits !== isSomeoneElse);
  if (kind.length === 0 && !isChoosy && !there)
    return failure('unclear', `"All" works with take, drop, put and give. Here you must name what you mean.`);
  const some = kind.length === 1 && PRONOUNS.has(kind[0] ?? '') ? one(search, kind) : counted(search, kind);
  if (some && some.kind !== 'nouns') return some;
  const meant = some?.nouns ?? (kind.length === 0 ? search.among : described(search, kind));
  if (meant.length === 0 && kind.length > 0) return notHere(whole, wanted);
  const { board } = context.scene;
  // Unless it is named, what others wear is theirs, and so is what they hold until they are asked.
  const isTheirs = (noun: Noun): boolean =>
    isAsking ? has(board, noun, 'worn') : ![undefined, board.world.player].includes(carrierOf(board, noun));
  const suiting = (noun: Noun): boolean | undefined =>
    (isAsking || slot === 'thing') &&
    suits(search, noun) &&
    !((isAsking || (kind.length === 0 && !search.isLocated)) && isTheirs(noun));
  const fit =
    !(holder && verb.takesAll) && (verb.takesAll || (isChoosy && kind.length === 0))
      ? meant.filter(suiting)
      : preferring(meant, suiting);
  // "all coins but one" spares one of those.
  const pronouns = PRONOUNS.has(words.at(-1) ?? '')
    ? context.pronouns
    : { ...context.pronouns, them: fit.map(({ id }) => id) };
  const left =
    cut < 0
      ? found([])
      : spared(
          {
            ...whole,
            context: { ...context, pronouns },
            others: meant.filter((noun) => !fit.includes(noun)),
          },
          words.slice(cut + 1),
          fit,
        );
  if (left.kind !== 'nouns') return left;
  const chosen = fit.filter((noun) => !left.nouns.includes(noun));
  // What is in a bag comes along with the bag.
  const isLoose = (noun: Noun): boolean => {
    const bag = isMovable(noun) ? holderOf(board, noun) : undefined;
    return !bag || !isPortable(bag) || !(kind.length === 0 ? search.among : chosen).includes(bag);
  };
  return found(verb.takesAll || isAsking ? chosen.filter(isLoose) : withoutRepeats(search, chosen), 'all');
}

/** Other ways to say how many, each with the plain way. */
const QUANTITIES: readonly (readonly [RegExp, string])[] = [
  [/^(them|it|these|those) (all|both)$/, 'all of $1'],
  [/^(?:all|everything)(?: that)? (\S+ (?:\S+ )?(?:has|have|carrying|holding))$/, 'all things $1'],
  [/^its contents$/, 'all in it'],
  [/^(?:the )?contents of (.+)$/, 'all in $1'],
  [/^(?:all )?(?:the )?(?:rest of|remaining) (.+)$/, 'all $1'],
  [/^(.+) contents$/, 'all in $1'],
  [/^(\S+) more (.+)$/, '$1 $2'],
  [/^(?!all |everything )(.+ (?:except|but|excluding|apart) .+)$/, 'all $1'],
];
const ANOTHER = /^(?:another(?: one)?|(?:the )?other(?: one)?|(\S+) more)$/;
const THE_REST = /^(?:all )?(?:the )?(?:rest|others|other ones)(?: of them)?$/;

/** "another", "two more", "the rest": of those with the name of what was last named, or else its noun. */
function more(search: Search, words: readonly string[]): Found | undefined {
  const { context } = search;
  const phrase = words.join(' ');
  const some = ANOTHER.exec(phrase);
  if ((!some && !THE_REST.test(phrase)) || named(search.among, words).length > 0) return undefined;
  const [it, them] = [remembered(context, 'it'), remembered(context, 'them')];
  const last = them.some(({ name }) => name === it[0]?.name) || it.length === 0 ? [...them, ...it] : it;
  if (last.length === 0) return failure('unclear', 'More of what? Use a name.');
  const heads = new Set(last.flatMap((noun) => namesOf(noun).phrases[0]?.split(' ').slice(-1) ?? []));
  // After "take coins. drop one", the other is still one of "them".
  const isSpent = (noun: Noun): boolean =>
    it.includes(noun) || (last.includes(noun) && !(search.verb.takesAll && suits(search, noun)));
  const akin = search.among.filter(
    (noun) => !isSpent(noun) && [...heads].some((head) => answersTo(noun, [head])),
  );
  const others = preferring(akin, (noun) => last.some(({ name }) => name === noun.name));
  if (others.length === 0) return failure('unknown-thing', 'There are no more of those here.');
  const pronouns = { ...context.pronouns, them: others.map(({ id }) => id) };
  return item({ ...search, context: { ...context, pronouns } }, [
    some ? (some[1] ?? 'one') : 'all',
    'of',
    'them',
  ]);
}

function item(search: Search, words: readonly string[]): Found {
  const others = more(search, words);
  if (others) return others;
  const two = words.length === 1 && words[0] === 'both' && remembered(search.context, 'them');
  if (
    two &&
    two.length === 2 &&
    two.every((noun) => search.among.includes(noun) && suits(search, noun) !== false)
  )
    return found(two);
  const result = plainItem(search, words);
  if (result.kind === 'failure' && /^every(one|body)$/.test(words.join(' ')))
    return found(
      search.among.filter(
        (noun) => noun.kind === 'person' && isSomeoneElse(search.context.scene.board, noun),
      ),
      'all',
    );
  if (result.kind !== 'failure' || words.length < 2) return result;
  const phrase = words.join(' ');
  const [other, plain = ''] = QUANTITIES.find(([pattern]) => pattern.test(phrase)) ?? [];
  return other ? plainItem(search, phrase.replace(other, plain).split(' ')) : result;
}

/** "gold and silver coins" are gold coins too. */
function withSharedNoun(search: Search, items: readonly (readonly string[])[]): (readonly string[])[] {
  const noun = items.at(-1)?.slice(1).at(-1);
  return items.map((words) => {
    const isAdjective = noun && !search.among.some((one) => answersTo(one, words));
    const isShared = isAdjective && named(search.among, [...words, noun]).length > 0;
    return isShared ? [...words, noun] : words;
  });
}

/** "Ann's and Meg's hats". The "'s" is gone by now, so a person is meant if the hat is single and the verb suits people. */
function withOwners(search: Search, items: readonly (readonly string[])[]): (readonly string[])[] {
  const { verb, slot, among, context } = search;
  const isPerson = (words: readonly string[]): boolean =>
    named(among, words).some(({ kind }) => kind === 'person');
  const [belonging] = items.flatMap((words) => {
    const of = words.indexOf('of');
    const [owner, noun] =
      of > 0 ? [words.slice(of + 1), words.slice(of - 1, of)] : [words.slice(0, -1), words.slice(-1)];
    const isOwned = !isPerson(words) && (isPerson(owner) || /^(my|his|her)$/.test(owner.join()));
    return isOwned ? [noun] : [];
  });
  return items.map((words) => {
    const theirs = belonging && isPerson(words) ? inReachBy(context, [...words, ...belonging]) : [];
    if (!belonging || theirs.length === 0) return words;
    const isForThings = verb.takesAll === true || isRequest(verb, slot);
    return isForThings || isPluralOf(belonging, theirs) ? [...words, ...belonging] : words;
  });
}

/** "all from the shelf and the table", where the table could not be taken itself. */
function withSharedPlace({ among }: Search, items: readonly (readonly string[])[]): (readonly string[])[] {
  const [[all = '', within = ''] = []] = items;
  const isPlace = (words: readonly string[]): boolean =>
    named(among, words).some((noun) => isHolder(noun) && !isPortable(noun));
  return items.map((words) =>
    ALL.has(all) && WITHIN.has(within) && isPlace(words) ? [all, within, ...words] : words,
  );
}

function plainItem(search: Search, words: readonly string[]): Found {
  const isAll =
    ALL.has(words[0] ?? '') &&
    !named(search.among, words).some((noun) => words.length > 1 || isCalled(noun, words));
  return isAll ? everything(search, words) : one(search, words);
}

export function findObjects(search: Search, words: readonly string[]): Found {
  const items = words.some(isJoint) && named(search.among, words).length === 0 ? itemsOf(search, words) : [];
  if (items.length < 2) return item(search, items[0] ?? words);
  const nouns: Noun[] = [];
  for (const each of withSharedNoun(search, withOwners(search, withSharedPlace(search, items)))) {
    const result = item({ ...search, others: [...(search.others ?? []), ...nouns] }, each);
    if (result.kind !== 'nouns') return result;
    nouns.push(...result.nouns);
  }
  return found([...new Set(nouns)], items.some(([first = '']) => ALL.has(first)) ? 'all' : 'list');
}
