// Fixed things and scenery that a puzzle can hand to someone. Once handed over, such a thing is loose: it is listed and
// taken like any other, until a puzzle puts it back where it started.
import { isRecord } from '../lists.ts';
import type { ThingDefinition, WorldDefinition } from '../schema/world.ts';
import { is, type Board } from './board.ts';
import { eachPart } from './sites.ts';
import type { Variable } from './variables.ts';
import { isOfKind, isPortable, placeNumbered, type Noun, type World } from './world.ts';

export const canBeCarried = (board: Board, noun: Noun): boolean =>
  (noun.kind === 'thing' && is(board, noun.loose, 1)) || isPortable(noun);

export const isScenery = (board: Board, noun: Noun): boolean =>
  noun.traits.scenery === true && !canBeCarried(board, noun);

/** Whether it is portable, or could come to be. */
export const mayBeCarried = (noun: Noun): boolean =>
  (noun.kind === 'thing' && noun.loose !== undefined) || isPortable(noun);

const isObject = (word: unknown): boolean => word === 'X' || word === 'Y';

/** Returns a function from a thing to the places, as written, in which puzzles may put it. */
export function destinationsIn({
  puzzles,
}: WorldDefinition): (id: string, traits: ThingDefinition) => string[] {
  const placings: Record<string, unknown>[] = [];
  eachPart(puzzles, ({ type, params }) => {
    if ((type === 'place' || type === 'placeOne') && isRecord(params)) placings.push(params);
  });
  return (id, traits) =>
    placings
      .filter(
        ({ thing, kind }) =>
          thing === id || isObject(thing) || (typeof kind === 'string' && isOfKind({ traits }, kind)),
      )
      .map((placing) => String(placing.in));
}

/** Returns a function that says whether a thing which is fixed could be in someone's hands. */
export function handedOverIn(definition: WorldDefinition): (id: string, traits: ThingDefinition) => boolean {
  const destinationsOf = destinationsIn(definition);
  const mayBePerson = (place = ''): boolean =>
    place === 'player' || isObject(place) || Object.hasOwn(definition.people ?? {}, place);
  return (id, traits) =>
    Boolean(traits.fixed || traits.scenery) && [traits.in, ...destinationsOf(id, traits)].some(mayBePerson);
}

/**
 * Where a save does not say whether a thing is loose, tells that from where it is: in someone's hands, or in a place
 * where it neither started nor could have been put by a puzzle.
 */
export function inferLoose(world: World, values: number[], isSaved: (variable: Variable) => boolean): void {
  const destinationsOf = destinationsIn(world.definition);
  for (const { id, traits, at, loose } of world.things) {
    if (!loose || isSaved(loose)) continue;
    const place = placeNumbered(world, values[at.number] ?? 0);
    const mayMean = (word: string): boolean =>
      word === place.id || (place.kind === 'room' ? word === 'here' : isObject(word));
    const isExplained = [0, at.start].includes(place.number) || destinationsOf(id, traits).some(mayMean);
    if (place.kind === 'person' || !isExplained) values[loose.number] = 1;
  }
}
