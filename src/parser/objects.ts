// Finds the nouns for the slots that a reading has words for.
import { whyEmpty } from '../prose/describe.ts';
import { quoted, withoutArticles, type Words } from '../text/words.ts';
import { rulesFor } from '../verbs/slots.ts';
import { message } from '../world/message.ts';
import { isShut } from '../world/reach.ts';
import { isHolder, isMovable, type Noun } from '../world/world.ts';
import { inReachBy } from './nouns/described.ts';
import { findObjects } from './nouns/find.ts';
import { named } from './nouns/names.ts';
import { failure, type Found, type NounSlot, type Search } from './nouns/search.ts';
import { heldBy } from './nouns/whereabouts.ts';
import type { Binding } from './questions.ts';
import { answerKey, type ParserContext } from './result.ts';

function searchFor(
  context: ParserContext,
  { reading, answers }: Binding,
  slot: NounSlot,
  others?: readonly Noun[],
): Search {
  const verb = reading.meaning;
  const lookUp = answers.size > 0 ? (words: Words) => answers.get(answerKey(slot, words)) : undefined;
  return { context, verb, slot, rules: rulesFor(verb, slot), among: context.nouns(), others, lookUp };
}

/** X in "take X from SOURCE". */
function findInSource(search: Search, words: Words, source: Noun): Found {
  const { context } = search;
  const { board } = context.scene;
  // Scenery holds nothing, so "take key from floor" is only "take key".
  const among = isMovable(source) ? heldBy(search, [source]) : search.among;
  const isLocated = isHolder(source);
  const result = findObjects({ ...search, among, isLocated }, words);

  const reason = isLocated && among.length === 0 ? whyEmpty(board, source) : undefined;
  if (reason && (result.kind === 'nouns' || words.includes('all'))) return failure('unknown-thing', reason);
  if (result.kind !== 'failure') return result;
  if (isShut(board, source)) return { ...result, wording: whyEmpty(board, source) ?? result.wording };
  if (named(context.nouns(), words).length === 0) return result;
  return {
    ...result,
    wording: message('noun.noneFrom', { WORDS: quoted(withoutArticles(words)), HOLDER: source }),
  };
}

/** Y is found before X, so that "all" can leave it out. But X tells on it: "ask ann for hat" means Ann's. */
function findSecond(context: ParserContext, binding: Binding, words: Words): Found {
  const { filled, pattern } = binding.reading;
  const things = filled.thing ? inReachBy(context, filled.thing) : [];
  const result = findObjects(searchFor(context, binding, 'second', things.length === 1 ? things : []), words);
  if (result.kind !== 'failure' || !filled.thing || pattern.indexOf('second') < pattern.indexOf('thing'))
    return result;
  // In "ask plum for key" with neither here, it is Plum who is missed.
  const first = findObjects(searchFor(context, binding, 'thing'), filled.thing);
  return first.kind === 'failure' ? first : result;
}

function findThing(context: ParserContext, binding: Binding, words: Words): Found {
  const { second, source } = binding.objects;
  const search = searchFor(context, binding, 'thing', (second ?? source)?.nouns);
  const [holder] = source?.nouns ?? [];
  const result = holder ? findInSource(search, words, holder) : findObjects(search, words);
  if (result.kind !== 'nouns' || !result.several || !second) return result;
  // "put all in bag" leaves out the bag.
  return { ...result, nouns: result.nouns.filter((noun) => !second.nouns.includes(noun)) };
}

/** In the order in which they are to be found. */
export const NOUN_SLOTS: readonly NounSlot[] = ['source', 'second', 'thing'];

export function findInSlot(context: ParserContext, binding: Binding, slot: NounSlot, words: Words): Found {
  if (slot === 'thing') return findThing(context, binding, words);
  if (slot === 'second') return findSecond(context, binding, words);
  return findObjects(searchFor(context, binding, slot), words);
}
