// Says why a phrase picks out nothing.
import { the, The, TheIs } from '../../prose/nouns.ts';
import { nearest } from '../../text/nearest.ts';
import { quoted, withoutArticles, type Words } from '../../text/words.ts';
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

/** For "stone on bench", where both are here but not together. */
function notThere(name: Words, [first, ...namesakes]: readonly Noun[], word: string, holder: Noun): string {
  const preposition =
    holder.kind === 'person' ? 'with' : ON.has(word) || holder.traits.supporter ? 'on' : 'in';
  const where = `${preposition} ${the(holder)}`;
  return first && namesakes.length === 0
    ? `${TheIs(first)} not ${where}.`
    : `You see no ${quoted(withoutArticles(name))} ${where}.`;
}

/** Why two names that are both of things in reach do not make one phrase, if they are cut apart at `at`. */
function whyApart({ nouns, scene }: NounContext, words: Words, at: number): string | undefined {
  const [name, word = ''] = [words.slice(0, at), words[at]];
  const firsts = named(nouns(), name);
  const [first] = firsts;
  const hasPreposition = WITHIN.has(word) || STRAY.has(word);
  const [second] = first ? named(nouns(), words.slice(hasPreposition ? at + 1 : at)) : [];
  if (!first || !second) return undefined;
  if (STRAY.has(word)) return `That verb does not go with "${word} ${the(second)}". Name only ${the(first)}.`;
  if (WITHIN.has(word)) return notThere(name, firsts, word, second);
  if (first.kind !== 'person' || first === scene.board.world.player) return undefined;
  return `${The(first)} ${first.plural ? 'have' : 'has'} no ${quoted(words.slice(at))}.`;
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
    mended && inReachBy(context, mended).length > 0 ? ` Did you mean ${quoted(mended)}?` : '';
  const { board, room } = context.scene;
  const text = isLit(board, room)
    ? `You see no ${quoted(words)} here.`
    : `You can find no ${quoted(words)} in the dark.`;
  return failure('unknown-thing', text + suggestion, slip ?? words.at(-1), words);
}
