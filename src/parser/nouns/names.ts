// Which of the nouns in reach, or of the rooms, some words name.
import { roomNameIn } from '../../prose/paragraph.ts';
import { standardSpelling } from '../../text/spellings.ts';
import { withoutArticles, wordsOf, type Words } from '../../text/words.ts';
import { asWritten, namesOf, singular, variantsOf } from '../../world/names.ts';
import type { Scene } from '../../world/scene.ts';
import type { Noun, Room, World } from '../../world/world.ts';

/** Forgives an "s" too many or too few. */
export function isAmong(words: ReadonlySet<string>, word: string): boolean {
  return words.has(word) || variantsOf(word).some((variant) => words.has(variant));
}

/** What was typed, in each form that names are compared with. */
interface Typed {
  readonly words: Words;
  readonly standard: Words;
  readonly phrase: string;
  readonly written: string;
}

function formsOf(typed: Words): Typed {
  const uncut = typed.includes(',') ? typed.filter((word) => word !== ',') : typed;
  const words = withoutArticles(uncut);
  const standard = standardSpelling(words);
  return { words, standard, phrase: standard.join(' '), written: asWritten(uncut) };
}

const andsIn = (words: Words): number => words.filter((word) => word === 'and').length;

function hasAll(known: ReadonlySet<string>, words: Words): boolean {
  for (const word of words) if (!known.has(word)) return false;
  return words.length > 0;
}

function fits(it: Noun | Room, { words, standard }: Typed): boolean {
  const { forgiven, phrases } = namesOf(it);
  if (!hasAll(forgiven, words) && (standard === words || !hasAll(forgiven, standard))) return false;
  // "salt and salt and pepper" is a list.
  return andsIn(words) < 2 || phrases.some((phrase) => andsIn(phrase.split(' ')) >= andsIn(standard));
}

/** How exactly some words name a thing. */
const EXACTNESS = { part: 0, id: 1, name: 2, wordForWord: 3 };

function exactness(it: Noun | Room, typed: Typed): number {
  const { written, phrases } = namesOf(it);
  if (typed.written === written) return EXACTNESS.wordForWord;
  if (typed.phrase === phrases[0]) return EXACTNESS.name;
  return typed.phrase === phrases[1] ? EXACTNESS.id : EXACTNESS.part;
}

/** Whether the last word is its head noun, and no adjective. */
function endsInHead(it: Noun | Room, { words, standard }: Typed): boolean {
  const { heads } = namesOf(it);
  return isAmong(heads, words.at(-1) ?? '') || heads.has(standard.at(-1) ?? '');
}

/** 0 if the words do not name it. A noun beats an adjective, a thing beats scenery, and a full name beats a part. */
function aptness(noun: Noun, typed: Typed, byAdjective: boolean): number {
  if (!fits(noun, typed)) return 0;
  const isHead = endsInHead(noun, typed);
  if (noun.kind === 'detail' && !isHead && !byAdjective) return 0;
  // "look inside of box" does not name the box of matches.
  if (typed.words[0] === 'of' && !byAdjective && exactness(noun, typed) === EXACTNESS.part) return 0;
  const standing = noun.kind !== 'detail' ? 3 : noun.everywhere ? 1 : 2;
  return Number(isHead) * 16 + standing * 4 + exactness(noun, typed);
}

function aptest(nouns: readonly Noun[], typed: Typed, byAdjective: boolean): Noun[] {
  let best: Noun[] = [];
  let most = 1;
  for (const noun of nouns) {
    const score = aptness(noun, typed, byAdjective);
    if (score > most) best = [];
    if (score >= most) best.push(noun);
    most = Math.max(most, score);
  }
  const [first] = best;
  // An id that is only a part of the name, as "coin" is of "gold coin", does not pick one from its namesakes.
  if (!first || exactness(first, typed) !== EXACTNESS.id) return best;
  return nouns.filter((noun) => best.includes(noun) || (noun.name === first.name && fits(noun, typed)));
}

