import { isSlot, patternsOf, slotSetOf, type Part, type Pattern } from '../verbs/grammar.ts';
import { movesIt, rulesFor } from '../verbs/slots.ts';
import type { Verb } from '../world/verb.ts';
import type { World } from '../world/world.ts';
import { lexiconOf } from './grammar/lexicon.ts';

/**
 * Whether no line at all can ask for a verb with these slots, because an earlier verb has each of its wordings
 * word for word. The letter menu and expansions reach the verbs that move things by other ways, so theirs are never claimed.
 */
export function isClaimed(world: World, verb: Verb, slots: string): boolean {
  if (movesIt(rulesFor(verb, 'thing'))) return false;
  const { productions } = lexiconOf(world);
  const covers = (rival: Part | undefined, part: Part): boolean =>
    isSlot(part) || isSlot(rival) ? rival === part : part.every((word) => rival?.includes(word));
  const isTaken = ([first = [], ...rest]: Pattern): boolean =>
    !isSlot(first) &&
    first.every((word) => {
      const earliest = productions
        .get(word)
        ?.find(
          ({ pattern }) =>
            pattern.length === rest.length + 1 && rest.every((part, i) => covers(pattern[i + 1], part)),
        );
      return earliest?.meaning !== verb;
    });
  return verb.grammar
    .flatMap(patternsOf)
    .filter((pattern) => slotSetOf(pattern) === slots)
    .every(isTaken);
}
