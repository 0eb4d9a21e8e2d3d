// Scores the nouns that a description fits, to find those that the player is likely to mean.
import { asNamedIn, nameIn } from '../../prose/paragraph.ts';
import { isNamedByRule } from '../../puzzle/interest.ts';
import type { Words } from '../../text/words.ts';
import { movesIt } from '../../verbs/slots.ts';
import { canBeCarried } from '../../world/loose.ts';
import { carrierOf, holderOf, isHeldBy } from '../../world/reach.ts';
import { isMovable, type Noun } from '../../world/world.ts';
import { answersTo, isCalledByPart, named, originalOf } from './names.ts';
import type { Ambiguity, Search } from './search.ts';

/** Each term outweighs all those below it together. */
const SCORE = {
  /** A thing answers to all the names that it can have, but yields to one that has that name now. */
  hasNameNow: 16,
  /** "put coin on coin" means two coins. */
  notYetNamed: 8,
  /** The verb can work on it, or it is what was typed and a rule is about it. */
  suits: 4,
  /** "ask ann for hat" means the hat that she has. */
  heldByOtherObject: 2,
  /** "key" is the id of the brass key, and only a part of the iron key's name. Players see no ids, so that counts least. */
  closestName: 1,
};

/** Whether the verb could work on the noun now, in this slot. */
export function suits({ context, rules, isLocated, others: [other] = [] }: Search, noun: Noun): boolean {
  const { board } = context.scene;
  if (rules.kind === 'requested' && other?.kind === 'person') return carrierOf(board, noun) === other;
  // What is in a bag suits neither taking nor dropping, until the bag is named.
  if (isLocated && noun.kind === 'thing' && canBeCarried(board, noun)) {
    if (rules.kind === 'loose') return !isHeldBy(board, noun, board.world.player);
    if (rules.kind === 'held' && holderOf(board, noun)?.kind === 'thing') return true;
  }
  return rules.suits?.(board, noun) ?? false;
}

function areNamesakes({ context: { scene } }: Search, nouns: readonly Noun[]): boolean {
  const names = new Set(nouns.map((noun) => noun.kind === 'thing' && nameIn(scene, noun)));
  return names.size === 1 && !names.has(false);
}

/** How far a thing is from being at hand. For taking, what is in hand is the furthest of all. */
function distanceTo({ context, rules }: Search, noun: Noun): number {
  const { board } = context.scene;
  const { player } = board.world;
  const holder = isMovable(noun) ? holderOf(board, noun) : undefined;
  if (holder === player) return rules.kind === 'loose' ? 4 : 0;
  if (!holder) return 1;
  return (carrierOf(board, noun) ?? player) === player ? 2 : 3;
}

/** The closest fits, and where those fit only by an id, all others that answer to the words. */
function candidatesFor(search: Search, words: Words, closest: readonly Noun[]): readonly Noun[] {
  const isById = movesIt(search.rules) && closest.some((noun) => isCalledByPart(noun, words));
  return isById ? search.among.filter((noun) => closest.includes(noun) || answersTo(noun, words)) : closest;
}

/** Those with the highest score. Of things of one name, the nearest is first. */
export function likeliest(search: Search, words: Words, closest: readonly Noun[]): readonly Noun[] {
  const { context, verb, slot, rules, others = [] } = search;
  const { scene } = context;
  const candidates = candidatesFor(search, words, closest);
  if (candidates.length < 2) return candidates;

  const haveOneName = areNamesakes(search, candidates);
  const areDoors = candidates.every((noun) => noun.kind === 'thing' && noun.sides.length > 0);
  // "light lantern" asks which, even if one is lit: the player can see both, and may mean either.
  const mindsSuiting = haveOneName || areDoors || movesIt(rules);
  const hasRivals = candidates.length > closest.length;

  function scoreOf(noun: Noun): number {
    const isSuited = suits(search, noun);
    const isClosest = closest.includes(noun);
    const terms: Record<keyof typeof SCORE, boolean> = {
      hasNameNow: typeof noun.traits.name !== 'object' || named([asNamedIn(scene, noun)], words).length > 0,
      notYetNamed: haveOneName && !others.includes(noun),
      suits: (mindsSuiting && isSuited) || (hasRivals && isClosest && isNamedByRule(scene.board, verb, noun)),
      heldByOtherObject:
        slot === 'second' && isSuited && others.some((other) => other === carrierOf(scene.board, noun)),
      closestName: isClosest,
    };
    return Object.entries(SCORE).reduce(
      (sum, [term, points]) => sum + (terms[term as keyof typeof SCORE] ? points : 0),
      0,
    );
  }

  const scores = candidates.map(scoreOf);
  const highest = Math.max(...scores);
  const best = candidates.filter((_, i) => scores[i] === highest);
  return areNamesakes(search, best)
    ? best.sort((a, b) => distanceTo(search, a) - distanceTo(search, b))
    : best;
}

export function ambiguity({ context }: Search, words: Words, likely: readonly Noun[]): Ambiguity {
  const sharesName = (noun: Noun): boolean =>
    likely.some((other) => other !== noun && other.name === noun.name);
  const nouns = likely.map((noun) => (sharesName(noun) ? originalOf(noun) : noun));
  // In the order that "first" and "second" count by.
  const place = (noun: Noun): number => context.nouns().indexOf(originalOf(noun));
  return { kind: 'ambiguity', words, nouns: nouns.sort((a, b) => place(a) - place(b)) };
}
