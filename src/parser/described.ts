// Which nouns a phrase picks out: a name, with any words that say whose it is, where, or in what state.
import { numberFrom, ordinalFrom, standardSpelling } from '../text/spellings.ts';
import { startsWith, withoutArticles } from '../text/words.ts';
import { has, holderOf, isInside, carrierOf } from '../world/reach.ts';
import { isHolder, isMovable, isPortable, type Flag, type Noun, type Pronoun } from '../world/world.ts';
import { directionFrom } from './directions.ts';
import { allCalled, answersTo, named, originalOf } from './names.ts';
import type { ParserContext } from './result.ts';

export interface Scope {
  readonly context: ParserContext;
  readonly among: readonly Noun[];
  /** What the rest of the sentence names. In "ask ann for her hat", Ann is the likeliest "her". */
  readonly others?: readonly Noun[] | undefined;
  /** In answer to a question, the noun may be left out: "blue", "mine", "in the tin". */
  readonly isAnswer?: boolean | undefined;
  /** How many phrases this one is within. */
  readonly depth?: number | undefined;
}

/** These bound the ways to cut up one phrase. A name alone may be longer. */
export const LONGEST_PHRASE = 16;
const DEEPEST = 2;

export const PRONOUNS: ReadonlyMap<string, Pronoun> = new Map(
  Object.entries({
    ...{ it: 'it', that: 'it', this: 'it', him: 'him', her: 'her' },
    ...{ them: 'them', those: 'them', these: 'them' },
  } as const),
);
const POSSESSIVES: ReadonlyMap<string, Pronoun | 'me'> = new Map(
  Object.entries({
    ...{ my: 'me', mine: 'me', your: 'me', his: 'him', her: 'her', hers: 'her' },
    ...{ its: 'it', their: 'them', theirs: 'them' },
  } as const),
);
const STATES: readonly (readonly [readonly string[], Flag, boolean])[] = [
  [['lit'], 'lit', true],
  [['unlit'], 'lit', false],
  [['open'], 'open', true],
  [['closed'], 'open', false],
  [['shut'], 'open', false],
  [['worn'], 'worn', true],
  [['switched', 'on'], 'switchedOn', true],
  [['switched', 'off'], 'switchedOn', false],
];
/** These say what holds a thing. */
export const WITHIN: ReadonlySet<string> = new Set('in inside within on upon atop from off'.split(' '));
/** These say only what it is close to, which the world does not record. */
const NEAR = new Set('under beneath below behind beside by near above'.split(' '));
const LINKS = /^(that|which|is|are|thats|lying|sitting|hanging|out|,)$/;
const GROUND = /^(floor|ground|room|here)$/;
const HANDS = /^((my|your) )?(hands?|inventory|pockets?)$/;

/** Whether a word can be in a phrase without being a part of any name. */
export const isDescribing = (word: string): boolean =>
  [PRONOUNS, POSSESSIVES, WITHIN, NEAR].some((words) => words.has(word)) ||
  [LINKS, GROUND, HANDS, /^(ones?|things?|(an)?other|own|of|top|number|the|an?)$/].some((words) =>
    words.test(word),
  ) ||
  STATES.some(([said]) => said.includes(word)) ||
  (numberFrom(word) ?? ordinalFrom(word, 1) ?? directionFrom([word], 'north')) !== undefined;

const holds = ({ scene }: ParserContext, holder: Noun, noun: Noun): boolean =>
  isMovable(noun) && isMovable(holder) && isInside(scene.board, noun, holder);

export function remembered({ scene, pronouns, nouns }: ParserContext, pronoun: Pronoun): Noun[] {
  return (pronouns[pronoun] ?? [])
    .flatMap((id) => scene.board.world.nouns.get(id) ?? [])
    .filter((noun) => nouns().includes(originalOf(noun)));
}

/** What some words name among all that is in reach. */
export function inReachBy(context: ParserContext, words: readonly string[], depth?: number): Noun[] {
  const pronoun = words.length === 1 ? PRONOUNS.get(words[0] ?? '') : undefined;
  return pronoun
    ? remembered(context, pronoun)
    : described({ context, among: context.nouns(), depth }, words);
}

/** What is in the place that follows a preposition. Nothing if those words name no place. */
export function locatedBy({ context, among, depth }: Scope, words: readonly string[]): Noun[] | undefined {
  const { board, room } = context.scene;
  const [preposition = '', ...rest] = words;
  const place = rest[0] === 'of' ? rest.slice(1) : startsWith(rest, ['top', 'of']) ? rest.slice(2) : rest;
  const isWithin = WITHIN.has(preposition) || preposition === 'of';
  if (place.length === 0 || !(isWithin || NEAR.has(preposition) || preposition === 'with')) return undefined;
  const loose = among.filter((noun) => !isMovable(noun) || !holderOf(board, noun));
  const holders = inReachBy(context, place, depth);
  if (holders.length === 0) {
    if (!isWithin) return undefined;
    if (HANDS.test(place.join(' '))) return among.filter((noun) => holds(context, board.world.player, noun));
    if (answersTo(room, place)) return among.filter((noun) => !carrierOf(board, noun));
    return GROUND.test(withoutArticles(place).join(' ')) ? loose : undefined;
  }
  const held = among.filter((noun) => holders.some((holder) => holds(context, holder, noun)));
  if (preposition === 'with') return holders.some(({ kind }) => kind === 'person') ? held : undefined;
  // Scenery holds nothing, so the key "on the path" is any that lies about. What is fixed may be part of anything.
  const isVague = !isWithin || holders.some((holder) => !isHolder(holder) && !isPortable(holder));
  const near = loose.filter(
    (noun) => !holders.includes(noun) && (isVague ? preposition !== 'of' || !isPortable(noun) : isPart(noun)),
  );
  return [...held, ...near];
}

