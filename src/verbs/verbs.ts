import type { WorldDefinition } from '../schema/world.ts';
import type { Verb } from '../world/verb.ts';
import { isEnterable } from '../world/world.ts';
import { drop } from './drop.ts';
import { eat } from './eat.ts';
import { climb, enter, leave } from './enter.ts';
import { examine, read, search } from './examine.ts';
import { gesture } from './gesture.ts';
import { GESTURES } from './gestures.ts';
import { askFor, give } from './give.ts';
import { go } from './go.ts';
import { inventory } from './inventory.ts';
import { extinguish, light } from './light.ts';
import { lock, unlock } from './lock.ts';
import { look } from './look.ts';
import { close, open } from './open.ts';
import { putIn, putOn } from './put.ts';
import { withSeats } from './seats.ts';
import { flip, switchOff, switchOn } from './switch.ts';
import { take } from './take.ts';
import { ask, greet, tell } from './talk.ts';
import { use } from './use.ts';
import { wait } from './wait.ts';
import { takeOff, wear } from './wear.ts';

/** Where two verbs fit a sentence equally well, the earlier wins. */
export const BUILT_IN_VERBS: readonly Verb[] = [
  ...[go, leave, enter, climb, look, examine, read, search, inventory, wait],
  ...[take, drop, putIn, putOn, wear, takeOff, eat, use],
  ...[open, close, unlock, lock, light, extinguish, switchOn, switchOff, flip],
  ...[greet, ask, tell, give, askFor],
  ...GESTURES.map((row) => gesture(row)),
];

/** A world's own verbs come first, so that its grammar wins over ours. */
export function verbsOf(definition: Pick<WorldDefinition, 'verbs' | 'things'>): Map<string, Verb> {
  const builtIn = new Map(BUILT_IN_VERBS.map((verb) => [verb.id, verb]));
  const verbs = new Map<string, Verb>();
  for (const [id, { grammar: own, reply }] of Object.entries(definition.verbs ?? {})) {
    const known = builtIn.get(id);
    const grammar = [...own, ...(known?.grammar ?? [])];
    const row = GESTURES.find((other) => other.id === id);
    if (known && (!row || reply === undefined)) verbs.set(id, { ...known, grammar });
    else verbs.set(id, gesture({ result: 'done', ...row, id, grammar }, { reply }));
  }
  for (const [id, verb] of builtIn) if (!verbs.has(id)) verbs.set(id, verb);
  if (Object.values(definition.things ?? {}).some(isEnterable))
    for (const [id, verb] of verbs) verbs.set(id, withSeats(verb));
  return verbs;
}
