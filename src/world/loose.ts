// Fixed things and scenery that a puzzle can hand to someone. Once handed over, such a thing is loose: it is listed and
// taken like any other, until a puzzle puts it back where it started.
import type { ThingDefinition, WorldDefinition } from '../schema/world.ts';
import { isObject } from '../util/json.ts';
import { asList } from '../util/lists.ts';
import { is, type Board } from './board.ts';
import { hasHandedOver } from './hand-overs.ts';
import { eachPart } from './sites.ts';
import type { Variable } from './variables.ts';
import { isOfKind, isPortable, placeNumbered, type Noun, type Thing, type World } from './world.ts';

export const canBeCarried = (board: Board, noun: Noun): boolean =>
  (noun.kind === 'thing' && is(board, noun.loose, 1)) || isPortable(noun);

export const isScenery = (board: Board, noun: Noun): boolean =>
  noun.traits.scenery === true && !canBeCarried(board, noun);

/** Whether it is portable, or could come to be. */
export const mayBeCarried = (noun: Noun): boolean =>
  (noun.kind === 'thing' && noun.loose !== undefined) || isPortable(noun);

const isXOrY = (word: unknown): boolean => word === 'X' || word === 'Y';

/** Returns a function from a thing to the places, as written, in which puzzles may put it. */
export function destinationsIn({
  puzzles,
}: WorldDefinition): (id: string, traits: ThingDefinition) => string[] {
  const placings: Record<string, unknown>[] = [];
  eachPart(puzzles, ({ type, params }) => {
    if ((type === 'place' || type === 'placeOne') && isObject(params)) placings.push(params);
  });
  return (id, traits) =>
    placings
      .filter(
        ({ thing, kind }) =>
          asList(thing).some((word) => word === id || isXOrY(word)) ||
          (typeof kind === 'string' && isOfKind({ traits }, kind)),
      )
      .map((placing) => String(placing.in));
}

/** Returns a function that says whether a thing which is fixed could be in someone's hands. */
export function handedOverIn(definition: WorldDefinition): (id: string, traits: ThingDefinition) => boolean {
  const destinationsOf = destinationsIn(definition);
  const mayBePerson = (place = ''): boolean =>
    place === 'player' || isXOrY(place) || Object.hasOwn(definition.people ?? {}, place);
  return (id, traits) =>
    Boolean(traits.fixed || traits.scenery) && [traits.in, ...destinationsOf(id, traits)].some(mayBePerson);
}

/**
 * Where a save does not say whether a thing is loose, works that out. It is loose if someone holds it, if it lies
 * where only a person could have left it, or if a puzzle has certainly handed it over and none could have put it back.
 * `heard` names the puzzles that have spoken.
 */
export function inferLoose(
  world: World,
  values: number[],
  isSaved: (variable: Variable) => boolean,
  heard: readonly string[],
): void {
  const destinationsOf = destinationsIn(world.definition);
  const wasHandedOver = (thing: Thing): boolean =>
    world.puzzles.some((puzzle) =>
      hasHandedOver(world, thing, puzzle, {
        state: values[puzzle.variable.number] ?? 0,
        hasSpoken: heard.includes(puzzle.id),
      }),
    );
  function isLoose(thing: Thing): boolean {
    const place = placeNumbered(world, values[thing.at.number] ?? 0);
    if (place.kind === 'person' || place.kind === 'nowhere') return place.kind === 'person';
    const mayMean = (word: string): boolean =>
      word === place.id || (place.kind === 'room' ? word === 'here' : isXOrY(word));
    const mayBePlaced = destinationsOf(thing.id, thing.traits).some(mayMean);
    return place.number === thing.at.start
      ? !mayBePlaced && wasHandedOver(thing)
      : !mayBePlaced || wasHandedOver(thing);
  }
  for (const thing of world.things)
    if (thing.loose && !isSaved(thing.loose)) values[thing.loose.number] = Number(isLoose(thing));
}
