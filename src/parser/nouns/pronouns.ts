// What pronouns stand for.
import type { Words } from '../../text/words.ts';
import { isSomeoneElse } from '../../verbs/slots.ts';
import { is } from '../../world/board.ts';
import { message } from '../../world/message.ts';
import { isMovable, type Noun, type Pronoun } from '../../world/world.ts';
import { originalOf } from './names.ts';
import { failure, found, type Failure, type NounContext, type Nouns, type Search } from './search.ts';

export const PRONOUNS: ReadonlyMap<string, Pronoun> = new Map([
  ['it', 'it'],
  ['that', 'it'],
  ['this', 'it'],
  ['him', 'him'],
  ['her', 'her'],
  ['them', 'them'],
  ['those', 'them'],
  ['these', 'them'],
]);

export const POSSESSIVES: ReadonlyMap<string, Pronoun | 'me'> = new Map([
  ['my', 'me'],
  ['mine', 'me'],
  ['your', 'me'],
  ['his', 'him'],
  ['her', 'her'],
  ['hers', 'her'],
  ['its', 'it'],
  ['their', 'them'],
  ['theirs', 'them'],
]);

/** The pronoun that is all of these words, if there is one. */
export const pronounFrom = (words: Words): Pronoun | undefined =>
  words.length === 1 ? PRONOUNS.get(words[0] ?? '') : undefined;

/** What the pronoun was last used for, so far as that is still in reach. */
export function antecedentsOf({ scene, pronouns, nouns }: NounContext, pronoun: Pronoun): Noun[] {
  return (pronouns[pronoun] ?? [])
    .flatMap((id) => scene.board.world.nouns.get(id) ?? [])
    .filter((noun) => nouns().includes(originalOf(noun)));
}

function whyNot({ scene: { board }, pronouns }: NounContext, pronoun: Pronoun): Failure {
  const lost = board.world.nouns.get(pronouns[pronoun]?.[0] ?? '');
  if (!lost) return failure('unclear', message('pronoun.unclear', { WORDS: `"${pronoun}"` }), pronoun);
  const isGone = isMovable(lost) && is(board, lost.at, 0);
  return failure(
    'unknown-thing',
    message(isGone ? 'pronoun.gone' : 'pronoun.unseen', { THING: lost }),
    pronoun,
  );
}

/** Its antecedent, or failing that, the one thing that the player could mean by it. */
export function findPronoun({ context, among, rules }: Search, pronoun: Pronoun): Nouns | Failure {
  const inScope = (word: Pronoun): Noun[] =>
    antecedentsOf(context, word).filter((noun) => among.includes(originalOf(noun)));
  const antecedents = inScope(pronoun);
  if (antecedents.length > 0) return found(antecedents);

  // A dragon is "it" to its author, but "him" or "her" to many players.
  const goesBy = (noun: Noun): boolean =>
    noun.kind === 'person' ? noun.pronoun === pronoun : pronoun === 'him' || pronoun === 'her';
  const people = among.filter((noun) => isSomeoneElse(context.scene.board, noun) && goesBy(noun));
  const onlyPerson = people.length === 1 ? people : [];
  // And a "pair of boots" is "them".
  const pair = pronoun === 'them' ? inScope('it') : [];
  const guesses = rules.kind === 'person' ? [onlyPerson, pair] : [pair, onlyPerson];
  const guess = guesses.find((nouns) => nouns.length > 0);
  return guess ? found(guess) : whyNot(context, pronoun);
}
