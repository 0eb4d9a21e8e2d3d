// The closed classes of English words that the parser knows in every world.

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(' '));

export const PREPOSITIONS = setOf(
  'in into inside on onto upon with using to at from against under over across through around behind for',
);

/** The prepositions that say what holds a thing. */
export const WITHIN = setOf('in inside within on upon atop from off');

/** The prepositions that say only what a thing is close to, which the world does not record. */
export const NEAR = setOf('under beneath below behind beside by near above');

/** What can stand between a name and its place, as in "the key that is lying in the tin". */
export const LINKS = setOf('that which is are thats lying sitting hanging out ,');

export const ALL = setOf('all everything both every each');
export const EXCEPT = setOf('except but excluding apart');

/** Particles and adverbs that can stand beside a verb or its object, and leave the action as it is. */
export const PARTICLES = setOf(
  'up down out over away back around round about along apart aside together through hard harder firmly softly ' +
    'lightly sharply fast tight tightly fully wide twice thoroughly closely loudly aloud carefully quickly slowly ' +
    'quietly gently violently vigorously forcefully sideways',
);

/** Particles that would reverse a verb that changes things, as in "lock open". */
export const CONTRARY_PARTICLES = setOf('off open shut closed');

/** Whether the word parts the items of a list, or two commands. */
export const isConjunction = (word: string | undefined): boolean => word === ',' || word === 'and';

/** What is built for going up and down. */
export const STAIRS = setOf('stair stairs staircase stairway steps ladder ramp slope');
