// Evaluates the head of a noun phrase: all that it could mean, before the quantifier chooses among them.
import { isHeardNow } from '../../puzzle/interest.ts';
import { isSomeoneElse, movesIt } from '../../verbs/slots.ts';
import { message } from '../../world/message.ts';
import { namesOf } from '../../world/names.ts';
import type { Noun } from '../../world/world.ts';
import { notHere } from './absent.ts';
import { oneOfEachKind } from './alike.ts';
import { described } from './described.ts';
import { suits } from './likelihood.ts';
import { answersTo } from './names.ts';
import type { Head } from './noun-phrase.ts';
import { antecedentsOf, findPronoun } from './pronouns.ts';
import { failure, found, preferring, type Failure, type Nouns, type Search } from './search.ts';

/** Those with the name of what was last named, or else with its noun, less those already dealt with. */
function findMore(search: Search): Nouns | Failure {
  const { context, among, rules } = search;
  const [it, them] = [antecedentsOf(context, 'it'), antecedentsOf(context, 'them')];
  const last = it.length === 0 || them.some(({ name }) => name === it[0]?.name) ? [...them, ...it] : it;
  if (last.length === 0) return failure('unclear', message('several.moreOfWhat'));

  const lastWords = last.map((noun) => namesOf(noun).phrases[0]?.split(' ').slice(-1) ?? []);
  // After "take coins. drop one", the other is still one of "them".
  const isDealtWith = (noun: Noun): boolean =>
    it.includes(noun) || (last.includes(noun) && !(movesIt(rules) && suits(search, noun)));
  const akin = among.filter((noun) => !isDealtWith(noun) && lastWords.some((word) => answersTo(noun, word)));
  if (akin.length === 0) return failure('unknown-thing', message('several.noMore'));
  return found(preferring(akin, (noun) => last.some(({ name }) => name === noun.name)));
}

export function findHead(search: Search, head: Head): Nouns | Failure {
  const { context, among } = search;
  switch (head.kind) {
    case 'described': {
      const nouns = described(search, head.words);
      return nouns.length > 0 ? found(nouns) : notHere(search, head.words);
    }
    case 'pronoun':
      return findPronoun(search, head.pronoun);
    case 'anything':
      return found(among);
    case 'more':
      return findMore(search);
    case 'people':
      return found(
        among.filter((noun) => noun.kind === 'person' && isSomeoneElse(context.scene.board, noun)),
      );
  }
}

/** "x coins" has one answer for all that are alike, unless the verb works on each or a puzzle may tell them apart. */
export function withoutRepeats({ context, verb, slot }: Search, nouns: readonly Noun[]): readonly Noun[] {
  const worksOnEach = slot !== 'thing' || verb.change !== undefined || verb.expandsTo !== undefined;
  return worksOnEach || isHeardNow(context.scene.board, verb) ? nouns : oneOfEachKind(context.scene, nouns);
}
