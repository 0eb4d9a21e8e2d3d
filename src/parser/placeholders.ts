// What the capitalized words in a rewrite's pattern accept. X, Y and TOPIC accept any words.
import { directionsRedirectedTo } from '../puzzle/interest.ts';
import type { Direction } from '../schema/direction.ts';
import { numberFrom, standardSpelling } from '../text/spellings.ts';
import type { Words } from '../text/words.ts';
import { assume } from '../util/errors.ts';
import { act } from '../world/action.ts';
import { directionFrom, isDirection, isManner } from './grammar/directions.ts';
import { isOfVerb, readingsOf, type Lexicon } from './grammar/lexicon.ts';
import type { Placeholders } from './grammar/rewrite.ts';
import { CONTRARY_PARTICLES, PARTICLES, PREPOSITIONS, STAIRS } from './grammar/word-classes.ts';
import { inReachBy } from './nouns/described.ts';
import { knownRooms } from './nouns/mentions.ts';
import { answersTo, named } from './nouns/names.ts';
import type { ParserContext } from './result.ts';

const DETERMINERS = new Set(['the', 'my', 'his', 'her']);

const oneWord =
  (test: (word: string) => boolean) =>
  (words: Words): boolean =>
    words.length === 1 && test(words[0] ?? '');

function changesNothing({ productions }: Lexicon, word: string): boolean {
  return (
    productions.get(word)?.every(({ meaning }) => typeof meaning !== 'string' && !meaning.change) ?? false
  );
}

function isGestureOnX(lexicon: Lexicon, words: Words): boolean {
  const [best] = readingsOf(lexicon, words);
  if (!best?.isWhole || !isOfVerb(best)) return false;
  return best.meaning.always !== undefined && Object.keys(best.filled).join() === 'thing';
}

/** Whether the words name nothing in reach but scenery, which has no state and no rules of its own. */
function namesNoThing(context: ParserContext, words: Words): boolean {
  return inReachBy(context, words).every(({ kind }) => kind === 'detail');
}

/** Scenery in a room that the player has been in counts too, as the other end of a ramp does. */
function namesScenery(context: ParserContext, words: Words): boolean {
  const details = knownRooms(context).flatMap(({ features }) =>
    features.filter(({ kind }) => kind === 'detail'),
  );
  return namesNoThing(context, words) && named(details, words).length > 0;
}

/** Whether the words name something to climb that the rules make a way in this one direction, and not in the other. */
function leadsOnly(context: ParserContext, words: Words, way: Direction): boolean {
  const { board, room } = context.scene;
  const climb = assume(board.world.verbs.get('climb'), 'climb');
  const ways = inReachBy(context, words).flatMap((noun) =>
    directionsRedirectedTo(board, act(climb, board.world.player, room, noun)),
  );
  return ways.length > 0 && ways.every((one) => one === way);
}

export function placeholdersIn(context: ParserContext): Placeholders {
  const { lexicon, scene } = context;
  return {
    VERB: oneWord(() => true),
    /** The first word of verbs that change nothing, which can safely be taken loosely. */
    HARMLESS: oneWord((word) => changesNothing(lexicon, word)),
    /** A gesture with its one object: "smash the pot". */
    GESTURE: (words) => isGestureOnX(lexicon, words),
    PARTICLE: oneWord((word) => PARTICLES.has(word) || isManner([word])),
    CONTRARY: oneWord((word) => CONTRARY_PARTICLES.has(word)),
    PREPOSITION: oneWord((word) => PREPOSITIONS.has(word)),
    /** A preposition that cannot be saying where X is, as "on" is in "push button on panel". */
    TOWARDS: oneWord((word) => PREPOSITIONS.has(word) && word !== 'in' && word !== 'on'),
    DETERMINER: oneWord((word) => DETERMINERS.has(word)),
    NUMBER: (words) => standardSpelling(words).every((word) => numberFrom(word) !== undefined),
    DIRECTION: (words) => isDirection(words) || isManner(words),
    /** A way to work a thing, such as "clockwise", that is no way to walk in this game. */
    MANNER: (words) => isManner(words) && directionFrom(words, scene.facing) === undefined,
    NOUN: (words) => inReachBy(context, words).length > 0,
    SCENERY: (words) => namesScenery(context, words),
    /** These may be only words in a description. */
    STAIRS: (words) => STAIRS.has(words.at(-1) ?? '') && namesNoThing(context, words),
    WAYUP: (words) => leadsOnly(context, words, 'up'),
    WAYDOWN: (words) => leadsOnly(context, words, 'down'),
    ROOM: (words) => knownRooms(context).some((room) => answersTo(room, words)),
  };
}