const isPart = ({ kind, traits }: Noun): boolean => kind === 'detail' || traits.scenery === true;

/** The name in "the key that is", which goes on "in the tin". */
export const withoutLinks = (words: readonly string[]): readonly string[] =>
  words.slice(0, words.findLastIndex((word) => !LINKS.test(word)) + 1);

function byPlace(scope: Scope, words: readonly string[]): Noun[] {
  for (let at = scope.isAnswer ? 0 : 1; at < words.length - 1; at++) {
    const there = locatedBy(scope, words.slice(at));
    const name = withoutLinks(words.slice(0, at));
    const found = there ? rest({ ...scope, among: there }, name) : [];
    if (found.length > 0) return found;
  }
  return [];
}

/** What is left of a phrase, once some of its words have narrowed the choice. */
function rest(scope: Scope, words: readonly string[]): Noun[] {
  if (scope.among.length === 0) return [];
  const plain = withoutArticles(words).join(' ');
  if (/^(ones?|things?)$/.test(plain) && named(scope.among, words).length === 0)
    return scope.among.filter((noun) => scope.isAnswer ?? !isPart(noun));
  return scope.isAnswer && /^(the)?$/.test(plain) ? [...scope.among] : described(scope, words);
}

/** What they have; or else what they had at first, or what may be a part of them. */
function ownedBy(scope: Scope, owners: readonly Noun[], words: readonly string[]): Noun[] {
  const claims: ((owner: Noun, noun: Noun) => boolean)[] = [
    (owner, noun) => holds(scope.context, owner, noun),
    (owner, noun) => owner.kind === 'person' && noun.traits.in === owner.id,
    (owner, noun) => owner.traits.alive === true && isPart(noun) && noun !== owner,
  ];
  for (const claim of claims) {
    const among = scope.among.filter((noun) => owners.some((owner) => claim(owner, noun)));
    const found = rest({ ...scope, among }, words[0] === 'own' ? words.slice(1) : words);
    if (found.length > 0) return found;
  }
  return [];
}

function byPossessive(scope: Scope, [first = '', ...words]: readonly string[]): Noun[] {
  const { context, others = [] } = scope;
  const whose = POSSESSIVES.get(first);
  if (!whose || POSSESSIVES.has(words[0] ?? '')) return [];
  const { player } = context.scene.board.world;
  const answering = (nouns: readonly Noun[]): Noun[] =>
    nouns.filter((noun) => noun !== player && noun.pronoun === whose);
  const addressed = others.filter(({ kind }) => kind === 'person');
  const people = context.nouns().filter((noun) => noun.kind === 'person' && noun !== player);
  // Authors often leave a person's pronoun unsaid.
  const unsaid = people.filter((noun) => noun.kind === 'person' && !noun.habits.pronoun);
  const candidates =
    whose === 'me'
      ? [first === 'your' ? addressed : [], [player]]
      : [
          answering(others),
          remembered(context, whose),
          answering(context.nouns()),
          addressed,
          unsaid,
          whose === 'them' ? people : [],
        ];
  return (
    candidates.map((owners) => ownedBy(scope, owners, words)).find((found) => found.length > 0) ??
    rest(scope, words)
  );
}

/** The "'s" is gone by now, so "ann's hat" is two names in a row. */
function byOwner(scope: Scope, words: readonly string[]): Noun[] {
  for (let at = words.length - (scope.isAnswer ? 0 : 1); at > 0; at--) {
    const owners = named(scope.context.nouns(), words.slice(0, at));
    const found = owners.length > 0 ? ownedBy(scope, owners, words.slice(at)) : [];
    if (found.length > 0) return found;
  }
  return [];
}

/** What may follow a name. Each has the holder as its one group. */
const CLAUSES = [
  /^(?:(?:that|which) )?(?:is |are )?(?:(?:held|carried|worn) by|belong(?:ing|s)? to) (.+)$/,
  /^(?:(?:that|which) )?(.+?) (?:(?:is|am|are) )?(?:has|have|holds?|carries|wears?|(?:hold|carry|wear)ing)$/,
];
const SUBJECTS = new Map(Object.entries({ he: 'him', she: 'her', they: 'them' }));

