// Things of one name: those that need no telling apart, and words for telling the rest apart.
import { contentsOf, statesOf } from '../../prose/describe.ts';
import { bare, label, the } from '../../prose/nouns.ts';
import { nameIn } from '../../prose/paragraph.ts';
import { ordinalWord } from '../../text/spellings.ts';
import { assume } from '../../util/errors.ts';
import { addTo } from '../../util/lists.ts';
import { namesIn } from '../../world/compile-nouns.ts';
import { has, holderOf } from '../../world/reach.ts';
import type { Scene } from '../../world/scene.ts';
import { FLAGS, isMovable, type Noun, type World } from '../../world/world.ts';

const natures = new WeakMap<Noun, string>();

/** What its author wrote of it, but for how it starts; and what it unlocks. */
function natureOf(world: World, noun: Noun): string {
  let nature = natures.get(noun);
  if (nature === undefined) {
    const lasting = Object.entries(noun.traits).filter(([key]) => !['in', 'name', ...FLAGS].includes(key));
    const locks = [
      ...world.things.filter(({ traits }) => traits.key === noun.id).map(({ id }) => id),
      ...world.rooms
        .filter(({ exits }) => exits.some(({ door }) => door.key === noun.id))
        .map(({ id }) => id),
    ];
    lasting.sort(([a], [b]) => (a < b ? -1 : 1));
    const names = typeof noun.traits.name === 'object' && namesIn(noun.traits.name);
    natures.set(noun, (nature = JSON.stringify([names, lasting, Object.keys(noun.flags), locks])));
  }
  return nature;
}

/** The nouns in groups, each of things for which "which?" would have no answer. */
export function alikeGroups(scene: Scene, nouns: readonly Noun[]): Noun[][] {
  if (nouns.length < 2) return nouns.map((noun) => [noun]);
  const { board } = scene;
  const groups = new Map<unknown, Noun[]>();
  const names = new Map<string, Noun[]>();
  for (const noun of nouns) addTo(names, nameIn(scene, noun), noun);
  for (const noun of nouns) {
    const name = nameIn(scene, noun);
    const mayBeAlike = noun.kind === 'thing' && noun.sides.length === 0 && names.get(name)?.length !== 1;
    const look = mayBeAlike && [
      name,
      natureOf(board.world, noun),
      statesOf(board, noun),
      contentsOf(scene, noun),
    ];
    addTo(groups, look ? JSON.stringify(look) : noun, noun);
  }
  return [...groups.values()];
}

/** The first of each of those groups. */
export const oneOfEachKind = (scene: Scene, nouns: readonly Noun[]): Noun[] =>
  alikeGroups(scene, nouns).map(([first]) => assume(first, 'noun'));

/** The way that a named door leads from here. */
export const directionOf = ({ room }: Scene, noun: Noun): string | undefined =>
  room.exits.find(({ feature, barrier }) => feature === noun || barrier?.id === noun.id)?.direction;

function whereabouts({ board }: Scene, noun: Noun): string {
  const holder = isMovable(noun) ? holderOf(board, noun) : undefined;
  if (!holder) return 'on the ground';
  if (holder === board.world.player) return has(board, noun, 'worn') ? 'worn by you' : 'in your hands';
  return `${holder.kind === 'person' ? 'held by' : holder.traits.supporter ? 'on' : 'in'} ${the(holder)}`;
}

/** What to call each in a list of choices. Namesakes get words that the parser takes back. */
export function labelsOf(scene: Scene, nouns: readonly Noun[]): string[] {
  const called = (noun: Noun): string => bare({ ...noun, name: nameIn(scene, noun) });
  const ways: ((noun: Noun) => string | undefined)[] = [
    (noun) => (directionOf(scene, noun) ? `${directionOf(scene, noun)} ${called(noun)}` : undefined),
    (noun) =>
      noun.flags.lit
        ? `${statesOf(scene.board, noun).includes('lit') ? '' : 'un'}lit ${called(noun)}`
        : undefined,
    (noun) => [...statesOf(scene.board, noun), called(noun)].join(' '),
    (noun) => (noun.kind === 'thing' ? `${called(noun)} ${whereabouts(scene, noun)}` : undefined),
  ];
  return nouns.map((noun) => {
    const namesakes = nouns.filter((other) => nameIn(scene, other) === nameIn(scene, noun));
    if (namesakes.length === 1) return label(noun);
    const telling = ways.find((way) => {
      const labels = new Set(namesakes.map(way));
      return labels.size === namesakes.length && !labels.has(undefined) && !labels.has(called(noun));
    });
    return telling?.(noun) ?? `${ordinalWord(namesakes.indexOf(noun) + 1)} ${called(noun)}`;
  });
}
