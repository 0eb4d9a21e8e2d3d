// Why a phrase picks out nothing.
import { the, The, TheIs } from '../prose/nouns.ts';
import { nearest } from '../text/nearest.ts';
import { quoted, withoutArticles } from '../text/words.ts';
import { namesOf, variantsOf } from '../world/names.ts';
import { isLit, isShut } from '../world/reach.ts';
import type { Noun } from '../world/world.ts';
import { inReachBy, WITHIN, type Scope } from './described.ts';
import { named } from './names.ts';
import { failure, type Failure, type ParserContext } from './result.ts';

/** Why nothing can be had from a holder, if it has nothing to show. */
export function emptiness({ scene: { board } }: ParserContext, holder: Noun): string | undefined {
  if (isShut(board, holder)) return `${TheIs(holder)} closed.`;
  if ((holder.kind !== 'thing' && holder.kind !== 'person') || board.contents(holder).length > 0)
    return undefined;
  if (holder.kind === 'person') return `${TheIs(holder)} carrying nothing.`;
  return holder.traits.container ? `${TheIs(holder)} empty.` : `There is nothing on ${the(holder)}.`;
}

const STRAY = /^(with|using|into|onto|to|at|against|by|near|beside)$/;

/** For "stone on bench" and "ann's hat", where both are here but not together. */
function misplaced(context: ParserContext, words: readonly string[]): string | undefined {
  for (let at = 1; at < words.length; at++) {
    const [first, ...namesakes] = named(context.nouns(), words.slice(0, at));
    if (!first) continue;
    const word = words[at] ?? '';
    const [second] = named(context.nouns(), words.slice(at + Number(WITHIN.has(word) || STRAY.test(word))));
    if (!second) continue;
    if (STRAY.test(word))
      return `That verb does not go with "${word} ${the(second)}". Name only ${the(first)}.`;
    if (WITHIN.has(word)) {
      const where = `${second.kind === 'person' ? 'with' : /^(on|upon|atop|off)$/.test(word) || second.traits.supporter ? 'on' : 'in'} ${the(second)}`;
      return namesakes.length > 0
        ? `You see no ${quoted(withoutArticles(words.slice(0, at)))} ${where}.`
        : `${TheIs(first)} not ${where}.`;
    }
    if (first.kind === 'person' && first.id !== 'player')
      return `${The(first)} ${first.plural ? 'have' : 'has'} no ${quoted(words.slice(at))}.`;
  }
  return undefined;
}

/** The same answer whether the thing is hidden, elsewhere or not in this world at all. */
export function notHere({ context, among }: Scope, typed: readonly string[]): Failure {
  const { scene } = context;
  const apart = misplaced(context, typed);
  if (apart) return failure('unknown-thing', apart);
  const words = withoutArticles(typed);
  const vocabulary: string[] = [];
  for (const noun of among) for (const word of namesOf(noun).words) vocabulary.push(word);
  const isKnown = (word: string): boolean => vocabulary.includes(word);
  const slip = words.find((word) => !variantsOf(word).some(isKnown) && !WITHIN.has(word));
  const guess = slip && nearest(slip, vocabulary);
  const mended = guess && words.map((word) => (word === slip ? guess : word));
  const suggestion =
    mended && inReachBy(context, mended).length > 0 ? ` Did you mean ${quoted(mended)}?` : '';
  const text = isLit(scene.board, scene.room)
    ? `You see no ${quoted(words)} here.`
    : `You can find no ${quoted(words)} in the dark.`;
  return failure('unknown-thing', text + suggestion, slip ?? words.at(-1), words);
}
