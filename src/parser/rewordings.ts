// Rewrites that apply to any verb. They are a last resort, for a sentence that means nothing as it is typed.
import { rewrite } from '../verbs/rewrites.ts';
import type { Rewrite } from '../world/verb.ts';

/** A sentence may be reworded several times, up to this cost in all. */
export const MOST_COST = 6;

/** What loses nothing of the meaning costs 1, what loses an adverb or a particle 2, and what loses an object 3 or more. */
// prettier-ignore
export const REWORDINGS: readonly Rewrite[] = [
  // A particle may be a direction, which the grammar wants after the object: "push down lever".
  rewrite('VERB PARTICLE X', 'VERB X PARTICLE', 1),
  rewrite('VERB CONTRARY X', 'VERB X CONTRARY', 1),
  rewrite('VERB DIRECTION on/at X', 'VERB X DIRECTION', 1),
  rewrite('VERB X away from me/myself', 'VERB X forward', 1),

  // Small words: "tug at cord", "look inside of box".
  rewrite('HARMLESS on/at X', 'HARMLESS X', 1),
  rewrite('VERB [X] inside of Y', 'VERB X inside Y', 1),
  rewrite('VERB [X] outside of Y', 'VERB X outside Y', 1),
  rewrite('VERB [X] off of Y', 'VERB X off Y', 1),

  // How far, which no verb asks.
  rewrite('VERB [X] all the way [Y]', 'VERB X Y', 1),
  rewrite('VERB [X] half way [Y]', 'VERB X Y', 1),
  rewrite('VERB [X] halfway/slightly [Y]', 'VERB X Y', 1),
  rewrite('VERB [X] a [little] bit [Y]', 'VERB X Y', 1),
  rewrite('VERB [X] a little [Y]', 'VERB X Y', 1),
  rewrite('VERB X NUMBER degrees [Y]', 'VERB X Y', 1),

  // A particle or an adverb beside the verb or an object: "fold up cape", "give tom back the cap".
  rewrite('VERB PARTICLE X', 'VERB X', 2),
  rewrite('VERB X PARTICLE', 'VERB X', 2),
  rewrite('VERB X PARTICLE PREPOSITION [Y]', 'VERB X PREPOSITION Y', 2),
  rewrite('VERB X PARTICLE DETERMINER Y', 'VERB X DETERMINER Y', 2),
  rewrite('VERB X PARTICLE off [Y]', 'VERB X off Y', 2),
  rewrite('HARMLESS CONTRARY X', 'HARMLESS X', 2),
  rewrite('HARMLESS X CONTRARY', 'HARMLESS X', 2),
  rewrite('HARMLESS X CONTRARY PREPOSITION Y', 'HARMLESS X PREPOSITION Y', 2),
  rewrite('HARMLESS X DIRECTION', 'HARMLESS X', 2),
  rewrite('HARMLESS X DIRECTION PREPOSITION Y', 'HARMLESS X PREPOSITION Y', 2),

  // Another preposition than the grammar's, or an object that it has no place for: "smash pot against shelf".
  rewrite('GESTURE TOWARDS NOUN', 'GESTURE with NOUN', 3),
  rewrite('GESTURE TOWARDS NOUN', 'GESTURE at NOUN', 3),
  rewrite('GESTURE TOWARDS NOUN', 'GESTURE to NOUN', 3),
  rewrite('GESTURE TOWARDS NOUN', 'GESTURE', 4),
];
