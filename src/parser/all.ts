// "All": of a kind, from a place, and with exceptions.
import { isSomeoneElse } from '../verbs/give.ts';
import { carrierOf, has, holderOf } from '../world/reach.ts';
import { isHolder, isMovable, isPortable, type Noun } from '../world/world.ts';
import { emptiness, notHere } from './absent.ts';
import { described, inReachBy, locatedBy, PRONOUNS, WITHIN, withoutLinks } from './described.ts';
import { ALL, EXCEPT, itemsOf } from './items.ts';
import { answersTo, isCalled, isCalledByPart, named } from './names.ts';
import {
  counted,
  FILLER,
  found,
  isRequest,
  one,
  preferring,
  suits,
  withoutRepeats,
  type Found,
  type Search,
} from './one-object.ts';
import { failure } from './result.ts';

/** What follows "except". "all but lantern" spares every lantern. */
function spared(search: Search, words: readonly string[], meant: readonly Noun[]): Found {
  const wide = { ...search, verb: { ...search.verb, takesAll: false, suits: undefined } };
  const namesakes = (nouns: readonly Noun[], item: readonly string[]): Noun[] =>
    nouns.some((noun) => isCalledByPart(noun, item)) ? meant.filter((noun) => answersTo(noun, item)) : [];
  const nouns: Noun[] = [];
  for (const item of itemsOf(search, /^(for|from|not)$/.test(words[0] ?? '') ? words.slice(1) : words)) {
    const some = counted({ ...search, among: meant }, item);
    const result = some?.kind === 'nouns' ? some : (counted(search, item) ?? plainItem(wide, item));
    if (result.kind === 'failure') return result;
    const isEvery =
      result.kind === 'nouns' && !some && !counted(search, item) && !/^an?$/.test(item[0] ?? '');
    nouns.push(
      ...(result.kind === 'nouns' ? result.nouns : result.choices),
      ...(isEvery ? [...named(search.among, item), ...namesakes(result.nouns, item)] : []),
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

export function plainItem(search: Search, words: readonly string[]): Found {
  const isAll =
    ALL.has(words[0] ?? '') &&
    !named(search.among, words).some((noun) => words.length > 1 || isCalled(noun, words));
  return isAll ? everything(search, words) : one(search, words);
}
