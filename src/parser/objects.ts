// From the words in an object's place to nouns: one, a number of them, a list, or "all".
import { isSomeoneElse } from '../verbs/give.ts';
import { namesOf } from '../world/names.ts';
import type { Noun } from '../world/world.ts';
import { plainItem } from './all.ts';
import { remembered } from './described.ts';
import { ALL, isJoint, itemsOf, withOwners, withSharedNoun, withSharedPlace } from './items.ts';
import { answersTo, named } from './names.ts';
import { found, preferring, suits, type Found, type Search } from './one-object.ts';
import { failure } from './result.ts';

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
