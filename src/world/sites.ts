import type { WorldDefinition } from '../schema/world.ts';
import { memoized } from '../util/lists.ts';
import type { World } from './world.ts';

/** Calls `visit` for each object in a definition, with the keys that lead to it. */
export function eachPart(
  value: unknown,
  visit: (part: Record<string, unknown>, path: readonly string[]) => void,
  path: string[] = [],
): void {
  if (typeof value !== 'object' || value === null) return;
  const part = value as Record<string, unknown>;
  visit(part, path);
  for (const key in part) {
    path.push(key);
    eachPart(part[key], visit, path);
    path.pop();
  }
}

const sitesIn = memoized((definition: WorldDefinition) => {
  const sites = new Map<object, string>();
  eachPart(definition, (part, [section, ...rest]) => {
    if (!('oneOf' in part) && !('params' in part)) return;
    const path = section === 'puzzles' ? [definition.puzzles?.[Number(rest[0])]?.id, ...rest.slice(1)] : rest;
    sites.set(part, [section, ...path].join('.'));
  });
  return sites;
});

/**
 * The path to where a guard or a varying text is written, such as `rooms.hall.description`. It seeds that part's random
 * draws, and saves count a text's showings under it.
 */
export const siteOf = (world: World, part: object): string => sitesIn(world.definition).get(part) ?? '';
