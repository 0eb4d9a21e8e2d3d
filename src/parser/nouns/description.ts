// Parses a description into a name and its modifiers. English is ambiguous here, so there may be several parses:
//
//   "lit candle in box"   →   { name: "lit candle in box" }
//                             { name: "lit candle", modifiers: [place: in box] }
//                             { name: "candle", modifiers: [place: in box, state: lit] }   and so on
//
// `described.ts` evaluates them in this order, and takes the first that fits something.
import { numberFrom, ordinalFrom, standardSpelling } from '../../text/spellings.ts';
import { startsWith, withoutArticles, type Words } from '../../text/words.ts';
import type { Flag } from '../../world/world.ts';
import { isDirection } from '../grammar/directions.ts';
import { captures } from '../grammar/rewrite.ts';
import { LINKS, NEAR, WITHIN } from '../grammar/word-classes.ts';
import { POSSESSIVES } from './pronouns.ts';

export type Modifier =
  /** "in the tin" */
  | { readonly kind: 'place'; readonly preposition: string; readonly place: Words }
  /** "lit" */
  | { readonly kind: 'state'; readonly flag: Flag; readonly value: boolean }
  /** "number 2": the second of all that the world has of this name */
  | { readonly kind: 'serial'; readonly number: number }
  /** "second": of those that are here */
  | { readonly kind: 'ordinal'; readonly word: string }
  /** "other" */
  | { readonly kind: 'other' }
  /** "her" */
  | { readonly kind: 'possessive'; readonly word: string }
  /** "north" */
  | { readonly kind: 'direction'; readonly word: string }
  /** "Ann's" */
  | { readonly kind: 'owner'; readonly owner: Words }
  /** "one", which makes adjectives of the name's words */
  | { readonly kind: 'one' }
  /** "that Ann is wearing" */
  | { readonly kind: 'holder'; readonly holder: Words; readonly isWorn: boolean };

export interface Description {
  /** Empty where an answer leaves it out. */
  readonly name: Words;
  /** The outermost first. */
  readonly modifiers: readonly Modifier[];
}

/** Whether some words name a noun in reach. */
export type IsName = (words: Words) => boolean;

/** One modifier, and the words that are left without it. */
type Split = readonly [Modifier, Words];

/** These bound the ways to cut up one phrase. A name alone may be longer. */
export const LONGEST_PHRASE = 16;
const MOST_MODIFIERS = 3;

const STATES: readonly (readonly [Words, Flag, boolean])[] = [
  [['lit'], 'lit', true],
  [['unlit'], 'lit', false],
  [['open'], 'open', true],
  [['closed'], 'open', false],
  [['shut'], 'open', false],
  [['worn'], 'worn', true],
  [['switched', 'on'], 'switchedOn', true],
  [['switched', 'off'], 'switchedOn', false],
];

export const isStateWord = (word: string): boolean => STATES.some(([words]) => words.includes(word));

/** The name in "the key that is", which goes on "in the tin". */
export const withoutLinks = (words: Words): Words =>
  words.slice(0, words.findLastIndex((word) => !LINKS.has(word)) + 1);

/** The place that follows a preposition, less the "of" in "out of" and the "top of" in "on top of". */
export function placeAfter(words: Words, at: number): Words {
  const rest = words.slice(at + 1);
  if (rest[0] === 'of') return rest.slice(1);
  return startsWith(rest, ['top', 'of']) ? rest.slice(2) : rest;
}

function* places(words: Words): Generator<Split> {
  for (const [at, preposition] of words.entries()) {
    const isPreposition =
      WITHIN.has(preposition) || NEAR.has(preposition) || preposition === 'of' || preposition === 'with';
    const place = isPreposition ? placeAfter(words, at) : [];
    if (place.length > 0) yield [{ kind: 'place', preposition, place }, withoutLinks(words.slice(0, at))];
  }
}

