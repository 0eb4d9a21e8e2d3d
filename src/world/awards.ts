// Points are given only once for each award. An award's key says which are the same: the reason that the author gave with
// `for`, or else where the effect is written. With `for: X` it is that place and the object, so each object scores once.
import type { World } from './world.ts';

export type AwardParams = number | { readonly points: number; readonly for: string };

/** The ids of an action's objects. */
export interface Objects {
  readonly X?: string | undefined;
  readonly Y?: string | undefined;
}

/** Points that were given. A restored game works them out again from `site` and `objects`, as the world may have changed. */
export interface Payment {
  /** A game has one payment for each key. */
  readonly key: string;
  readonly points: number;
  /** Where the award is written. */
  readonly site: string;
  readonly objects: Objects;
}

/** If the world has something with the id X or Y, the word means that. */
const standsForObject = (world: World, word: string): word is 'X' | 'Y' =>
  (word === 'X' || word === 'Y') && !world.placesById.has(word) && !world.nouns.has(word);

/** Nothing if the award is for an object that the action lacks. */
export function paymentOf(
  world: World,
  params: AwardParams,
  site: string,
  objects: Objects,
): Payment | undefined {
  if (typeof params === 'number') return { key: site, points: params, site, objects };
  const { points, for: reason } = params;
  if (!standsForObject(world, reason)) return { key: reason, points, site, objects };
  const object = objects[reason];
  return object === undefined ? undefined : { key: `${site}|${object}`, points, site, objects };
}
