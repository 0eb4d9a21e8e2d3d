// From the words in an object's place to nouns: names, pronouns, lists and "all".
import { the, TheIs } from '../prose/nouns.ts';
import { nearest } from '../text/nearest.ts';
import { quoted, withoutArticles } from '../text/words.ts';
import { isSomeoneElse } from '../verbs/give.ts';
import type { SlotName } from '../verbs/grammar.ts';
import { is } from '../world/board.ts';
import { namesOf } from '../world/names.ts';
import { holderOf, isLit } from '../world/reach.ts';
import type { Verb } from '../world/verb.ts';
import { isMovable, isPortable, type Noun, type Pronoun } from '../world/world.ts';
import { isAmong, isPluralOf, named } from './names.ts';
import {
  answerKey,
  failure,
  type Answers,
  type Failure,
  type ParserContext,
  type Several,
} from './result.ts';

export interface Search {
  readonly context: ParserContext;
  readonly verb: Verb;
  readonly slot: SlotName;
  readonly among: readonly Noun[];
  readonly answers: Answers;
}

export type Found =
  | { readonly kind: 'nouns'; readonly nouns: readonly Noun[]; readonly several: Several }
  | { readonly kind: 'which'; readonly about: readonly string[]; readonly choices: readonly Noun[] }
  | Failure;

const PRONOUNS = new Map<string, Pronoun>([
  ...(['it', 'him', 'her', 'them'] as const).map((word) => [word, word] as const),
  ...([
    ['that', 'it'],
    ['this', 'it'],
    ['those', 'them'],
    ['these', 'them'],
  ] as const),
]);
const POSSESSIVES = new Set(['his', 'her', 'its', 'their']);
const ALL = new Set(['all', 'everything', 'both', 'every', 'each']);
const EXCEPT = new Set(['except', 'but', 'excluding', 'apart']);

const found = (nouns: readonly Noun[], several: Several = nouns.length > 1 && 'list'): Found => ({
  kind: 'nouns',
  nouns,
  several,
});

/** The same answer whether the thing is hidden, elsewhere or not in this world at all. */
function notHere({ context: { scene }, among }: Search, typed: readonly string[]): Failure {
  const words = withoutArticles(typed);
  const vocabulary = new Set<string>();
  for (const noun of among) for (const word of namesOf(noun).words) vocabulary.add(word);
  const slip = words.find((word) => !isAmong(vocabulary, word));
  const guess = slip && nearest(slip, vocabulary);
  const mended = words.map((word) => (word === slip && guess ? guess : word));
  const suggestion = guess && named(among, mended).length > 0 ? ` Did you mean ${quoted(mended)}?` : '';
  const text = isLit(scene.board, scene.room)
    ? `You see no ${quoted(words)} here.`
    : `You can find no ${quoted(words)} in the dark.`;
  return failure('unknown-thing', text + suggestion, slip ?? words.at(-1));
}

function byPronoun({ context, among }: Search, pronoun: Pronoun): Found {
  const { board } = context.scene;
  const meant = (context.pronouns[pronoun] ?? []).flatMap((id) => board.world.nouns.get(id) ?? []);
  const here = meant.filter((noun) => among.includes(noun));
  if (here.length > 0) return found(here);
  // A dragon is "it" to its author, but "him" or "her" to many players.
  const answersTo = (noun: Noun): boolean =>
    noun.kind === 'person' ? noun.pronoun === pronoun : pronoun === 'him' || pronoun === 'her';
  const people = among.filter((noun) => isSomeoneElse(board, noun) && answersTo(noun));
  if (people.length === 1) return found(people);
  const [lost] = meant;
  if (!lost) return failure('unclear', `It is not clear what "${pronoun}" means yet. Use a name.`, pronoun);
  const isGone = isMovable(lost) && is(board, lost.at, 0);
  return failure(
    'unknown-thing',
    isGone ? `${TheIs(lost)} gone.` : `You can't see ${the(lost)} now.`,
    pronoun,
  );
}

