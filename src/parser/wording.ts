import { isSlot, patternsOf, slotSetOf, type Pattern } from '../verbs/grammar.ts';
import type { Verb } from '../world/verb.ts';
import type { World } from '../world/world.ts';
import { lexiconOf, readingsOf } from './lexicon.ts';

const known = new WeakMap<World, Map<string, Pattern | undefined>>();

function findWording(world: World, verb: Verb, slots: string): Pattern | undefined {
  const fitting = verb.grammar
    .flatMap(patternsOf)
    .filter((one) => slotSetOf(one) === slots && !one.includes('source'));
  const wordings = fitting.flatMap(([first = [], ...rest]): Pattern[] =>
    isSlot(first) ? [[first, ...rest]] : first.map((word) => [[word], ...rest]),
  );
  return wordings.find((pattern) => {
    const words = pattern.map((part) =>
      part === 'direction' ? 'north' : isSlot(part) ? '_' : (part[0] ?? ''),
    );
    const [best] = readingsOf(lexiconOf(world), words);
    return best?.meaning === verb && slotSetOf(best.pattern) === slots;
  });
}

/**
 * The first way to word a verb with these slots that the parser takes for that verb, using each place's first word.
 * Nothing if the world's own grammar has claimed them all, so that no player can ask for it.
 */
export function wordingOf(world: World, verb: Verb, slots: string): Pattern | undefined {
  const wordings = known.get(world) ?? new Map<string, Pattern | undefined>();
  const key = `${verb.id} ${slots}`;
  if (!wordings.has(key)) known.set(world, wordings.set(key, findWording(world, verb, slots)));
  return wordings.get(key);
}