/** A detail under whichever of its names the words come closest to. */
function asCalled(noun: Noun, typed: Typed): Noun {
  if (noun.kind !== 'detail' || !noun.namesakes?.length) return noun;
  const closeness = (one: Noun): number => {
    const own = new Set(namesOf(one).phrases[0]?.split(' '));
    const shared = typed.standard.filter((word) => isAmong(own, word)).length;
    return exactness(one, typed) * 100 + shared * 2 + Number(isAmong(own, typed.standard.at(-1) ?? ''));
  };
  return noun.namesakes.reduce<Noun>((best, one) => (closeness(one) > closeness(best) ? one : best), noun);
}

/** The noun that is in reach, where this is a detail under another of its names. */
export const originalOf = (noun: Noun): Noun => (noun.kind === 'detail' ? (noun.original ?? noun) : noun);

/**
 * The nouns that the words fit best. Several means that the player must say which. A detail needs its noun,
 * unless `byAdjective`. Words with a comma are a list, unless they are a whole name.
 */
export function named(nouns: readonly Noun[], words: Words, byAdjective = false): Noun[] {
  const typed = formsOf(words);
  const best = aptest(nouns, typed, byAdjective);
  const meant = words.includes(',')
    ? best.filter(
        (noun) =>
          exactness(noun, typed) > EXACTNESS.part ||
          namesOf(noun).spellings.some((name) => name.join(' ') === typed.written),
      )
    : best;
  return meant.map((noun) => asCalled(noun, typed));
}

/** A whole name comes before a part of one, and the name that a room has now before one that it can have. */
export function roomsNamed(scene: Scene, rooms: readonly Room[], words: Words): Room[] {
  const typed = formsOf(words);
  const fitting = rooms.filter((room) => fits(room, typed));
  const exact = fitting.filter(
    (room) => namesOf(room).phrases.includes(typed.phrase) || isCalled(room, words),
  );
  const isCalledNow = (room: Room): boolean =>
    formsOf(wordsOf(roomNameIn(scene, room))).phrase === typed.phrase;
  const best = exact.find(isCalledNow) ?? exact[0];
  return best ? [best] : fitting;
}

/** Whether the words are its whole name, or its id. */
export const isCalled = (it: Noun | Room, words: Words): boolean =>
  exactness(it, formsOf(words)) > EXACTNESS.part;

/** Whether the words are its id, and that is only a part of its name, as "key" is of "brass key". */
export function isCalledByPart(noun: Noun, words: Words): boolean {
  const typed = formsOf(words);
  const name = namesOf(noun).phrases[0]?.split(' ') ?? [];
  return exactness(noun, typed) === EXACTNESS.id && typed.standard.every((word) => name.includes(word));
}

/** Whether the words name it by a noun, and not by an adjective alone. */
export function answersTo(it: Noun | Room, words: Words): boolean {
  const typed = formsOf(words);
  return fits(it, typed) && endsInHead(it, typed);
}

/** Ways to space the words as some name does: "locker2", "uboat", "hour glass". */
export function respacings(nouns: readonly Noun[], words: Words): Words[] {
  const ways: Words[] = [];
  for (const [at, word] of words.entries()) {
    const joined = at + 1 < words.length && word + words[at + 1];
    for (const noun of nouns) {
      const { words: own, spellings } = namesOf(noun);
      const [name = []] = spellings;
      if (joined && own.has(joined)) ways.push(words.toSpliced(at, 2, joined));
      const first = name.findIndex((part, i) => word.startsWith(part) && word === part + name[i + 1]);
      if (first >= 0) ways.push(words.toSpliced(at, 1, ...name.slice(first, first + 2)));
    }
  }
  return ways;
}

/** "lanterns" means every lantern. */
export function isPluralOf(words: Words, nouns: readonly Noun[]): boolean {
  const last = words.at(-1) ?? '';
  return (
    ((last === 'ones' || last === 'things') && !nouns.some((noun) => namesOf(noun).words.has(last))) ||
    nouns.every((noun) => {
      const { heads, plurals } = namesOf(noun);
      return (
        words.some((word) => plurals.has(word)) || (last !== singular(last) && heads.has(singular(last)))
      );
    })
  );
}

/** All that the world has of one name, in a fixed order. "coin number 2" is the second, wherever it is. */
export function allCalled({ nouns }: World, words: Words): Noun[] {
  const { phrase } = formsOf(words);
  return [...nouns.values()].filter((noun) => namesOf(noun).phrases[0] === phrase);
}