/** "the lit candle", or as a room lists it, "a candle (lit)". */
function* states(typed: Words): Generator<Split> {
  const words = (['the', 'a', 'an'].includes(typed[0] ?? '') ? typed.slice(1) : typed).filter(
    (word) => word !== ',',
  );
  for (const [said, flag, value] of STATES) {
    const at = [words.length - said.length, 0].find((start) => startsWith(words, said, start));
    if (at !== undefined) yield [{ kind: 'state', flag, value }, words.toSpliced(at, said.length)];
  }
}

/** Without articles and in the standard spelling, except that the "one" of "the north one" is no number. */
function standardized(typed: Words): Words {
  const words = withoutArticles(typed);
  return words.length === 2 && words[1] === 'one'
    ? [...standardSpelling(words.slice(0, 1)), 'one']
    : standardSpelling(words);
}

function* orders(typed: Words): Generator<Split> {
  const words = standardized(typed);
  const [first = '', ...rest] = words;
  const number = ['number', 'no'].includes(words.at(-2) ?? '') ? numberFrom(words.at(-1)) : undefined;
  if (number !== undefined) yield [{ kind: 'serial', number }, words.slice(0, -2)];
  else if (first === 'other' || first === 'another') yield [{ kind: 'other' }, rest];
  else if (ordinalFrom(first, 1) !== undefined) yield [{ kind: 'ordinal', word: first }, rest];
}

function* possessives([word = '', ...rest]: Words): Generator<Split> {
  if (POSSESSIVES.has(word) && !POSSESSIVES.has(rest[0] ?? ''))
    yield [{ kind: 'possessive', word }, rest[0] === 'own' ? rest.slice(1) : rest];
}

/** "the north door", "the door to the north". */
function* directions(typed: Words): Generator<Split> {
  const words = standardized(typed);
  const [first = '', last = ''] = [words[0], words.at(-1)];
  if (isDirection([first])) yield [{ kind: 'direction', word: first }, words.slice(1)];
  if (isDirection([last]) && words.at(-2) === 'to')
    yield [{ kind: 'direction', word: last }, words.slice(0, -2)];
}

/** The "'s" is gone by now, so "Ann's hat" is two names in a row. */
function* owners(words: Words, isName: IsName): Generator<Split> {
  for (let at = words.length; at > 0; at--) {
    const owner = words.slice(0, at);
    if (isName(owner)) yield [{ kind: 'owner', owner }, words.slice(words[at] === 'own' ? at + 1 : at)];
  }
}

function* ones(words: Words): Generator<Split> {
  if (['one', 'ones'].includes(words.at(-1) ?? '')) yield [{ kind: 'one' }, words.slice(0, -1)];
}

const HOLDER_CLAUSES = [
  '[X] [that/which] [is/are] held/carried/worn by Y',
  '[X] [that/which] [is/are] belong/belongs/belonging to Y',
  '[X] [that/which] Y [is/am/are] has/have/hold/holds/carries/wear/wears/holding/carrying/wearing',
];
const WEARING = new Set(['worn', 'wear', 'wears', 'wearing']);

function* holders(words: Words): Generator<Split> {
  if (words.length < 2) return;
  for (const { X: name = [], Y: holder = [] } of HOLDER_CLAUSES.flatMap((clause) =>
    captures(clause, words),
  )) {
    const isWorn = words.slice(name.length).some((word) => WEARING.has(word));
    yield [{ kind: 'holder', holder, isWorn }, name];
  }
}

const SPLITS = [places, states, orders, possessives, directions, owners, ones, holders];

/** Each parse of the words, the likeliest first. A name is taken as a name, whatever else its words could mean. */
export function* descriptionsOf(
  words: Words,
  isName: IsName,
  outer: readonly Modifier[] = [],
): Generator<Description> {
  yield { name: words, modifiers: outer };
  if (words.length === 0 || words.length > LONGEST_PHRASE || outer.length === MOST_MODIFIERS) return;
  for (const splitsOf of SPLITS) {
    for (const [modifier, rest] of splitsOf(words, isName)) {
      const modifiers = [...outer, modifier];
      // These two say how to take the name itself, so nothing comes between them and it.
      if (modifier.kind === 'serial' || modifier.kind === 'one') yield { name: rest, modifiers };
      else yield* descriptionsOf(rest, isName, modifiers);
    }
  }
}