/** "the hat held by Ann", "the one I am wearing". */
function byHolder(scope: Scope, words: readonly string[]): Noun[] {
  const { context, depth, others: [addressed] = [] } = scope;
  const { board } = context.scene;
  for (let at = scope.isAnswer ? 0 : 1; at < words.length - 1; at++) {
    const clause = words.slice(at).join(' ');
    const [who] = CLAUSES.flatMap((pattern) => pattern.exec(clause)?.[1] ?? []);
    if (who === undefined) continue;
    const owners = /^(i|im|me|you|youre)$/.test(who)
      ? [board.world.player]
      : SUBJECTS.has(who) && addressed?.kind === 'person'
        ? [addressed]
        : inReachBy(context, (SUBJECTS.get(who) ?? who).split(' '), depth);
    const among = scope.among.filter((noun) => !/\b(worn|wear)/.test(clause) || has(board, noun, 'worn'));
    const found = ownedBy({ ...scope, among }, owners, words.slice(0, at));
    if (found.length > 0) return found;
  }
  return [];
}

/** "the lit candle", or as a room lists it, "a candle (lit)". */
function byState(scope: Scope, typed: readonly string[]): Noun[] {
  const words = typed.filter((word, at) => word !== ',' && (at > 0 || !/^(the|an?)$/.test(word)));
  for (const [said, flag, value] of STATES) {
    const end = words.length - said.length;
    if (end < 0) continue;
    const at = startsWith(words, said, end) ? end : 0;
    if (!startsWith(words, said, at)) continue;
    const among = scope.among.filter(
      (noun) => noun.flags[flag] && has(scope.context.scene.board, noun, flag) === value,
    );
    const found = rest({ ...scope, among }, words.toSpliced(at, said.length));
    if (found.length > 0) return found;
  }
  return [];
}

/** In the standard spelling, where the "one" of "the north one" is no number. */
function spelt(typed: readonly string[]): readonly string[] {
  const words = withoutArticles(typed);
  return words.length === 2 && words[1] === 'one'
    ? [...standardSpelling(words.slice(0, 1)), 'one']
    : standardSpelling(words);
}

/** "the north door", "the door to the north". */
function byDirection(scope: Scope, typed: readonly string[]): Noun[] {
  const { room, facing } = scope.context.scene;
  const words = spelt(typed);
  for (const [way = '', name] of [
    [words[0], words.slice(1)],
    [words.at(-1), words.slice(0, words.at(-2) === 'to' ? -2 : 0)],
  ] as const) {
    const meant = directionFrom([way], facing);
    const exit = room.exits.find(({ direction }) => direction === meant);
    if (!exit) continue;
    const among = scope.among.filter((noun) => noun === exit.feature || noun === exit.barrier);
    const found = rest({ ...scope, among }, name);
    if (found.length > 0) return found;
  }
  return [];
}

/** "the second coin" of those here, "the other coin", or "coin number 2" of all that the world has. */
function byOrder(scope: Scope, typed: readonly string[]): Noun[] {
  const { context, among } = scope;
  const words = spelt(typed);
  const number = words.at(-2) === 'number' || words.at(-2) === 'no' ? numberFrom(words.at(-1)) : undefined;
  if (number !== undefined) {
    const name = words.slice(0, -2);
    const noun = allCalled(context.scene.board.world, name)[number - 1];
    return noun && among.includes(originalOf(noun)) ? [noun] : named(among, words.toSpliced(-2, 1));
  }
  const isOther = words[0] === 'other' || words[0] === 'another';
  if (!isOther && ordinalFrom(words[0], 1) === undefined) return [];
  const row = rest(scope, words.slice(1));
  if (isOther) return row.length > 1 ? row.filter((noun) => !remembered(context, 'it').includes(noun)) : row;
  const place = ordinalFrom(words[0], row.length) ?? 0;
  return row.slice(place - 1, place);
}

const byAdjective = (scope: Scope, words: readonly string[]): Noun[] =>
  /^ones?$/.test(words.at(-1) ?? '') ? named(scope.among, words.slice(0, -1), true) : [];

/** The nouns that the words fit best. A name is taken as a name, whatever else its words could mean. */
export function described(scope: Scope, words: readonly string[]): Noun[] {
  const byName = named(scope.among, words, scope.isAnswer);
  if (byName.length > 0) {
    // Names are matched without their articles, and "my" is one.
    const isMine = words[0] === 'my' && !byName.some(({ name }) => /^my /i.test(name));
    const mine = isMine ? ownedBy(scope, [scope.context.scene.board.world.player], words.slice(1)) : [];
    return mine.length > 0 ? mine : byName;
  }
  // Most often it is one word, for what is not here.
  if (
    words.length < (scope.isAnswer ? 1 : 2) ||
    words.length > LONGEST_PHRASE ||
    (scope.depth ?? 0) > DEEPEST
  )
    return [];
  // Spelt out, because a spread that adds a key is slow.
  const { context, among, others, isAnswer, depth = 0 } = scope;
  const inner = { context, among, others, isAnswer, depth: depth + 1 };
  for (const way of [byPlace, byState, byOrder, byPossessive, byDirection, byOwner, byAdjective, byHolder]) {
    const found = way(inner, words);
    if (found.length > 0) return found;
  }
  return [];
}
