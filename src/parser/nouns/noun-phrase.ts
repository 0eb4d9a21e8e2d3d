// Parses one item of a list of objects into a quantifier and a head.
//
//   "two of the coins"                { quantifier: count 2,                         head: described "coins" }
//   "all from the bag but the key"    { quantifier: all, from "bag", except "key",   head: anything }
//   "another"                         { quantifier: count 1,                         head: more }
//
// The words of a described head are parsed further by `description.ts`.
import { numberFrom, standardSpelling } from '../../text/spellings.ts';
import { withoutArticles, type Words } from '../../text/words.ts';
import type { Pronoun } from '../../world/world.ts';
import { ALL, EXCEPT, WITHIN } from '../grammar/word-classes.ts';
import { placeAfter, withoutLinks, type IsName } from './description.ts';
import { pronounFrom } from './pronouns.ts';

export type Head =
  | { readonly kind: 'described'; readonly words: Words }
  | { readonly kind: 'pronoun'; readonly pronoun: Pronoun }
  /** No name, as in "take all". */
  | { readonly kind: 'anything' }
  /** Others like what was last named, as in "two more" and "the rest". */
  | { readonly kind: 'more' }
  /** "everyone" */
  | { readonly kind: 'people' };

export interface Count {
  readonly kind: 'count';
  readonly number: number;
  /** As typed, in the standard spelling: "2", "couple". */
  readonly word: string;
}

export interface All {
  readonly kind: 'all';
  readonly from?: { readonly preposition: string; readonly place: Words } | undefined;
  /** A list of what to leave out. */
  readonly except?: Words | undefined;
}

export type Quantifier = { readonly kind: 'none' } | Count | All;

export interface NounPhrase<Kind extends Quantifier = Quantifier> {
  readonly quantifier: Kind;
  readonly head: Head;
  readonly words: Words;
}

/** Counts that are no numbers. Whoever uses one does not mind which they get. */
export const LOOSE_COUNTS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    any: 1,
    either: 1,
    whichever: 1,
    another: 1,
    couple: 2,
    pair: 2,
    few: 3,
    several: 3,
    dozen: 12,
  }),
);

/** What adds nothing after a quantifier: "all of my things", "two lots of sand". */
const FILLERS = new Set(['of', 'the', 'things', 'items', 'objects', 'stuff', 'else', 'here', 'my', 'lots']);

const ONE_MORE = new Set(['another', 'another one', 'other', 'other one']);
const THE_REST = new Set(['rest', 'rest of them', 'others', 'others of them', 'other ones']);
const EVERYONE = new Set(['everyone', 'everybody']);

/** Other ways to say how many, tried when a phrase finds nothing as it is. */
export const QUANTITY_REWRITES = [
  { pattern: 'them/it/these/those all/both', replacement: 'all of them' },
  { pattern: 'all/everything [that] X has/have/carrying/holding', replacement: 'all things X has' },
  { pattern: 'its contents', replacement: 'all in it' },
  { pattern: '[the] contents of X', replacement: 'all in X' },
  { pattern: '[all] [the] rest of X', replacement: 'all X' },
  { pattern: '[all] [the] remaining X', replacement: 'all X' },
  { pattern: 'X contents', replacement: 'all in X' },
  { pattern: 'X more Y', replacement: 'X Y' },
];

function headFrom(words: Words): Head {
  if (words.every((word) => FILLERS.has(word))) return { kind: 'anything' };
  const name = words[0] === 'of' ? words.slice(1) : words;
  const pronoun = pronounFrom(name);
  return pronoun ? { kind: 'pronoun', pronoun } : { kind: 'described', words: name };
}

function countFrom(word = ''): Count | undefined {
  const number = numberFrom(word) ?? LOOSE_COUNTS.get(word);
  return number === undefined ? undefined : { kind: 'count', number, word };
}

/** "two coins", "a couple of them", "one more", or only "two". */
export function parseCount(typed: Words): NounPhrase<Count> | undefined {
  const [first, ...rest] = standardSpelling(withoutArticles(typed));
  const quantifier = countFrom(first);
  // "my one" is whichever is mine.
  if (!quantifier || typed.join(' ') === 'my one') return undefined;
  if (rest.join(' ') === 'more') return { quantifier, head: { kind: 'more' }, words: typed };
  const start = rest.findIndex((word) => !FILLERS.has(word));
  return { quantifier, head: headFrom(start < 0 ? [] : rest.slice(start)), words: typed };
}

/** "all coins in the bag except the gold one". With an exception, "all" may be left out. */
function parseAll(words: Words, isName: IsName): NounPhrase<All> | undefined {
  const start = ALL.has(words[0] ?? '') ? 1 : 0;
  const cut = words.findIndex((word) => EXCEPT.has(word));
  if (start === 0 && cut < 1) return undefined;
  const wanted = words.slice(start, cut < 0 ? undefined : cut);
  const except = cut < 0 ? undefined : words.slice(cut + 1);

  const at = wanted.findIndex((word) => WITHIN.has(word));
  const place = at < 0 || isName(wanted) ? [] : placeAfter(wanted, at);
  if (place.length === 0) return { quantifier: { kind: 'all', except }, head: headFrom(wanted), words };
  const from = { preposition: wanted[at] ?? '', place };
  return {
    quantifier: { kind: 'all', from, except },
    head: headFrom(withoutLinks(wanted.slice(0, at))),
    words,
  };
}

/** The phrases that have a meaning only as a whole. */
function parseIdiom(words: Words): NounPhrase | undefined {
  const phrase = withoutArticles(words[0] === 'all' ? words.slice(1) : words).join(' ');
  if (THE_REST.has(phrase)) return { quantifier: { kind: 'all' }, head: { kind: 'more' }, words };
  if (EVERYONE.has(phrase)) return { quantifier: { kind: 'all' }, head: { kind: 'people' }, words };
  if (!ONE_MORE.has(phrase)) return undefined;
  return { quantifier: { kind: 'count', number: 1, word: '1' }, head: { kind: 'more' }, words };
}

/** Each parse of the words as more than a description, the likeliest first. Most phrases have none. */
export function quantifiedParses(words: Words, isName: IsName): NounPhrase[] {
  const pronoun = pronounFrom(words);
  if (pronoun) return [{ quantifier: { kind: 'none' }, head: { kind: 'pronoun', pronoun }, words }];
  return [parseIdiom(words), parseCount(words), parseAll(words, isName)].filter(
    (phrase) => phrase !== undefined,
  );
}
