// Which nouns are in a place, or belong to someone.
import { withoutArticles, type Words } from '../../text/words.ts';
import { carrierOf, holderOf, isInside } from '../../world/reach.ts';
import { isHolder, isMovable, isPortable, type Noun } from '../../world/world.ts';
import { WITHIN } from '../grammar/word-classes.ts';
import { answersTo } from './names.ts';
import { antecedentsOf, POSSESSIVES } from './pronouns.ts';
import type { Scope } from './search.ts';

export const GROUND: ReadonlySet<string> = new Set(['floor', 'ground', 'room', 'here']);
export const HANDS: ReadonlySet<string> = new Set(['hand', 'hands', 'inventory', 'pocket', 'pockets']);

/** Whether it could be a part of something else, which the world does not record. */
export const mayBePart = ({ kind, traits }: Noun): boolean => kind === 'detail' || traits.scenery === true;

/** Those of the scope that are anywhere inside one of the holders. */
export function heldBy({ context, among }: Scope, holders: readonly Noun[]): Noun[] {
  const { board } = context.scene;
  return among.filter(
    (noun) => isMovable(noun) && holders.some((holder) => isMovable(holder) && isInside(board, noun, holder)),
  );
}

function looseIn({ context, among }: Scope): Noun[] {
  return among.filter((noun) => !isMovable(noun) || !holderOf(context.scene.board, noun));
}

/** "in my hands", "in the hall", "on the floor": places that are no noun. */
function inUnnamedPlace(scope: Scope, place: Words): Noun[] | undefined {
  const { board, room } = scope.context.scene;
  const word = withoutArticles(place[0] === 'your' ? place.slice(1) : place).join(' ');
  if (HANDS.has(word)) return heldBy(scope, [board.world.player]);
  if (answersTo(room, place)) return scope.among.filter((noun) => !carrierOf(board, noun));
  return GROUND.has(word) ? looseIn(scope) : undefined;
}

/** What is in, on or by a place, whose words name `holders`. Nothing if they name no place. */
export function locatedAt(
  scope: Scope,
  preposition: string,
  place: Words,
  holders: readonly Noun[],
): Noun[] | undefined {
  const isWithin = WITHIN.has(preposition) || preposition === 'of';
  if (holders.length === 0) return isWithin ? inUnnamedPlace(scope, place) : undefined;
  const held = heldBy(scope, holders);
  if (preposition === 'with') return holders.some(({ kind }) => kind === 'person') ? held : undefined;

  // Scenery holds nothing, so the key "on the path" is any that lies about. What is fixed may be part of anything.
  const isVague = !isWithin || holders.some((holder) => !isHolder(holder) && !isPortable(holder));
  const isNear = (noun: Noun): boolean =>
    isVague ? preposition !== 'of' || !isPortable(noun) : mayBePart(noun);
  return [...held, ...looseIn(scope).filter((noun) => !holders.includes(noun) && isNear(noun))];
}

/** What could be called theirs, the likeliest group first: what they have, what they had at first, and their parts. */
export function belongingsOf(scope: Scope, owners: readonly Noun[]): Noun[][] {
  const alive = owners.filter(({ traits }) => traits.alive);
  return [
    heldBy(scope, owners),
    scope.among.filter(({ traits }) => owners.some(({ kind, id }) => kind === 'person' && traits.in === id)),
    scope.among.filter((noun) => mayBePart(noun) && alive.some((owner) => owner !== noun)),
  ];
}

/** Whom a word such as "her" could refer to, the likeliest group first. */
export function possessorsFor({ context, others = [] }: Scope, word: string): (readonly Noun[])[] {
  const { player } = context.scene.board.world;
  const pronoun = POSSESSIVES.get(word) ?? 'me';
  const addressed = others.filter(({ kind }) => kind === 'person');
  if (pronoun === 'me') return word === 'your' ? [addressed, [player]] : [[player]];

  const goesByIt = (noun: Noun): boolean => noun !== player && noun.pronoun === pronoun;
  const people = context.nouns().filter((noun) => noun.kind === 'person' && noun !== player);
  // Authors often leave a person's pronoun unsaid.
  const unsaid = people.filter((noun) => noun.kind === 'person' && !noun.habits.pronoun);
  return [
    others.filter(goesByIt),
    antecedentsOf(context, pronoun),
    context.nouns().filter(goesByIt),
    addressed,
    unsaid,
    pronoun === 'them' ? people : [],
  ];
}
