// What no play reaches.
import { placeNumbered, type Thing } from '../world/world.ts';
import type { Unreachable } from './findings.ts';
import type { Proof } from './proof.ts';
import { endingIn, type Rules } from './rules/relations.ts';
import type { Possible } from './search/relaxed.ts';
import type { SearchState } from './search/stepper.ts';

/** Without a proof, whatever the relaxed game allows is taken to be reached, so the lists are right but short. */
export function sightsSeen(
  { world }: Rules,
  possible: Possible,
  proof: Proof | undefined,
  atStart: readonly string[],
): Set<string> {
  const seen = new Set(atStart);
  for (const relation of possible.relations) {
    const ending = endingIn(world, relation)?.to;
    const sights =
      typeof ending === 'number'
        ? [...relation.sights, `ending ${world.endings[ending - 1]?.id}`]
        : relation.sights;
    if (sights.every((sight) => seen.has(sight)) || proof?.ever(relation.accesses) === false) continue;
    for (const sight of sights) seen.add(sight);
  }
  return seen;
}

export function unreachableIn(
  { world }: Rules,
  possible: Possible,
  proof: Proof | undefined,
  seen: ReadonlySet<string>,
  start: SearchState,
): Unreachable {
  const unseen = (kind: string, ids: readonly string[]): string[] =>
    ids.filter((id) => !seen.has(`${kind} ${id}`));
  const rooms = unseen(
    'room',
    world.rooms.map(({ id }) => id),
  );
  const isReached = (thing: Thing): boolean =>
    proof?.everReaches(thing) ??
    possible.values[thing.at.number]?.some(
      (place) => place !== 0 && !rooms.includes(placeNumbered(world, place).id),
    ) ??
    true;
  const states = world.puzzles.flatMap(({ chart }) => chart.states.slice(1).map(({ name }) => name));
  return {
    rooms,
    things: world.things.filter((thing) => !isReached(thing)).map(({ id }) => id),
    states: unseen('state', states),
    endings: unseen(
      'ending',
      world.endings.filter(({ number }) => number !== start[world.ending.number]).map(({ id }) => id),
    ),
  };
}
