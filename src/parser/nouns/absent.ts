// Says why a phrase picks out nothing.
import { nearest } from '../../text/nearest.ts';
import { quoted, withoutArticles, type Words } from '../../text/words.ts';
import { message, type Message } from '../../world/message.ts';
import { namesOf, variantsOf } from '../../world/names.ts';
import { isLit } from '../../world/reach.ts';
import type { Noun } from '../../world/world.ts';
import { WITHIN } from '../grammar/word-classes.ts';
import { inReachBy } from './described.ts';
import { named } from './names.ts';
import { failure, type Failure, type NounContext, type Scope } from './search.ts';

/** Prepositions that bring in a second object, where the verb has no place for one. */
const STRAY = new Set(['with', 'using', 'into', 'onto', 'to', 'at', 'against', 'by', 'near', 'beside']);
const ON = new Set(['on', 'upon', 'atop', 'off']);

/** By preposition: for one thing of that name, and for several. */
const NOT_THERE = {
  in: ['noun.notIn', 'noun.noneIn'],
  on: ['noun.notOn', 'noun.noneOn'],
  with: ['noun.notWith', 'noun.noneWith'],
} as const;

/** For "stone on bench", where both are here but not together. */
function notThere(name: Words, [first, ...namesakes]: readonly Noun[], word: string, holder: Noun): Message {
  const preposition =
    holder.kind === 'person' ? 'with' : ON.has(word) || holder.traits.supporter ? 'on' : 'in';
  const [ofOne, ofSeveral] = NOT_THERE[preposition];
  return first && namesakes.length === 0
    ? message(ofOne, { THING: first, HOLDER: holder })
    : message(ofSeveral, { WORDS: quoted(withoutArticles(name)), HOLDER: holder });
}

/** Why two names that are both of things in reach do not make one phrase, if they are cut apart at `at`. */
function whyApart({ nouns, scene }: NounContext, words: Words, at: number): Message | undefined {
  const [name, word = ''] = [words.slice(0, at), words[at]];
  const firsts = named(nouns(), name);
  const [first] = firsts;
  const hasPreposition = WITHIN.has(word) || STRAY.has(word);
  const [second] = first ? named(nouns(), words.slice(hasPreposition ? at + 1 : at)) : [];
  if (!first || !second) return undefined;
  if (STRAY.has(word)) return message('verb.strayObject', { PREPOSITION: word, OTHER: second, THING: first });
  if (WITHIN.has(word)) return notThere(name, firsts, word, second);
  if (first.kind !== 'person' || first === scene.board.world.player) return undefined;
  return message('noun.noneOwned', { PERSON: first, WORDS: quoted(words.slice(at)) });
}

/** The same answer whether the thing is hidden, elsewhere or not in this world at all. */
export function notHere({ context, among }: Scope, typed: Words): Failure {
  for (let at = 1; at < typed.length; at++) {
    const why = whyApart(context, typed, at);
    if (why) return failure('unknown-thing', why);
  }
  const words = withoutArticles(typed);
  const vocabulary: string[] = [];
  for (const noun of among) for (const word of namesOf(noun).words) vocabulary.push(word);
  const isKnown = (word: string): boolean => variantsOf(word).some((variant) => vocabulary.includes(variant));
  const slip = words.find((word) => !isKnown(word) && !WITHIN.has(word));
  const guess = slip && nearest(slip, vocabulary);
  const mended = guess && words.map((word) => (word === slip ? guess : word));
  const suggestion =
    mended && inReachBy(context, mended).length > 0
      ? message('line.didYouMean', { WORDS: quoted(mended) })
      : '';
  const { board, room } = context.scene;
  const absence = message(isLit(board, room) ? 'noun.unseen' : 'noun.unseenInDark', { WORDS: quoted(words) });
  return failure('unknown-thing', [absence, suggestion], slip ?? words.at(-1), words);
}