function suitable({ context, verb, slot }: Search, nouns: readonly Noun[]): Noun[] {
  return verb.takesAll && slot === 'thing'
    ? nouns.filter((noun) => verb.suits?.(context.scene.board, noun))
    : [];
}

/** "light lanterns" means those that are out, if any are. */
function needing({ context, verb, slot }: Search, nouns: readonly Noun[]): readonly Noun[] {
  const needy = slot === 'thing' ? nouns.filter((noun) => verb.suits?.(context.scene.board, noun)) : [];
  return needy.length > 0 ? needy : nouns;
}

function one(search: Search, words: readonly string[]): Found {
  const answered = search.answers.get(answerKey(search.slot, words));
  if (answered) return found(answered);
  const pronoun = words.length === 1 ? PRONOUNS.get(words[0] ?? '') : undefined;
  if (pronoun) return byPronoun(search, pronoun);
  const fitting = named(search.among, words);
  if (fitting.length === 0 && words.length > 1 && POSSESSIVES.has(words[0] ?? ''))
    return one(search, words.slice(1));
  if (fitting.length === 0 && words.length > 1 && words.at(-1) === 'one')
    return one(search, words.slice(0, -1));
  if (fitting.length < 2) return fitting.length > 0 ? found(fitting) : notHere(search, words);
  const likely = suitable(search, fitting);
  const choices = likely.length > 0 ? likely : fitting;
  return choices.length === 1 || isPluralOf(words, choices)
    ? found(needing(search, choices))
    : { kind: 'which', about: words, choices };
}

function itemsOf(words: readonly string[]): string[][] {
  const items: string[][] = [[]];
  for (const word of words) {
    if (word === ',' || word === 'and') items.push([]);
    else items.at(-1)?.push(word);
  }
  return items.filter((item) => item.length > 0);
}

function list(search: Search, words: readonly string[]): Found {
  const items = itemsOf(words);
  if (items.length < 2 || named(search.among, words).length > 0)
    return one(search, items.length === 1 ? (items[0] ?? []) : words);
  const nouns: Noun[] = [];
  for (const item of items) {
    const result = one(search, item);
    if (result.kind !== 'nouns') return result;
    nouns.push(...result.nouns);
  }
  return found([...new Set(nouns)], 'list');
}

function everything(search: Search, words: readonly string[]): Found {
  const { verb, slot, among, context } = search;
  const cut = words.findIndex((word) => EXCEPT.has(word));
  const kind = words.slice(1, cut < 0 ? undefined : cut).filter((word) => word !== 'of' && word !== 'things');
  if (kind.length === 0 && !(verb.takesAll && slot === 'thing')) {
    return failure('unclear', `"All" works with take, drop, put and give. Here you must name what you mean.`);
  }
  const meant = kind.length === 0 ? among : PRONOUNS.has(kind[0] ?? '') ? among : named(among, kind);
  if (meant.length === 0) return notHere(search, kind);
  const spared: Noun[] = [];
  for (const item of cut < 0
    ? []
    : itemsOf(words.slice(cut + 1).filter((word) => word !== 'for' && word !== 'from'))) {
    // "all but lantern" spares every lantern.
    const result = one({ ...search, verb: { ...verb, takesAll: false, suits: undefined } }, item);
    if (result.kind === 'failure') return result;
    spared.push(...(result.kind === 'nouns' ? result.nouns : result.choices));
  }
  const chosen = (verb.takesAll ? suitable(search, meant) : needing(search, meant)).filter(
    (noun) => !spared.includes(noun),
  );
  // What is in a bag comes along with the bag.
  const loose = chosen.filter((noun) => {
    const holder = isMovable(noun) ? holderOf(context.scene.board, noun) : undefined;
    return !holder || !isPortable(holder) || !among.includes(holder);
  });
  return found(loose, 'all');
}

export function findObjects(search: Search, words: readonly string[]): Found {
  const isAll = ALL.has(words[0] ?? '') && named(search.among, words).length === 0;
  return isAll ? everything(search, words) : list(search, words);
}
